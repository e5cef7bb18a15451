//! Counting each game once, whichever source brought it first.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::entry::{Person, digest};
use super::source::{Held, Owner};

/// An account's copy comes before a file's, and a fuller copy before a thinner one.
pub(super) fn put_best_first(copies: &mut [Held<'_>]) {
    copies.sort_unstable_by_key(|held| {
        (held.source.owner == Owner::Chosen, Reverse(held.entry.fullness), held.source.owner.name())
    });
}

/// Keeps the first copy of each game. Two names are one player when `as_one` maps them alike.
pub(super) fn drop_repeats(copies: &mut Vec<Held<'_>>, as_one: impl Fn(Person) -> Person) {
    let mut links = HashSet::with_capacity(copies.len());
    // Whether the first game with these players, date and moves has a page on a site.
    let mut plays: HashMap<u64, bool> = HashMap::with_capacity(copies.len());
    copies.retain(|Held { entry, .. }| {
        let has_new_link = entry.link.is_none_or(|link| links.insert(link));
        let is_online = entry.game().url.is_some();
        let play = digest((entry.people.map(&as_one), entry.play));
        match plays.get(&play) {
            // Online, one trap can be played twice in a day, and the links tell the games apart.
            Some(was_online) => has_new_link && is_online && *was_online,
            None => {
                plays.insert(play, is_online);
                has_new_link
            }
        }
    });
}
