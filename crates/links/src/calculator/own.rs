//! The player's own rating, and the values that come with it when it is looked up.

use ratings::Rating;

use super::draft::UNRATED;
use super::rounds::Rounds;
use super::source::{Source, Wanted};
use crate::address::Address;
use crate::param::{Key, Param, Setting};

/// Or `unrated`, which each calculator looks for first.
pub const RATING: Param<Rating> = Param::rating("rating");
/// Rated games before the event.
pub const PLAYED: Param<u32> = Param::count("played", 0..=MOST_EARLIER_GAMES);
pub const MOST_EARLIER_GAMES: u32 = 100_000;

const SOURCE: Param<String> = Param::text("#source");
/// What was in the rating field before "no rating yet" was ticked.
const SET_ASIDE: Param<String> = Param::text("#set-aside");
/// A typed rating made a look-up's other values go.
const CLEARED: Param<String> = Param::text("#cleared");

// The first release's record of a US Chess look-up: the ID, the pool and the rating that it gave.
const OLD_MEMBER: Param<String> = Param::text("#member");
const OLD_POOL: Param<String> = Param::text("#pool");
const OLD_RATING: Param<String> = Param::text("#filled");
/// Whose FIDE history is shown. The first release wrote it with no [`Source`].
pub const FIDE_ID: Param<u64> = Param::parsed("#fide-id");

/// A value for one of the fields that go with the rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub key: Key,
    pub text: String,
}

impl Value {
    pub fn new(key: impl Into<Key>, value: Option<impl ToString>) -> Self {
        Self { key: key.into(), text: value.map(|value| value.to_string()).unwrap_or_default() }
    }

    pub fn flag(flag: Setting<bool>, is_set: bool) -> Self {
        Self::new(flag, is_set.then_some(1))
    }
}

/// What a look-up found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub id: String,
    pub name: String,
    pub list: &'static str,
    pub rating: String,
    pub values: Vec<Value>,
    /// The rating is the last published one, since a newer one could not be ruled out.
    pub may_be_old: bool,
}

/// Where a [`Source`] keeps [`Found::may_be_old`].
const MAY_BE_OLD: &str = "old";

pub fn may_be_old(source: &Source) -> bool {
    !source.value_of(MAY_BE_OLD).is_empty()
}

pub fn is_unrated(address: &Address) -> bool {
    address.get(RATING).trim().eq_ignore_ascii_case(UNRATED)
}

/// Where one calculator keeps what a look-up gives beside the rating.
#[derive(Clone, Copy, Debug)]
pub struct Own {
    pub fields: &'static [Key],
    /// The player's name.
    pub name: Key,
}

impl Own {
    pub fn source(self, address: &Address) -> Option<Source> {
        Source::parse(address.get(SOURCE)).or_else(|| self.old_source(address))
    }

    fn old_source(self, address: &Address) -> Option<Source> {
        let written = format!("{};{}", address.get(OLD_MEMBER), address.get(OLD_POOL));
        let mut source = Source::parse(&written)?;
        for key in self.fields {
            source.record(key.name(), address.get(*key));
        }
        (address.get(OLD_RATING) == address.get(RATING)).then_some(source)
    }

    /// Everyone whose rating must be fetched before it is one on `list`.
    pub fn wanted(self, address: &Address, list: &'static str) -> Vec<Wanted> {
        let own = self.source(address).and_then(|source| Wanted::of(&source, list, true));
        own.into_iter().chain(Rounds::read(address).wanted(list)).collect()
    }

    /// Names the player, whose values are then wanted.
    pub fn choose(self, address: &mut Address, id: &str, name: &str) {
        if self.source(address).is_some() {
            self.type_rating(address, "");
        }
        address.set(CLEARED, "");
        address.set(self.name, name);
        write_source(address, Some(&Source::chosen(id)));
    }

