//! The splitter's parameters, and the addresses that lead to it.

use tournament::Turn;
use uschess::crosstable::{Crosstable, Line};

use crate::address::Address;
use crate::common::{PasteParams, TableParams};
use crate::page::Page;
use crate::param::{Key, Param};

pub const PRIZES: PasteParams = crate::paste_params!("prizes");
pub const BASED_ON: Param<u32> = Param::count("based-on", 1..=100_000);
/// In dollars.
pub const UNRATED_LIMIT: Param<f64> = Param::number("unrated-limit", 0.0..=1_000_000.0);
/// The prize list, and the figures that go before its own.
pub const FUND: [Key; 3] = [PRIZES.text.key(), BASED_ON.key(), UNRATED_LIMIT.key()];

pub const STANDINGS: PasteParams = crate::paste_params!("standings");
pub const ENTRIES: Param<u32> = Param::count("entries", 1..=100_000);
/// Has a value when the standings are a rated section's, whose ratings are not the official ones.
pub const FROM_SECTION: Param<String> = Param::text("from");
pub const PAYOUTS_TABLE: TableParams = crate::table_params!("payouts");

pub fn example() -> Address {
    let standings = "Ann 2310 5\nBen 2255 5\nCam 2204 5\nDee 2050 4\nEli 1900 4\nFay 1700 4";
    Page::Prizes
        .address()
        .with(PRIZES.text, "1st $400\n2nd $200\nU2000 $100\nU1800 $50")
        .with(STANDINGS.text, standings)
}

/// The splitter, filled in with a rated section's scores.
pub fn address_for(table: &Crosstable) -> Address {
    let mut standings = "Name\tRating\tScore\tNotes\n".to_owned();
    standings.extend(table.lines.iter().map(standings_line));
    Page::Prizes.address().with(FROM_SECTION, "section").with(STANDINGS.text, standings)
}

fn standings_line(line: &Line) -> String {
    let name = line.standing.name.replace(['"', '\t'], "");
    let rating = match line.record.and_then(|record| record.before) {
        Some(before) => before.shown.to_string(),
        None => "Unr".to_owned(),
    };
    let notes = if line.turns.last() == Some(&Turn::Out) { "withdrawn" } else { "" };
    format!("{name}\t{rating}\t{}\t{notes}\n", line.score.points())
}
