//! Tables of players, as people copy them from pairing programs, web pages and spreadsheets: entry
//! lists, standings, crosstables and pairing sheets.
//!
//! The reader knows kinds of value, not programs. It works in stages:
//!
//! 1. `grid` cuts the text into lines and cells, and `pieces` tells each value's form.
//! 2. `blocks` tells headers and titles from players, and `joining` makes one row of each player's lines.
//! 3. `columns` and `fitting` line the values up, and `meanings` names each column from its heading and its values.
//! 4. `rows`, `boards` and `sections` read the players.
//! 5. `games` checks that each game agrees from both sides, and that the rounds add up to the total.
//!
//! ```
//! use ratings::review::Answers;
//!
//! let text = "Name Rtng Rd 1 Tot\n1 Ida Marlow 1912 W2 1.0\n2 Ben Okoro unr. L1 0.0";
//! let table = tournament::table::read(text, &Answers::default())?;
//! assert_eq!((table.rows().count(), table.review.doubts()), (2, 0));
//! # Ok::<(), ratings::pasted::TooLong>(())
//! ```

mod blocks;
mod boards;
mod claims;
mod columns;
mod fitting;
mod games;
mod grid;
mod headings;
mod joining;
mod marks;
mod meanings;
mod pieces;
mod records;
mod rows;
mod sections;
mod titles;
mod values;

use ratings::Score;
use ratings::pasted::{MAX_BYTES, TooLong};
use ratings::review::{Answers, Key, Review};

use crate::Slot;
use crate::entries::{Entry, LineError, Listed};
use crate::field::EntrantId;
pub use headings::Meaning;
pub(crate) use titles::{TOTAL_LINE, mentions};
pub(crate) use values::{is_in, is_title, is_withdrawal};

/// What a text held.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// None is empty.
    pub sections: Vec<Section>,
    /// The columns under each different header.
    pub layouts: Vec<Vec<Column>>,
    pub review: Review<Fault>,
}

/// One column, and what it was taken for. To change that, answer `key` with the position of another
/// meaning in [`Meaning::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    pub key: Key,
    pub heading: String,
    /// Its first value.
    pub sample: String,
    pub meaning: Meaning,
}

/// What a section's table shows of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Games {
    /// An entry list, or standings with scores alone.
    None,
    /// A crosstable or wall chart, with this many round columns.
    Rounds(usize),
    /// An all-play-all grid. It has no rounds, so its games are laid out by [`crate::round_robin`].
    Grid { double: bool },
    /// A pairing sheet. Unless it is `numbered`, its boards stand in for round 1.
    Boards { numbered: bool },
}

/// Players who are paired and ranked together.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// Empty when the text gives none.
    pub name: String,
    pub rows: Vec<Row>,
    pub games: Games,
    /// It has post-event ratings, so there are no rounds to come.
    pub is_over: bool,
}

/// One player.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    /// Its rating is `None` where the table leaves that blank.
    pub entry: Entry,
    pub score: Option<Score>,
    /// Opponents are positions in the section's rows, and every game agrees from both sides.
    pub slots: Vec<Slot>,
    /// Words outside the name, in lower case, which can qualify for a named prize.
    pub marks: Vec<String>,
    /// The rounds as this line alone gives them.
    pub(crate) claimed: Vec<Slot>,
    pub(crate) brought: Option<Brought>,
    /// The entrant whom the person who pasted says this is, under another spelling.
    pub(crate) same_as: Option<EntrantId>,
}

/// The score that a pairing sheet prints for a player, from the games before that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brought {
    pub score: Score,
    /// The sheet's own, from 0.
    pub game: usize,
}

/// Why a line was not read in full.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Entry(#[from] LineError),
    #[error("it needs exactly one score, like 4 or 3.5")]
    Score,
    #[error("“{0}” is not a round; write it like W12, D12, L12, H, B, X, F or U")]
    Round(String),
    #[error("“{0}” is not a result; write it like 1-0 or ½-½")]
    Result(String),
    #[error("it looks like a player, but doesn’t fit the table’s columns")]
    Misfit,
    #[error("it is past the limit of 30 rounds")]
    TooManyRounds,
    #[error("it is past the limit of 100 columns")]
    TooManyColumns,
}

