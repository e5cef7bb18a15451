//! What an event's address holds.

use ratings::us_chess::Pool;
use uschess::{EventId, MemberId, SectionKey};

use crate::address::Address;
use crate::common::{POOL, TableParams};
use crate::page::Page;
use crate::param::Param;

/// Whose rating to explain: a member's ID, or the number of a row that no ID leads to.
pub const PLAYER: Param<String> = Param::text("player");
pub const CROSSTABLE: TableParams = crate::table_params!("crosstable");

pub fn event_address(id: EventId) -> Address {
    Page::Event.address().join(id)
}

/// A section's page, opened on `member`'s result if one is given.
pub fn address(key: SectionKey, pool: Pool, member: Option<MemberId>) -> Address {
    event_address(key.event).join(key.number).with_choice(POOL, pool).with_some(PLAYER, member)
}

/// What the path names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(EventId),
    Section(SectionKey),
    /// With what is wrong.
    Unreadable(String),
}

impl Subject {
    pub fn of(address: &Address) -> Self {
        let segments = address.subjects();
        let event = match segments.first().map_or("", String::as_str).parse::<EventId>() {
            Ok(event) => event,
            Err(why) => return Self::Unreadable(why.to_string()),
        };
        let Some(text) = segments.get(1) else { return Self::Event(event) };
        match text.parse() {
            Ok(number) => Self::Section(SectionKey { event, number }),
            Err(_) => {
                Self::Unreadable(format!("The link has “{text}” where a section’s number belongs."))
            }
        }
    }
}

/// The ratings that a section is shown in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownPool {
    pub pool: Pool,
    /// What the link asks for, when the section has no such ratings.
    pub in_place_of: Option<String>,
}

impl ShownPool {
    pub fn of(address: &Address, rated_in: &[Pool]) -> Self {
        let asked = address.get(POOL).trim();
        let wanted = POOL.param.read(asked).ok();
        let pool = match wanted {
            Some(pool) if rated_in.contains(&pool) => pool,
            _ => rated_in.first().copied().unwrap_or(POOL.default),
        };
        let is_as_asked = asked.is_empty() || wanted == Some(pool);
        Self { pool, in_place_of: (!is_as_asked).then(|| asked.to_owned()) }
    }
}
