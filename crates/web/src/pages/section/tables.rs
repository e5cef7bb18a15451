//! A section's crosstable, tiebreaks, upsets and recomputed ratings.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use links::section::CROSSTABLE;
use uschess::RatingRecord;
use uschess::crosstable::{Crosstable, Line, Recomputed, UPSET};

use super::explain::name_of;
use crate::components::{
    Card, Cell, Fold, FoldedFigure, LiveTable, Rows, folded_figures, lazy, part,
};
use crate::shared::calculator::performance_cell;
use crate::shared::career::person_cell;
use crate::shared::crosstable::{short_turn, tiebreaks};

const UPSETS_SHOWN: usize = 10;
const ABOUT_THE_CROSSTABLE: &str = "W, D or L is followed by the opponent’s number. B is a full-point \
    bye and H a half-point one; X is a forfeit won and F one lost; U is no game. The order is US \
    Chess’s, not by tiebreak. Performances and norms are worked out here.";
const ABOUT_TIEBREAKS: &str = "These are the default tiebreaks, which the organizer may have \
                               changed. They decide trophies, never cash.";
const ABOUT_RECOMPUTING: &str = "Worked out again by both passes. The published figure always \
                                 stands. The crosstable shows whole ratings, so its changes can be \
                                 a point off these.";

/// One of a table's lines.
struct Entrant {
    table: Arc<Crosstable>,
    index: usize,
    lens: Lens,
}

impl Entrant {
    fn at(table: &Arc<Crosstable>, index: usize, lens: Lens) -> Self {
        Self { table: table.clone(), index, lens }
    }

    fn all(table: &Arc<Crosstable>, lens: Lens) -> Vec<Self> {
        (0..table.lines.len()).map(|index| Self::at(table, index, lens)).collect()
    }

    fn line(&self) -> &Line {
        &self.table.lines[self.index]
    }

    fn before(&self) -> Option<u32> {
        Some(self.line().record?.before?.shown)
    }

    fn name(&self) -> Cell {
        let standing = &self.line().standing;
        person_cell(&standing.name, standing.member, self.lens)
            .ranked(self.index + 1)
            .sorted_by(self.index as f64)
    }

    fn name_and_rating(&self) -> Cell {
        self.name().note(self.before().map(|rating| rating.to_string()).unwrap_or_default())
    }
}

/// `marked` are the lines to highlight.
pub fn crosstable(table: &Arc<Crosstable>, marked: Memo<Vec<usize>>, lens: Lens) -> AnyView {
    let table = table.clone();
    let live = LiveTable::new("Crosstable", CROSSTABLE).searchable().downloadable();
    let shown = live.show(move || crosstable_rows(&table, marked.get(), lens));
    view! {
        <Card title="Crosstable">
            <div class="ranking crosstable">{shown}</div>
            <p class="hint">{ABOUT_THE_CROSSTABLE}</p>
        </Card>
    }
    .into_any()
}

fn crosstable_rows(table: &Arc<Crosstable>, marked: Vec<usize>, lens: Lens) -> Rows<Entrant> {
    let mut rows = Rows::of(Entrant::all(table, lens))
        .text("Player", |entrant| {
            entrant.name().exported(&format!(
                "{}. {}",
                entrant.index + 1,
                entrant.line().standing.name
            ))
        })
        .lead("Score", |entrant| entrant.line().score)
        .labelled("")
        .number("Before", |entrant| entrant.before().map_or(Cell::text("Unrated"), Cell::from))
        .wide_only()
        .number("After", |entrant| entrant.line().record.map(|record| record.after.shown))
        .labelled("")
        .number("Change", |entrant| Some(Cell::change(entrant.line().record?.change()? as f64, 0)))
        .labelled("");
    for round in 0..table.lines.first().map_or(0, |line| line.turns.len()) {
        let cell = move |entrant: &Entrant| {
            entrant.line().turns.get(round).copied().map(short_turn).into()
        };
        rows = rows.round(&format!("R{}", round + 1), cell).labelled("");
    }
    rows.number("Perf.", |entrant| entrant.line().performance.map(performance_cell))
        .wide_only()
        .chip("Norm", |entrant| {
            let level = entrant.line().norm?;
            Some(Cell::valued(level.rating().into(), level.title().to_owned()))
        })
        .wide_only()
        .marked(move |entrant| marked.contains(&entrant.index))
}

/// Folded away, but for the recomputed ratings' figures.
pub fn rest(table: &Arc<Crosstable>, lens: Lens) -> AnyView {
    let figure = |line: &Line| {
        Some(FoldedFigure {
            name: "recomputed-rating",
            value: line.record.and(line.recomputed)?.rating,
        })
    };
    let figures = folded_figures(&table.lines.iter().filter_map(figure).collect::<Vec<_>>());
    let table = StoredValue::new(table.clone());
    let fold = move |title: &'static str, about: &'static str, pick: fn(Rest) -> Draw| {
        view! {
            <Fold title>
                <p class="hint">{about}</p>
                {lazy(section_rest, move |rest| pick(rest)(&table.get_value(), lens))}
            </Fold>
        }
    };
    view! {
        {fold("Order on tiebreaks", ABOUT_TIEBREAKS, |rest| rest.order)}
        {fold("Biggest upsets", "By the ratings before the event.", |rest| rest.upsets)}
        {fold("Everyone’s rating, recomputed", ABOUT_RECOMPUTING, |rest| rest.recomputed)}
        {figures}
    }
    .into_any()
}

type Draw = fn(&Arc<Crosstable>, Lens) -> AnyView;

#[derive(Clone, Copy)]
struct Rest {
    order: Draw,
    upsets: Draw,
    recomputed: Draw,
}

part!(section_rest: Rest = Rest { order, upsets, recomputed });

fn order(table: &Arc<Crosstable>, lens: Lens) -> AnyView {
    let table = table.clone();
    tiebreaks(table.placings.clone(), move |index| Entrant::at(&table, index, lens).name())
}

fn upsets(table: &Arc<Crosstable>, lens: Lens) -> AnyView {
    let (winners, losers) = (table.clone(), table.clone());
    Rows::of(table.upsets.iter().take(UPSETS_SHOWN).copied().collect::<Vec<_>>())
        .text("Winner", move |upset| Entrant::at(&winners, upset.winner, lens).name_and_rating())
        .text("Beat", move |upset| Entrant::at(&losers, upset.loser, lens).name_and_rating())
        .lead("Gap", |upset| upset.gap)
        .number("Round", |upset| upset.round)
        .show_or("Upsets", &format!("Nobody beat a player {UPSET} or more points higher."))
}

struct Rated {
    entrant: Entrant,
    record: RatingRecord,
    found: Recomputed,
}

fn recomputed(table: &Arc<Crosstable>, lens: Lens) -> AnyView {
    let rated = Entrant::all(table, lens).into_iter().filter_map(|entrant| {
        Some(Rated { record: entrant.line().record?, found: entrant.line().recomputed?, entrant })
    });
    Rows::of(rated.collect::<Vec<_>>())
        .text("Player", |rated| rated.entrant.name())
        .lead("Published", |rated| Cell::number(rated.record.after.exact, 2))
        .number("Recomputed", |rated| Cell::number(rated.found.rating, 2))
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
