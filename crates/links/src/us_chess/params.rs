//! The estimator's own parameters.

use ratings::us_chess::{EventKind, History, Pool};
use ratings::{Date, Rating};

use crate::calculator::own::{MOST_EARLIER_GAMES, Own, PLAYED};
use crate::common::{NAME, POOLS};
use crate::param::{Choice, Param, Setting, choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Needs,
    Norms,
    Working,
}

const TABS: [Choice<Tab>; 4] = [
    choice("games", "My games", Tab::Games),
    choice("needs", "What I need", Tab::Needs),
    choice("norms", "Norms", Tab::Norms),
    choice("working", "Why", Tab::Working),
];
const KINDS: [Choice<EventKind>; 4] = [
    choice("regular", "Regular", EventKind::Regular),
    choice("dual", "Dual", EventKind::Dual),
    choice("quick", "Quick", EventKind::Quick),
    choice("blitz", "Blitz", EventKind::Blitz),
];
const HISTORIES: [Choice<History>; 3] = [
    choice("", "A mix of results", History::Mixed),
    choice("wins", "All wins", History::AllWins),
    choice("losses", "All losses", History::AllLosses),
];

pub const TAB: Setting<Tab> = Param::one_of("tab", &TABS).or(Tab::Games);
pub const KIND: Setting<EventKind> = Param::one_of("event", &KINDS).or(EventKind::Regular);
pub const ONLINE: Setting<bool> = Param::flag("online");
pub const MATCH: Setting<bool> = Param::flag("match");
pub const HISTORY: Setting<History> = Param::one_of("history", &HISTORIES).or(History::Mixed);
pub const FLOOR: Param<Rating> = Param::rating("floor");
pub const PEAK: Param<Rating> = Param::rating("peak");
/// The first release's note that the rating came from an earlier estimate.
pub const CONTINUED_FROM: Param<String> = Param::text("#from");

pub const OWN: Own =
    Own { fields: &[PLAYED.key(), HISTORY.key(), FLOOR.key(), PEAK.key()], name: NAME.key() };

/// A rating on another list, from which an unrated player starts.
#[derive(Clone, Copy)]
pub struct OtherList {
    pub rating: Param<Rating>,
    pub date: Param<Date>,
}

pub const AGE: Param<f64> = Param::number("#age", 3.0..=120.0);
pub const FIDE: OtherList =
    OtherList { rating: Param::rating("fide"), date: Param::date("fide-date") };
pub const CANADIAN: OtherList =
    OtherList { rating: Param::rating("canadian"), date: Param::date("canadian-date") };
pub const OTHER: OtherList =
    OtherList { rating: Param::rating("other"), date: Param::date("other-date") };
pub const OTHER_POOL: Setting<Pool> = Param::one_of("other-pool", &POOLS).or(Pool::Regular);
pub const OTHER_PLAYED: Param<u32> = Param::count("other-played", 1..=MOST_EARLIER_GAMES);
