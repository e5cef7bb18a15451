//! The field as it is kept in the address: a row a player, with each cell as typed.

use tournament::MAX_PLAYERS;
use tournament::entries::{Entry, Listed};

use crate::address::Address;
use crate::rounds::{escape, unescape};

/// The cells of a row, in the order in which a link holds them. New ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Rating,
    Name,
    Id,
    Live,
    /// The pool that the ratings were loaded for, or [`UNKNOWN_ID`].
    Source,
    Floor,
    Section,
    Byes,
    Team,
    Family,
    Withdrawn,
    /// The rounds so far, as on a wall chart.
    Chart,
}

pub const UNKNOWN_ID: &str = "unknown";

impl Column {
    /// The name under which a problem with this cell of row `index` is reported.
    pub fn field(self, index: usize) -> String {
        format!("field.{index}.{}", self as usize)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FieldRow([String; 12]);

/// `1450`, or `1450/12` when provisional.
pub fn rating_text(rating: impl ToString, games: Option<u32>) -> String {
    rating.to_string() + &games.map(|games| format!("/{games}")).unwrap_or_default()
}

impl FieldRow {
    pub fn get(&self, column: Column) -> &str {
        &self.0[column as usize]
    }

    pub fn set(&mut self, column: Column, value: impl ToString) {
        self.0[column as usize] = value.to_string();
    }

    pub fn with(mut self, column: Column, value: impl ToString) -> Self {
        self.set(column, value);
        self
    }

    pub fn is_in(&self, section: &str) -> bool {
        self.get(Column::Section).trim().eq_ignore_ascii_case(section)
    }

    /// By ID where both have one, and otherwise by name.
    pub fn is_same_person(&self, other: &Self) -> bool {
        let both = |column: &Column| [self, other].iter().all(|row| !row.get(*column).is_empty());
        let key = [Column::Id, Column::Name].into_iter().find(both);
        key.is_some_and(|key| self.get(key).eq_ignore_ascii_case(other.get(key)))
    }

    /// The name, or what stands in for one.
    pub fn name(&self, index: usize) -> String {
        let given = [Column::Name, Column::Id]
            .into_iter()
            .map(|column| self.get(column).trim())
            .find(|text| !text.is_empty());
        given.map_or_else(|| format!("Player {}", index + 1), str::to_owned)
    }
}

impl From<Entry> for FieldRow {
    fn from(entry: Entry) -> Self {
        let rating = entry.rating.map(|listed| match listed {
            Listed::Rated(rating, games) => rating_text(rating, games),
            Listed::Unrated => "Unr".to_owned(),
        });
        Self::default()
            .with(Column::Rating, rating.unwrap_or_default())
            .with(Column::Name, entry.name)
            .with(Column::Id, entry.id.unwrap_or_default())
            .with(Column::Section, entry.section)
            .with(Column::Team, entry.team)
            .with(
                Column::Byes,
                entry.byes.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
            )
            .with(Column::Withdrawn, if entry.withdrawn { "1" } else { "" })
    }
}

/// The rows of `players`, each a rating or an ID, and then those of the fragment. A link with too
/// many gives one more than the limit.
pub fn read(address: &Address) -> Vec<FieldRow> {
    let short = address.get("players").split_terminator(',').map(|text| {
        FieldRow::default()
            .with(if text.trim().len() > 7 { Column::Id } else { Column::Rating }, text)
    });
    let full = address.get("#field").split_terminator(',').map(|row| {
        let mut cells = row.split(';').map(unescape);
        FieldRow(std::array::from_fn(|_| cells.next().unwrap_or_default()))
    });
    short.chain(full).take(MAX_PLAYERS + 1).collect()
}

/// Writes the rows, and fixes the date, so that the link gives the same forecast later.
pub fn write(address: &mut Address, rows: &[FieldRow]) {
    let row = |row: &FieldRow| {
        format!("{};", row.0.each_ref().map(|cell| escape(cell)).join(";").trim_end_matches(';'))
    };
    address.set("players", "");
    address.set("#field", &rows.iter().map(row).collect::<Vec<_>>().join(","));
    if address.get("date").is_empty() {
        address.set("date", &crate::browser::today().to_string());
    }
}

pub fn change(link: crate::link::Link, change: impl FnOnce(&mut Vec<FieldRow>)) {
    link.edit(|address| {
        let mut rows = read(address);
        change(&mut rows);
        write(address, &rows);
    });
}
