//! What a player's address holds. A comparison takes the same rating, period and reach.

use ratings::Rating;
use uschess::MemberId;

use crate::address::Address;
use crate::common::{MONTHS, TableParams};
use crate::form::Form;
use crate::page::Page;
use crate::param::{Choice, Param, Setting, choice};

/// Crosstables loaded at a time. More than this spends the budget that all visitors share.
pub const SECTIONS_AT_A_TIME: usize = 10;
/// What the first release's performance rested on.
const RELEASED_SECTIONS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Events,
    Results,
    Opponents,
    Titles,
    /// A view of its own, which is not in the row of tabs.
    Prepare,
}

const TABS: [Choice<Tab>; 5] = [
    choice("events", "Events", Tab::Events),
    choice("results", "Results", Tab::Results),
    choice("opponents", "Opponents", Tab::Opponents),
    choice("titles", "Titles", Tab::Titles),
    choice("prepare", "Prepare", Tab::Prepare),
];

/// Which sections' standings to load, for the opponents' ratings at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Recent,
    All,
}

const REACHES: [Choice<Reach>; 2] =
    [choice("", "Recent sections", Reach::Recent), choice("all", "Every section", Reach::All)];

/// What a blank stands for depends on the link: see [`open_tab`].
pub const TAB: Param<Tab> = Param::one_of("tab", &TABS);
pub const REACH: Setting<Reach> = Param::one_of("ratings", &REACHES).or(Reach::Recent);
/// Under Prepare: whom the game is for, and their rating where that is typed.
pub const FOR: Param<String> = Param::text("#for");
pub const OWN_RATING: Param<Rating> = Param::rating("#mine");
/// How many events are listed, so that Back returns to the same place.
pub const EVENTS_SHOWN: Setting<u32> = Param::count("#shown", 1..=100_000).or(10);
pub const EVENTS_TABLE: TableParams = crate::table_params!("events");
pub const GAMES_TABLE: TableParams = crate::table_params!("games");

pub fn on_tab(id: MemberId, tab: Tab) -> Address {
    Page::Player.address().join(id).with(TAB, TAB.spelling(&tab))
}

/// The tab that the link names. Without one, a link that was narrowed to a period or to some games
/// opens where its performance and its games now are.
pub fn open_tab(address: &Address) -> Tab {
    let about_games = [MONTHS.key(), REACH.key(), GAMES_TABLE.sort.key(), GAMES_TABLE.find.key()];
    let by_content =
        if about_games.iter().any(|key| address.has(*key)) { Tab::Opponents } else { Tab::Events };
    Form::new(address).get(TAB).unwrap_or(by_content)
}

/// How many crosstables the Opponents tab loads unasked.
pub fn sections_at_first(address: &Address) -> usize {
    if address.has(TAB) { SECTIONS_AT_A_TIME } else { RELEASED_SECTIONS }
}

/// Whom the path names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Nobody,
    Member(MemberId),
    /// With what is wrong.
    Unreadable(String),
}

impl Subject {
    pub fn of(address: &Address) -> Self {
        let Some(text) = address.subjects().first() else { return Self::Nobody };
        match text.parse() {
            Ok(id) => Self::Member(id),
            Err(why) => Self::Unreadable(format!("The link has “{text}” as the ID. {why}")),
        }
    }
}