    /// Takes a look-up's values. Those that were typed stay, apart from the rating itself.
    pub fn fill(self, address: &mut Address, found: &Found) {
        let earlier = self.source(address).filter(|source| source.id == found.id);
        let mut source = earlier.unwrap_or_else(|| Source::chosen(&found.id));
        found.list.clone_into(&mut source.list);
        source.record(MAY_BE_OLD, if found.may_be_old { "1" } else { "" });
        address.set(RATING, &found.rating);
        address.set(self.name, &found.name);
        address.set(SET_ASIDE, "");
        write_source(address, Some(&source));
        self.add(address, &found.values);
    }

    /// Takes more values for the player who was looked up. Those that were typed stay.
    pub fn add(self, address: &mut Address, values: &[Value]) {
        let Some(mut source) = self.source(address) else { return };
        for Value { key, text } in values {
            if source.owns(key.name(), address.get(*key)) {
                source.record(key.name(), text);
                address.set(*key, text);
            }
        }
        write_source(address, Some(&source));
    }

    /// A rating typed over a looked-up one is someone else's, so the rest of that look-up goes.
    pub fn type_rating(self, address: &mut Address, text: &str) {
        if let Some(source) = self.source(address) {
            for key in self.fields {
                if address.has(*key) && source.owns(key.name(), address.get(*key)) {
                    address.set(*key, "");
                    address.set(CLEARED, "1");
                }
            }
        }
        self.forget_source(address);
        address.set(RATING, text);
    }

    /// What is easy to miss about the fields beside the rating, which may be out of sight.
    pub fn caution(self, address: &Address) -> Option<&'static str> {
        let Some(source) = self.source(address) else {
            let text = "This rating is typed, so the other looked-up details were cleared.";
            return address.has(CLEARED).then_some(text);
        };
        let is_typed = |key: &Key| address.has(*key) && !source.owns(key.name(), address.get(*key));
        let text = "The details that you typed are kept. Check that they are this player’s.";
        self.fields.iter().any(is_typed).then_some(text)
    }

    /// Ticks or unticks "no rating yet". Unticking brings back the rating that was there.
    pub fn set_unrated(self, address: &mut Address, is_unrated: bool) {
        if is_unrated {
            let rating = address.get(RATING).to_owned();
            address.set(SET_ASIDE, &rating);
            address.set(RATING, UNRATED);
        } else if address.has(SET_ASIDE) {
            let rating = address.get(SET_ASIDE).to_owned();
            address.set(SET_ASIDE, "");
            address.set(RATING, &rating);
        } else {
            self.type_rating(address, "");
        }
    }

    /// Counts every rating that is not from `list` as typed, so that nothing waits for it.
    pub fn stop_waiting(self, address: &mut Address, list: &str) {
        if self.source(address).is_some_and(|source| source.list != list) {
            self.forget_source(address);
        }
        Rounds::edit(address, |rounds| rounds.stop_waiting(list));
    }

    /// Leaves the values as they are, as if they had been typed.
    pub fn forget_source(self, address: &mut Address) {
        write_source(address, None);
        address.clear(&[self.name, FIDE_ID.key()]);
    }

    /// Takes out the rating and all that goes with it.
    pub fn clear(self, address: &mut Address) {
        self.forget_source(address);
        address.clear(self.fields);
        address.clear(&[RATING.key(), SET_ASIDE.key(), CLEARED.key()]);
    }

    /// The typed rating that a look-up which has just been asked for will replace.
    pub fn rating_at_stake(self, address: &Address) -> Option<String> {
        let is_first = self.source(address)?.list.is_empty();
        (is_first && address.has(RATING)).then(|| address.get(RATING).to_owned())
    }
}

/// Whether a rating is set aside, and so the player is unrated only because a box is ticked.
pub fn is_set_aside(address: &Address) -> bool {
    address.has(SET_ASIDE)
}

fn write_source(address: &mut Address, source: Option<&Source>) {
    address.clear(&[OLD_MEMBER.key(), OLD_POOL.key(), OLD_RATING.key()]);
    address.set(SOURCE, &source.map(Source::to_string).unwrap_or_default());
}
