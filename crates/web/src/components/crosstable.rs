//! The parts of a crosstable, real or predicted.

use leptos::prelude::*;
use ratings::Outcome;
use tournament::Turn;
use tournament::tiebreak::{Method, Placing, Tiebreak};

use super::{Cell, Row, Table, steps};

/// `|Round 1|Round 2`, to go among a table's columns.
pub fn round_columns(rounds: usize) -> String {
    (1..=rounds).map(|round| format!("|Round {round}")).collect()
}

/// One round in plain words. Opponents are named by their row.
pub fn turn(turn: Turn) -> Cell {
    let cell = match turn {
        Turn::Played { opponent, color, outcome } => {
            let (verb, class) =
                [("Lost to", "down"), ("Drew", ""), ("Beat", "up")][outcome as usize];
            Cell::text(format!("{verb} {}", opponent + 1))
                .class(class)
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

/// The standings with each tiebreak. `name` gives a player's first cell.
pub fn tiebreaks(placings: &[Placing], name: impl Fn(usize) -> Cell) -> AnyView {
    let row = |placing: &Placing| {
        let mut cells = vec![
            name(placing.player),
            Cell::number(placing.place as f64, 0),
            Cell::score(placing.score),
        ];
        cells.extend(
            placing
                .tiebreaks
                .iter()
                .map(|tiebreak| Cell::valued(tiebreak.value(), tiebreak.value().to_string())),
        );
        Row::new(cells)
    };
    let methods: String = placings
        .iter()
        .take(1)
        .flat_map(|placing| &placing.tiebreaks)
        .map(|t| format!("|#{}", t.method.name()))
        .collect();
    let rows: Vec<Row> = placings.iter().map(row).collect();
    Table::new("Tiebreaks", &format!("~Player|#Place|#Score{methods}"))
        .paged(10)
        .live("tiebreaks", move || rows.clone())
}

/// How each of one player's tiebreaks adds up.
pub fn arithmetic(placing: &Placing) -> AnyView {
    let step = |tiebreak: &Tiebreak| {
        let meaning = match tiebreak.method {
            Method::ModifiedMedian => {
                "Opponents’ scores, less the lowest for a plus score, the highest for a minus score, or both for an even one"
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
        (tiebreak.method.name(), format!("{meaning}: {added}{taken} = {}.", tiebreak.value()))
    };
    steps(placing.tiebreaks.iter().map(step).collect())
}
