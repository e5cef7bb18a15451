//! What reading a line gives: its rounds, or the reason that it has none.

use crate::{Rating, Round};

/// The [`Entry::name`] of a zero-point bye. It counts as a forfeit loss does: no game and no point.
pub const ZERO_POINT_BYE: &str = "Zero-point bye";

/// One round that was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub round: Round,
    /// Absent for byes, forfeits and unrated opponents.
    pub opponent: Option<Rating>,
    /// The opponent's name, where one is given.
    pub name: String,
}

/// Why a line was not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("there is no rating in it")]
    NoRating,
    #[error("{0} is not a rating from 100 to 3500 or a result")]
    StrayNumber(String),
    #[error("its ratings and results don’t pair up; give each game one of each")]
    Unpaired,
    #[error("1-0 and 0-1 depend on who had White; write W or L")]
    NeedsColor,
    #[error("{0} could be one number or two; write it like W 1400")]
    AmbiguousNumber(String),
    #[error("“{0}” leaves the result unclear; write W, D or L")]
    UnknownWord(String),
}

/// A round, with the number that the text gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Numbered {
    /// Counted from 1.
    pub number: Option<usize>,
    pub entry: Entry,
    pub(super) line: usize,
    /// The words that a question was asked about.
    pub(super) unsure_of: Option<String>,
}
