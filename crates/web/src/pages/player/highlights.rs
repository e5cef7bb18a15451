//! A member's best wins, most frequent opponents and longest streaks.

use leptos::prelude::*;
use links::player::Run;
use ratings::us_chess::Pool;
use uschess::career::{Played, Scope};
use uschess::stats::Stats;
use words::counted;

use crate::components::{Card, Cell, Fact, Rows, facts};
use crate::shared::career::{CareerLoads, person_cell};

const ORDER_IS_A_GUESS: &str =
    "Within an event whose ratings haven’t loaded, the order of the games is a guess.";

pub fn highlights(career: CareerLoads, stats: Memo<Stats>, scope: Memo<Scope>) -> AnyView {
    view! {
        <div class="columns">
            <Card title="Best wins">{move || best_wins(&stats.read(), scope.get().pool)}</Card>
            <Card title="Most frequent opponents">
                {move || frequent(&stats.read(), scope.get().pool, career.has_all_games())}
            </Card>
        </div>
        <Card title="Longest streaks">
            {move || streaks(&stats.read())} <p class="hint">{ORDER_IS_A_GUESS}</p>
        </Card>
    }
    .into_any()
}

fn best_wins(stats: &Stats, pool: Pool) -> AnyView {
    let table = Rows::of(stats.best_wins.clone())
        .text("Opponent", move |Played { game, .. }| {
            person_cell(&game.opponent_name, game.opponent, pool)
        })
        .number("Rating then", |win| win.opponent.rating().map(|rating| rating.shown))
        .chip("Date", move |Played { game, .. }| {
            Cell::date(game.date).link(links::section::address(game.key, pool, None))
        })
        .show_or("Best wins", "None yet.");
    let basis = format!("Among the {} with ratings loaded.", counted(stats.rated, "game"));
    view! {
        {table}
        <p class="hint">{basis}</p>
    }
    .into_any()
}

fn frequent(stats: &Stats, pool: Pool, has_all_games: bool) -> AnyView {
    let nobody =
        if has_all_games { "No one has been met twice." } else { "This comes with the games." };
    Rows::of(stats.frequent.clone())
        .text("Opponent", move |(id, name, _)| person_cell(name, Some(*id), pool))
        .number("Games", |(.., tally)| tally.games())
        .chip("W–D–L", |(.., tally)| *tally)
        .show_or("Most frequent opponents", nobody)
}

fn streaks(stats: &Stats) -> AnyView {
    let fact = |Run { name, streak }| {
        Fact::new(name, counted(streak.games, "game"))
            .hint(format!("To {}.", words::date(streak.ended)))
    };
    facts("facts", links::player::runs(stats).into_iter().map(fact).collect())
}
