//! Compare Players: `/compare/ID/ID`.

use ratings::us_chess::Pool;
use uschess::MemberId;

use crate::address::Address;
use crate::common::POOL;
use crate::page::Page;

pub fn address(ids: &[MemberId], pool: Pool) -> Address {
    ids.iter().fold(Page::Compare.address(), Address::join).with_choice(POOL, pool)
}
