//! Individual Stats: `/player` and `/player/ID`.

use ratings::us_chess::Pool;
use uschess::MemberId;

use crate::address::Address;
use crate::common::POOL;
use crate::page::Page;

pub fn address(id: MemberId, pool: Pool) -> Address {
    Page::Player.address().join(id).with_choice(POOL, pool)
}
