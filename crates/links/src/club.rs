//! A club and its rated events: `/club/ID`.

use uschess::AffiliateId;

use crate::address::Address;
use crate::page::Page;

pub fn address(id: &AffiliateId) -> Address {
    Page::Club.address().join(id)
}

/// # Errors
/// With what is wrong with the path.
pub fn subject(address: &Address) -> Result<AffiliateId, String> {
    let text = address.subjects().first().map_or("", String::as_str);
    AffiliateId::new(text)
        .ok_or_else(|| format!("The link has “{text}” where a club’s ID belongs."))
}
