//! A rated event and its sections: `/event/ID` and `/event/ID/N`.

use ratings::us_chess::Pool;
use uschess::{EventId, MemberId, SectionKey};

use crate::address::Address;
use crate::common::POOL;
use crate::page::Page;
use crate::param::Param;

/// Whose rating to explain: a member's ID, or the row of a player who has none.
pub const PLAYER: Param<String> = Param::text("player");

pub fn event_address(id: EventId) -> Address {
    Page::Event.address().join(id)
}

/// A section's page, opened on `member`'s result if one is given.
pub fn address(key: SectionKey, pool: Pool, member: Option<MemberId>) -> Address {
    event_address(key.event).join(key.number).with_choice(POOL, pool).with_some(PLAYER, member)
}