impl Table {
    /// A table that needed no reading. Empty sections are left out.
    pub(crate) fn of(mut sections: Vec<Section>) -> Self {
        sections.retain(|section| !section.rows.is_empty());
        Self { sections, layouts: Vec::new(), review: Review::new(&Answers::default()) }
    }

    /// An entry list, whose sections are its entries' own.
    pub fn of_entries(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        for entry in entries {
            let known = sections.iter().position(|section| section.name == entry.section);
            if known.is_none() {
                let name = entry.section.clone();
                sections.push(Section {
                    name,
                    rows: Vec::new(),
                    games: Games::None,
                    is_over: false,
                });
            }
            let index = known.unwrap_or(sections.len() - 1);
            sections[index].rows.push(Row { entry, ..Row::default() });
        }
        Self::of(sections)
    }

    /// Every player, section by section.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.sections.iter().flat_map(|section| &section.rows)
    }

    /// The one section to pay prizes in. If there are several, it asks which.
    pub fn choose(&mut self) -> Option<Section> {
        let names: Vec<&str> = self.sections.iter().map(|section| section.name.as_str()).collect();
        let chosen = ask_which("Which section’s standings?", &names, &mut self.review)?;
        self.sections.get(chosen).cloned()
    }

    pub fn has_games(&self) -> bool {
        self.sections.iter().any(|section| section.games != Games::None)
    }

    pub fn has_scores(&self) -> bool {
        self.rows().any(|row| row.score.is_some())
    }
}

impl Section {
    /// Whether anyone's rating is given, or said to be none.
    pub fn has_ratings(&self) -> bool {
        self.rows.iter().any(|row| row.entry.rating.is_some())
    }

    /// A row's rating. Among rated players a blank means unrated, unless this is an entry list with
    /// an ID to look the rating up by.
    pub fn rating_of(&self, row: &Row) -> Option<Listed> {
        let can_look_up = row.entry.id.is_some() && row.score.is_none();
        let is_unrated = || !can_look_up && self.has_ratings();
        row.entry.rating.or_else(|| is_unrated().then_some(Listed::Unrated))
    }
}

/// One of the sections called `names`, by position. It asks only if there are several.
pub(crate) fn ask_which<Why>(
    question: &str,
    names: &[&str],
    review: &mut Review<Why>,
) -> Option<usize> {
    let labels =
        names.iter().map(|name| if name.is_empty() { "The one with no name" } else { *name });
    match &labels.zip(0..).collect::<Vec<(&str, usize)>>()[..] {
        [] => None,
        [_] => Some(0),
        [first, others @ ..] => Some(review.ask(1, question.to_owned(), *first, others)),
    }
}

/// Reads every table in `text`.
///
/// # Errors
/// Only when the text is over 1 MB. Whatever else is wrong is in the answer's review.
pub fn read(text: &str, answers: &Answers) -> Result<Table, TooLong> {
    if text.len() > MAX_BYTES {
        return Err(TooLong);
    }
    let mut review = Review::new(answers);
    let mut layouts: Vec<Vec<Column>> = Vec::new();
    let mut players = Vec::new();
    for block in blocks::find(grid::lines(text), &mut review) {
        let mut sheet = columns::line_up(block, &mut review);
        let columns = meanings::settle(&mut sheet, &mut review);
        let key = |columns: &[Column]| columns.first().map(|column| column.key);
        if !columns.is_empty() && layouts.iter().all(|known| key(known) != key(&columns)) {
            layouts.push(columns);
        }
        if sheet.is_pairings {
            players.extend(boards::read(&sheet, &mut review));
        } else {
            players.extend(rows::read(&sheet, &mut review));
        }
    }
    let sections = sections::gather(players, &mut review);
    let players = sections.iter().map(|section| section.rows.len()).sum();
    titles::confirm_few_players(players, &mut review);
    review.faults.sort_by_key(|fault| fault.line);
    review.skipped.sort_by_key(|skipped| skipped.line);
    Ok(Table { sections, layouts, review })
}
