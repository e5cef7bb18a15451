//! The parts of a crosstable, real or predicted.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::TIEBREAKS_TABLE;
use ratings::Outcome;
use tournament::Turn;
use tournament::tiebreak::{Method, Placing, Tiebreak};

use crate::components::{Cell, LiveTable, Rows, WorkingStep, steps};

/// One round in plain words. Opponents are named by their row.
pub fn turn(turn: Turn) -> Cell {
    let cell = match turn {
        Turn::Played { opponent, color, outcome } => {
            let verb = match outcome {
                Outcome::Win => "Beat",
                Outcome::Draw => "Drew",
                Outcome::Loss => "Lost to",
            };
            Cell::text(format!("{verb} {}", opponent + 1))
                .class(words::outcome_tag(outcome))
                .note(color.map_or("", |color| color.name()))
        }
        Turn::FullBye => Cell::text("Bye").note("1 point"),
        Turn::HalfBye => Cell::text("Bye").note("½ point"),
        Turn::Forfeit(Outcome::Win) => Cell::text("Won").note("by forfeit"),
        Turn::Forfeit(Outcome::Draw) => Cell::text("Drew").note("by forfeit"),
        Turn::Forfeit(Outcome::Loss) => Cell::text("Lost").note("by forfeit"),
        Turn::Out => Cell::text("No game").class("muted"),
    };
    cell.sorted_by(turn.points().points())
}

/// One round as on a wall chart: `W12`. A CSV file gets the plain words.
pub fn short_turn(played: Turn) -> Cell {
    let cell = match played {
        Turn::Played { opponent, color, outcome } => {
            Cell::text(format!("{}{}", &words::outcome(outcome)[..1], opponent + 1))
                .class(words::outcome_tag(outcome))
                .note(color.map_or("", |color| color.name()))
        }
        Turn::FullBye => Cell::text("B").class("tag"),
        Turn::HalfBye | Turn::Forfeit(Outcome::Draw) => Cell::text("H").class("tag"),
        Turn::Forfeit(Outcome::Win) => Cell::text("X").class("tag"),
        Turn::Forfeit(Outcome::Loss) => Cell::text("F").class("tag"),
        Turn::Out => Cell::text("U").class("tag"),
    };
    cell.sorted_by(played.points().points()).exported(&turn(played).plain())
}

/// The standings with each tiebreak. `name` gives a player's first cell.
pub fn tiebreaks(
    placings: Vec<Placing>,
    name: impl Fn(usize) -> Cell + Send + Sync + 'static,
) -> AnyView {
    let (placings, name) = (Arc::new(placings), Arc::new(name));
    let rows = move || {
        let name = name.clone();
        let mut rows = Rows::<Placing>::of(placings.clone())
            .text("Player", move |placing| name(placing.player))
            .lead("Place", |placing| placing.place)
            .number("Score", |placing| placing.score);
        let methods = placings.first().map_or(&[][..], |first| &first.tiebreaks);
        for (index, tiebreak) in methods.iter().enumerate() {
            rows = rows.number(tiebreak.method.name(), move |placing| {
                let value = placing.tiebreaks.get(index)?.value();
                Some(Cell::valued(value, value.to_string()))
            });
        }
        rows
    };
    LiveTable::new("Tiebreaks", TIEBREAKS_TABLE).paged(10).show(rows)
}

/// How each of one player's tiebreaks adds up.
pub fn arithmetic(placing: &Placing) -> AnyView {
    let step = |tiebreak: &Tiebreak| {
        let meaning = match tiebreak.method {
            Method::ModifiedMedian => {
                "Opponents’ scores, less the lowest for a plus score, the highest for a minus \
                 score, or both for an even one"
            }
            Method::Solkoff => {
                "All opponents’ scores. Their unplayed rounds count as ½, and your own as 0"
            }
            Method::Cumulative => {
                "Your running score after each round, less points that came without play"
            }
            Method::OpponentsCumulative => "Each opponent’s Cumulative",
            Method::SonnebornBerger => {
                "The scores of those you beat, and half the scores of those you drew"
            }
            Method::HeadToHead => "Your points against those still tied with you",
        };
        let added = tiebreak.terms.iter().map(f64::to_string).collect::<Vec<_>>().join(" + ");
        let taken: String = tiebreak.taken_off.iter().map(|term| format!(" − {term}")).collect();
        WorkingStep::new(
            tiebreak.method.name(),
            format!("{meaning}: {added}{taken} = {}.", tiebreak.value()),
        )
    };
    steps(placing.tiebreaks.iter().map(step).collect())
}
