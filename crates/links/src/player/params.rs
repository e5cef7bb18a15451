//! What a player's address holds. A comparison takes the same parameters.

use ratings::Date;
use ratings::us_chess::Pool;
use uschess::MemberId;
use uschess::career::Scope;

use crate::address::Address;
use crate::common::{POOL, TableParams};
use crate::form::Form;
use crate::page::Page;
use crate::param::{Choice, Param, Setting, choice};

/// Sections loaded without being asked. More than this spends the budget that all visitors share.
const RECENT_SECTIONS: usize = 25;

/// Which sections' standings to load, for the opponents' ratings at the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Recent,
    All,
}

impl Reach {
    pub const fn most_sections(self) -> usize {
        match self {
            Self::Recent => RECENT_SECTIONS,
            Self::All => usize::MAX,
        }
    }
}

const PERIODS: [Choice<Option<u32>>; 5] = [
    choice("", "All time", None),
    choice("3", "Last 3 months", Some(3)),
    choice("12", "Last 12 months", Some(12)),
    choice("36", "Last 3 years", Some(36)),
    choice("60", "Last 5 years", Some(60)),
];
const REACHES: [Choice<Reach>; 2] =
    [choice("", "Recent sections", Reach::Recent), choice("all", "Every section", Reach::All)];

pub const MONTHS: Setting<Option<u32>> = Param::one_of("months", &PERIODS).or(None);
pub const REACH: Setting<Reach> = Param::one_of("ratings", &REACHES).or(Reach::Recent);
pub const EVENTS_TABLE: TableParams = crate::table_params!("events");
pub const GAMES_TABLE: TableParams = crate::table_params!("games");

pub fn address(id: MemberId, pool: Pool) -> Address {
    Page::Player.address().join(id).with_choice(POOL, pool)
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

/// The rating and the period to show.
pub fn scope(form: &mut Form<'_>, today: Date) -> Scope {
    Scope::new(form.value(POOL), form.value(MONTHS), today)
}
