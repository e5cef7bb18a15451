//! A coach's roster: `/roster`. It lives in its link.

use crate::address::Address;
use crate::common::{NAME, ROSTER_IDS};
use crate::page::Page;

/// `ids` is the list as a link or a saved roster holds it.
pub fn address(name: &str, ids: &str) -> Address {
    Page::Roster.address().with(ROSTER_IDS, ids).with(NAME, name)
}
