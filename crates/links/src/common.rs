//! The parameters that several pages share.

use ratings::review::Answers;
use ratings::us_chess::Pool;
use ratings::{Date, TimeControl};

use crate::address::Address;
use crate::param::{Choice, Param, Setting, choice};

const fn pool(pool: Pool) -> Choice<Pool> {
    choice(pool.code(), pool.name(), pool)
}

pub const POOLS: [Choice<Pool>; 6] = [
    pool(Pool::Regular),
    pool(Pool::Quick),
    pool(Pool::Blitz),
    pool(Pool::OnlineRegular),
    pool(Pool::OnlineQuick),
    pool(Pool::OnlineBlitz),
];

pub const POOL: Setting<Pool> = Param::one_of("pool", &POOLS).or(Pool::Regular);
const PERIODS: [Choice<Option<u32>>; 5] = [
    choice("", "All time", None),
    choice("3", "Last 3 months", Some(3)),
    choice("12", "Last 12 months", Some(12)),
    choice("36", "Last 3 years", Some(36)),
    choice("60", "Last 5 years", Some(60)),
];

/// How much of a member's record to look at.
pub const MONTHS: Setting<Option<u32>> = Param::one_of("months", &PERIODS).or(None);
pub const CONTROL: Param<TimeControl> = Param::parsed("control");
/// An event's first day. Blank is today.
pub const DATE: Param<Date> = Param::date("date");
/// The name of whoever or whatever the page is about.
pub const NAME: Param<String> = Param::text("#name");
/// Which of this browser's saved events or rosters the page is. It is no part of what is saved.
pub const SAVED: Param<String> = Param::text("#saved");
/// The title of a note to open.
pub const NOTE: Param<String> = Param::text("#note");
/// A search for a member, kept so that Back returns to its results.
pub const SEARCH: Param<String> = Param::text("#q");
pub const SEARCH_STATE: Param<String> = Param::text("#state");

/// The parameters that name people in the query, where a search engine would see them.
pub const ROSTER_IDS: Param<String> = Param::text("ids");
pub const MEMBER: Param<String> = Param::text("member");
pub const PLAYERS: Param<String> = Param::text("players");
pub const CHESS_COM_NAMES: Param<String> = Param::text("chess-com");
pub const LICHESS_NAMES: Param<String> = Param::text("lichess");

/// Text that is not yet applied.
pub const PASTE: PasteParams = crate::paste_params!("paste");
/// Games as text, for the combined analysis.
pub const PGN: Param<String> = Param::text("#pgn");

/// A paste box's text, and the answers to its questions.
#[derive(Clone, Copy)]
pub struct PasteParams {
    pub text: Param<String>,
    pub answers: Param<String>,
}

impl PasteParams {
    pub fn answers_in(self, address: &Address) -> Answers {
        Answers::parse(address.get(self.answers))
    }

    /// Puts `text` in the box. With the text gone, its answers go too.
    pub fn put(self, address: &mut Address, text: &str) {
        address.set(self.text, text);
        if text.is_empty() {
            address.set(self.answers, "");
        }
    }
}

/// The [`PasteParams`] `#NAME` and `#NAME-answers`.
#[macro_export]
macro_rules! paste_params {
    ($name:literal) => {
        $crate::common::PasteParams {
            text: $crate::Param::text(concat!("#", $name)),
            answers: $crate::Param::text(concat!("#", $name, "-answers")),
        }
    };
}

/// Where a table keeps its order and its search.
#[derive(Clone, Copy)]
pub struct TableParams {
    /// Also names the table's CSV file.
    pub name: &'static str,
    /// A column counted from 1, negative for descending.
    pub sort: Param<String>,
    pub find: Param<String>,
}

/// The [`TableParams`] `#NAME-sort` and `#NAME-find`.
#[macro_export]
macro_rules! table_params {
    ($name:literal) => {
        $crate::common::TableParams {
            name: $name,
            sort: $crate::Param::text(concat!("#", $name, "-sort")),
            find: $crate::Param::text(concat!("#", $name, "-find")),
        }
    };
}

pub const TIEBREAKS_TABLE: TableParams = crate::table_params!("tiebreaks");
