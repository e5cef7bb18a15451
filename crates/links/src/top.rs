//! The Top 100 lists: `/top` and `/top/LIST`.

use uschess::{MemberId, TopList, TopListId};
use words::counted;

use crate::address::Address;
use crate::common::TableParams;
use crate::page::Page;

pub const TABLE: TableParams = crate::table_params!("top-players");

pub fn address(list: &TopListId) -> Address {
    Page::Top.address().join(list)
}

/// `None` for the index of lists. The error says what is wrong with the path.
pub fn subject(address: &Address) -> Option<Result<TopListId, String>> {
    let text = address.subjects().first()?;
    Some(
        TopListId::new(text)
            .ok_or_else(|| format!("The link has “{text}” where a list’s name belongs.")),
    )
}

/// How far a member with this `live` rating is from the list.
pub fn distance_in_words(list: &TopList, member: MemberId, live: Option<u32>) -> String {
    if let Some(own) = list.players.iter().find(|player| player.id == Some(member)) {
        return own
            .place
            .map_or("On this list.".to_owned(), |place| format!("No. {place} on this list."));
    }
    let ratings = || list.players.iter().filter_map(|player| player.rating);
    let (Some(live), Some(last)) = (live, ratings().min()) else {
        let why = if live.is_none() {
            "Has no rating of this kind."
        } else {
            "The list has no ratings to measure by."
        };
        return why.to_owned();
    };
    if live < last {
        return format!(
            "{} short: {live} now, and the last place has {last}.",
            counted((last - live) as usize, "point")
        );
    }
    let place = 1 + ratings().filter(|rating| *rating > live).count();
    format!("Not on it, though {live} would be no. {place} if they qualify.")
}
