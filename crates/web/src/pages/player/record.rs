//! What a member's games add up to.

use leptos::prelude::*;
use links::player::{Career, Group};
use ratings::us_chess::Pool;
use ratings::{Performance, Record};
use uschess::career::Scope;
use uschess::stats::{BAND, Stats};
use words::{counted, grouped};

use crate::components::{Card, Cell, Fact, Rows, facts, figure, note};
use crate::shared::calculator::{Summary, performance_fact, performance_note};
use crate::shared::career::{CareerLoads, RatingsAtTheTime};

const THE_RANGE: &str = "A score from few games is partly luck. The bar shows where the true level \
                         very likely lies, against a line at 50%. Two rows whose bars overlap \
                         widely may not really differ.";

pub fn results(career: CareerLoads, stats: Memo<Stats>, scope: Memo<Scope>) -> AnyView {
    let games = Memo::new(move |_| stats.read().overall.games() as usize);
    let has_games = Memo::new(move |_| games.get() > 0);
    let groups = Memo::new(move |_| links::player::results(&stats.read()));
    let table = move || {
        Rows::of(groups.get())
            .text("Games", |row| group_name(row.group))
            .chip("W–D–L", |row| row.tally)
            .chip("Score, 95% range", |row| Cell::range(row.tally))
            .marked(|row| row.group == Group::Overall)
            .show("Results")
    };
    view! {
        <Card title="Results">
            {move || career.read(|career| count_of_games(career, games.get(), scope.get()))}
            {move || {
                has_games
                    .get()
                    .then(|| {
                        view! {
                            {table}
                            {note("What is the range?", THE_RANGE)}
                        }
                    })
            }}
        </Card>
    }
    .into_any()
}

fn group_name(group: Group) -> String {
    match group {
        Group::Overall => "Overall".to_owned(),
        Group::Color(Some(color)) => format!("As {}", color.name()),
        Group::Color(None) => "No color".to_owned(),
        Group::Year(year) => year.to_string(),
    }
}

fn count_of_games(career: Career<'_>, games: usize, scope: Scope) -> AnyView {
    if games == 0 && !career.has_all_games() {
        return view! { <p class="muted">"Results come with the list of games."</p> }.into_any();
    }
    let noun = if games == 1 { "game" } else { "games" };
    let rest = if !career.has_all_games() {
        format!(" {noun} so far.")
    } else if career.timeline.is_whole() {
        format!(" {noun} in {}.", counted(career.timeline.rated_sections(scope).len(), "section"))
    } else {
        format!(" {noun}.")
    };
    let mut remarks = String::new();
    if matches!(scope.pool, Pool::Regular | Pool::Quick) {
        remarks += " Dual-rated games count in both Regular and Quick.";
    }
    let unplayed = career.unplayed(scope);
    if unplayed > 0 {
        remarks +=
            &format!(" Left out: {} forfeited or with no result.", counted(unplayed, "game"));
    }
    view! {
        <p>
            <strong>{figure("games", games as f64, grouped(games))}{rest}</strong>
            <span class="muted">{remarks}</span>
        </p>
    }
    .into_any()
}

pub fn opposition(stats: Memo<Stats>, ratings: RatingsAtTheTime) -> AnyView {
    let figures = move || {
        let stats = stats.read();
        let average =
            stats.average_opponent.map(|r| Fact::new("Average opponent", words::whole(r)));
        let both = [average, stats.performance.map(performance)];
        view! {
            {facts("facts", both.into_iter().flatten().collect())}
            {(stats.rated > 0).then(|| bands(&stats))}
            <p class="hint">{basis(&stats)}</p>
        }
    };
    view! { <Card title="Strength of opposition">{figures} {ratings.status()}</Card> }.into_any()
}

fn performance(performance: Performance) -> Fact {
    let Summary { label, value } = performance_fact(performance);
    let fact = Fact::new(label, value);
    match performance {
        Performance::Measured(_) => fact,
        _ => fact.hint(performance_note(performance, "the far end of the field", 400)),
    }
}

/// The games against opponents rated from `lowest` up.
struct Band {
    lowest: u32,
    record: Record,
}

fn bands(stats: &Stats) -> AnyView {
    let bands = stats.by_band.iter().rev().map(|(&lowest, &record)| Band { lowest, record });
    let name = |Band { lowest, record }: &Band| {
        Cell::text(format!("{lowest}–{}", lowest + BAND - 1))
            .note(counted(record.all.games() as usize, "game"))
    };
    Rows::of(bands.collect::<Vec<_>>())
        .text("Opponent", name)
        .chip("Score, 95% range", |band| Cell::range(band.record.all))
        .number("Expected", |band| band.record.expected().map(Cell::percent))
        .show("By opponent’s rating")
}

fn basis(stats: &Stats) -> String {
    let games = counted(stats.overall.games() as usize, "game");
    let mut text =
        format!("Based on {} of {games}, with ratings at the time.", grouped(stats.rated));
    if stats.against_unrated > 0 {
        text += &format!(" {} had an unrated opponent.", counted(stats.against_unrated, "game"));
    }
    text
}
