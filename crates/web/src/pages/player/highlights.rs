//! A member's best wins, most frequent opponents and longest streaks.

use leptos::prelude::*;
use links::Lens;
use links::player::Run;
use uschess::MemberId;
use uschess::career::Played;
use uschess::stats::Stats;
use words::counted;

use crate::components::{Card, Cell, Fact, Rows, facts};
use crate::shared::career::person_cell;

const ORDER_IS_A_GUESS: &str = "Within an event, the order of the games is a guess until its \
                                crosstable is loaded under Opponents.";

pub fn opponents(stats: Memo<Stats>, id: MemberId, lens: Memo<Lens>) -> AnyView {
    view! {
        <Card title="Best wins">{move || best_wins(lens.get(), &stats.read(), id)}</Card>
        <Card title="Most frequent opponents">{move || frequent(lens.get(), &stats.read())}</Card>
    }
    .into_any()
}

fn best_wins(lens: Lens, stats: &Stats, id: MemberId) -> AnyView {
    let table = Rows::of(stats.best_wins.clone())
        .text("Opponent", move |Played { game, .. }| {
            person_cell(&game.opponent_name, game.opponent, lens)
        })
        .number("Rating then", |win| win.opponent.rating().map(|rating| rating.shown))
        .chip("Date", move |Played { game, .. }| {
            Cell::date(game.date).link(lens.section(game.key, Some(id)))
        })
        .show_or("Best wins", "None among these.");
    let basis = format!("Among the {} with ratings loaded.", counted(stats.rated, "game"));
    view! {
        {table}
        <p class="hint">{basis}</p>
    }
    .into_any()
}

fn frequent(lens: Lens, stats: &Stats) -> AnyView {
    Rows::of(stats.frequent.clone())
        .text("Opponent", move |(id, name, _)| person_cell(name, Some(*id), lens))
        .number("Games", |(.., tally)| tally.games())
        .chip("W–D–L", |(.., tally)| *tally)
        .show_or("Most frequent opponents", "No one has been met twice.")
}

pub fn streaks(stats: Memo<Stats>) -> AnyView {
    let fact = |Run { name, streak }| {
        Fact::new(name, counted(streak.games, "game"))
            .hint(format!("To {}.", words::date(streak.ended)))
    };
    let all =
        move || facts("facts", links::player::runs(&stats.read()).into_iter().map(fact).collect());
    view! { <Card title="Longest streaks">{all}<p class="hint">{ORDER_IS_A_GUESS}</p></Card> }
        .into_any()
}
