//! The columns of every table of scores.

use games::report::Group;
use links::analysis::{OPEN, ReportRow, opening};
use ratings::{Settled, Tally};
use words::counted;

use crate::components::{Cell, Rows};

/// A row that needs more games than this to settle is too near even to say how many.
const MOST_GAMES_TO_GO: u32 = 2000;

/// A cell that opens a row's games.
pub fn opener(text: String, group: &Group) -> Cell {
    Cell::text(text).sets(OPEN, opening(group))
}

/// `name` words each row's heading.
pub fn scores(heading: &str, name: fn(&Group) -> String, rows: Vec<ReportRow>) -> Rows<ReportRow> {
    Rows::of(rows)
        .text(heading, move |row| {
            opener(name(&row.group), &row.group).sorted_by(row.games().into())
        })
        .chip("Score, 95% range", |row| range(row.record.all))
        .chip("Against 50%", |row| verdict(row.record.all))
        .number("Expected", |row| row.record.expected().map(Cell::percent))
        .number("Difference", |row| row.record.surplus().map(difference))
        .chip("W–D–L", |row| row.record.all)
        .labelled("W–D–L")
}

fn range(tally: Tally) -> Cell {
    Cell::range(tally).class(match Settled::of(tally) {
        Settled::Edge => "up",
        Settled::Weakness => "down",
        Settled::Not(_) => "",
    })
}

fn verdict(tally: Tally) -> Cell {
    match Settled::of(tally) {
        Settled::Edge => Cell::text("Edge").class("tag up"),
        Settled::Weakness => Cell::text("Weakness").class("tag down"),
        Settled::Not(Some(more)) if more <= MOST_GAMES_TO_GO => {
            Cell::text("Not settled").note(format!("about {}", counted(more as usize, "more game")))
        }
        Settled::Not(_) => Cell::text("Not settled").note("too near even"),
    }
}

/// Without color, since most differences are luck.
fn difference(surplus: f64) -> Cell {
    Cell::change(surplus * 100.0, 0).class("")
}
