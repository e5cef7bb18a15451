//! What a member's games add up to: the Results and Opponents tabs.

use leptos::prelude::*;
use links::Lens;
use links::player::{Group, Tab, sections_at_first};
use ratings::{Performance, Record};
use uschess::career::Wanted;
use uschess::stats::{BAND, Stats};
use words::{counted, grouped};

use super::{events, highlights, tables};
use crate::browser;
use crate::components::{Card, Cell, Fact, Later, Rows, facts, note};
use crate::link::use_link;
use crate::shared::calculator::{Summary, performance_fact, performance_note};
use crate::shared::career::{CareerLoads, RatingsAtTheTime};

const THE_RANGE: &str = "A score from few games is partly luck. The bar shows where the true level \
                         very likely lies, against a line at 50%. Two rows whose bars overlap \
                         widely may not really differ.";

/// Crosstables are asked for only while Opponents is open.
pub fn tabs(career: CareerLoads, lens: Memo<Lens>, tab: Memo<Tab>) -> AnyView {
    let wanted = Memo::new(move |_| {
        let scope = lens.get().scope(browser::today());
        if tab.get() != Tab::Opponents || !career.has_games_in(scope) {
            return Vec::new();
        }
        career.games.read(|games| Wanted::of(games.items.iter().filter(|game| scope.holds(game))))
    });
    let ratings =
        RatingsAtTheTime::load(wanted, sections_at_first(&use_link().now()), vec![career]);
    let played = career.played(ratings.standings, lens);
    let stats = Memo::new(move |_| Stats::of(&played.get().unwrap_or_default()));
    let has_games = Memo::new(move |_| played.read().as_ref().map(|played| !played.is_empty()));
    let id = career.found.id;
    let body = move || match (has_games.get(), tab.get()) {
        (None, _) => view! { <p class="muted">"This comes with the list of games."</p> }.into_any(),
        (Some(false), _) => ().into_any(),
        (Some(true), Tab::Opponents) => view! {
            <div class="columns">
                <Later>{opposition(stats, ratings)}</Later>
                <div class="stack">
                    <Later>{highlights::opponents(stats, id, lens)}</Later>
                </div>
            </div>
            <Later>{tables::games(played, id, lens)}</Later>
        }
        .into_any(),
        (Some(true), _) => view! {
            <div class="columns">
                <Later>{results(stats)}</Later>
                <Later>{highlights::streaks(stats)}</Later>
            </div>
        }
        .into_any(),
    };
    vec![events::count_of_games(career, lens), body.into_any()].into_any()
}

fn results(stats: Memo<Stats>) -> AnyView {
    let groups = Memo::new(move |_| links::player::results(&stats.read()));
    let table = move || {
        Rows::of(groups.get())
            .text("Games", |row| group_name(row.group))
            .chip("W–D–L", |row| row.tally)
            .chip("Score, 95% range", |row| Cell::range(row.tally))
            .marked(|row| row.group == Group::Overall)
            .show("Results")
    };
    view! { <Card title="By color and year">{table}{note("What is the range?", THE_RANGE)}</Card> }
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

fn opposition(stats: Memo<Stats>, ratings: RatingsAtTheTime) -> AnyView {
    let figures = move || {
        let stats = stats.read();
        let average =
            stats.average_opponent.map(|r| Fact::new("Average opponent", words::whole(r)));
        let both = [average, stats.performance.map(performance)];
        view! {
            <p class="hint">{basis(&stats)}</p>
            {facts("facts", both.into_iter().flatten().collect())}
            {(stats.rated > 0).then(|| bands(&stats))}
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
