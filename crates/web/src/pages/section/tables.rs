//! A section's crosstable, tiebreaks, upsets and recomputed ratings.

use std::sync::Arc;

use leptos::prelude::*;
use links::section::CROSSTABLE;
use uschess::RatingRecord;
use uschess::crosstable::{Crosstable, Line, Recomputed, UPSET};

use super::explain::name_of;
use crate::components::{Card, Cell, LiveTable, Rows};
use crate::shared::calculator::performance_cell;
use crate::shared::career::person_cell;
use crate::shared::crosstable::{tiebreaks, turn};

const UPSETS_SHOWN: usize = 10;
const ABOUT_THE_CROSSTABLE: &str = "Numbers in the rounds are opponents’ rows. The order is US \
                                    Chess’s, not by tiebreak. Performances and norms are worked \
                                    out here.";
const ABOUT_TIEBREAKS: &str = "These are the default tiebreaks, which the organizer may have \
                               changed. They decide trophies, never cash.";
const ABOUT_RECOMPUTING: &str = "Worked out again by both passes. The published figure always \
                                 stands. The crosstable shows whole ratings, so its changes can be \
                                 a point off these.";

/// One of a table's lines.
struct Entrant {
    table: Arc<Crosstable>,
    index: usize,
}

impl Entrant {
    fn at(table: &Arc<Crosstable>, index: usize) -> Self {
        Self { table: table.clone(), index }
    }

    fn all(table: &Arc<Crosstable>) -> Vec<Self> {
        (0..table.lines.len()).map(|index| Self::at(table, index)).collect()
    }

    fn line(&self) -> &Line {
        &self.table.lines[self.index]
    }

    fn before(&self) -> Option<u32> {
        Some(self.line().record?.before?.shown)
    }

    fn name(&self) -> Cell {
        let standing = &self.line().standing;
        let numbered = format!("{}. {}", self.index + 1, standing.name);
        person_cell(&numbered, standing.member, self.table.rules.pool())
            .sorted_by(self.index as f64)
    }

    fn name_and_rating(&self) -> Cell {
        self.name().note(self.before().map(|rating| rating.to_string()).unwrap_or_default())
    }
}

pub fn crosstable(table: &Arc<Crosstable>) -> AnyView {
    let table = table.clone();
    let live = LiveTable::new("Crosstable", CROSSTABLE).searchable().downloadable();
    let shown = live.show(move || crosstable_rows(&table));
    view! { <Card title="Crosstable">{shown} <p class="hint">{ABOUT_THE_CROSSTABLE}</p></Card> }
        .into_any()
}

fn crosstable_rows(table: &Arc<Crosstable>) -> Rows<Entrant> {
    let rounds = table.lines.first().map_or(0, |line| line.turns.len());
    Rows::of(Entrant::all(table))
        .text("Player", Entrant::name)
        .lead("Score", |entrant| entrant.line().score)
        .number("Before", |entrant| entrant.before().map_or(Cell::text("Unrated"), Cell::from))
        .number("After", |entrant| entrant.line().record.map(|record| record.after.shown))
        .number("Change", |entrant| Some(Cell::change(entrant.line().record?.change()? as f64, 0)))
        .rounds(rounds, |entrant, round| entrant.line().turns.get(round).copied().map(turn).into())
        .number("Perf.", |entrant| entrant.line().performance.map(performance_cell))
        .chip("Norm", |entrant| {
            let level = entrant.line().norm?;
            Some(Cell::valued(level.rating().into(), level.title().to_owned()))
        })
        .labelled("Norm")
}

pub fn rest(table: &Arc<Crosstable>) -> AnyView {
    let (upsets, recomputed, table) = (upsets(table), recomputed(table), table.clone());
    let order = tiebreaks(table.placings.clone(), move |index| Entrant::at(&table, index).name());
    view! {
        <Card title="Order on tiebreaks">
            <p class="hint">{ABOUT_TIEBREAKS}</p>
            {order}
        </Card>
        <Card title="Biggest upsets">{upsets}</Card>
        <Card title="Everyone’s rating, recomputed">
            <p class="hint">{ABOUT_RECOMPUTING}</p>
            {recomputed}
        </Card>
    }
    .into_any()
}

fn upsets(table: &Arc<Crosstable>) -> AnyView {
    let (winners, losers) = (table.clone(), table.clone());
    Rows::of(table.upsets.iter().take(UPSETS_SHOWN).copied().collect::<Vec<_>>())
        .text("Winner", move |upset| Entrant::at(&winners, upset.winner).name_and_rating())
        .text("Beat", move |upset| Entrant::at(&losers, upset.loser).name_and_rating())
        .lead("Gap", |upset| upset.gap)
        .number("Round", |upset| upset.round)
        .show_or("Upsets", &format!("Nobody beat a player {UPSET} or more points higher."))
}

struct Rated {
    entrant: Entrant,
    record: RatingRecord,
    found: Recomputed,
}

fn recomputed(table: &Arc<Crosstable>) -> AnyView {
    let rated = Entrant::all(table).into_iter().filter_map(|entrant| {
        Some(Rated { record: entrant.line().record?, found: entrant.line().recomputed?, entrant })
    });
    Rows::of(rated.collect::<Vec<_>>())
        .text("Player", |rated| rated.entrant.name())
        .lead("Published", |rated| Cell::number(rated.record.after.exact, 2))
        .number("Recomputed", |rated| Cell::number(rated.found.rating, 2))
        .figure("recomputed-rating")
        .number("From games", |rated| Cell::change(rated.found.from_games, 1))
        .number("Bonus", |Rated { found, .. }| {
            (found.bonus > 0.0).then(|| Cell::change(found.bonus, 1))
        })
        .number("Floor or unexplained", |Rated { found, .. }| match found.hidden {
            Some(hidden) => Cell::change(found.rest, 1).note(name_of(hidden)),
            None => Cell::text("None").class("muted"),
        })
        .show("Ratings recomputed")
}
