//! What the page and the game-reading worker say to each other.

use serde::{Deserialize, Serialize};

use crate::chess_com::Month;
use crate::report::{Group, Report};
use crate::{Account, Filter, Listed};

/// An account's games to fetch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fetch {
    pub account: Account,
    /// The site's address, ending in a slash.
    pub base: String,
    /// `None` for all time.
    pub months: Option<u32>,
    pub most: usize,
}

/// Everything that shapes the report, apart from the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub filter: Filter,
    /// Who the player is in files.
    pub player: String,
    /// The row whose games to list, and how many.
    pub open: Option<(Group, usize)>,
}

/// From the page. A number names a source.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Fetch(u32, Fetch),
    /// A file's name. The file travels beside the message.
    File(u32, String),
    /// Goes on after a stop or a failure.
    Resume(u32),
    Remove(u32),
    Stop,
    Wish(Wish),
}

/// Why a source is not whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    NoSuchUser,
    Closed,
    Refused(u16),
    TooManyRequests,
    NoNetwork,
    BadAnswer,
    /// The stream or file broke off.
    Broken,
    Stopped,
    FailedMonths(Vec<Month>),
    /// A file, or one month, is over the limit in bytes.
    TooLarge,
    TooManyGames,
}

/// How far one source has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub id: u32,
    pub label: String,
    pub account: Option<Account>,
    pub read: usize,
    /// Work done and work in all, while it is running.
    pub progress: Option<(usize, usize)>,
    pub trouble: Option<Trouble>,
    /// Older games were left unread at the limit.
    pub cut: bool,
    /// The period had no games, so it was moved back to end with this month.
    pub moved_to: Option<Month>,
}

/// The worker's state, sent whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// How many requests this reflects.
    pub handled: u32,
    pub sources: Vec<Status>,
    pub report: Report,
    pub listed: Option<(Group, Vec<Listed>)>,
}
