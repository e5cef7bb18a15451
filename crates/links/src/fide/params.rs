//! The FIDE estimator's own parameters.

use ratings::fide::List;
use ratings::{MAX_GAMES, Rating, RatingError};

use crate::calculator::own::{self, Own, PLAYED};
use crate::common::NAME;
use crate::param::{Choice, Keyboard, Param, Setting, choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Needs,
    Norms,
    Working,
}

const TABS: [Choice<Tab>; 4] = [
    choice("games", "My games", Tab::Games),
    choice("needs", "What I need", Tab::Needs),
    choice("norms", "Norms", Tab::Norms),
    choice("working", "Why", Tab::Working),
];
const LISTS: [Choice<List>; 3] = [
    choice("standard", "Standard", List::Standard),
    choice("rapid", "Rapid", List::Rapid),
    choice("blitz", "Blitz", List::Blitz),
];

pub const TAB: Setting<Tab> = Param::one_of("tab", &TABS).or(Tab::Games);
pub const LIST: Setting<List> = Param::one_of("list", &LISTS).or(List::Standard);
/// The calculators' `rating`, which here must be whole.
pub const RATING: Param<i32> =
    Param::read_by(own::RATING.key().name(), whole_rating).typed_on(Keyboard::Whole);
pub const K: Param<u32> = Param::count("k", 1..=100);
/// The form also refuses a year after the event's.
pub const BORN: Param<u32> = Param::count("#born", EARLIEST_BIRTH..=9999);
pub(super) const EARLIEST_BIRTH: u32 = 1900;
pub const EVER_2300: Setting<bool> = Param::flag("ever-2300");
pub const EVER_2400: Setting<bool> = Param::flag("ever-2400");
/// The month's games and their change, where they are given as totals.
pub const OTHER_GAMES: Setting<u32> = Param::count("other-games", 0..=500).or(0);
pub const OTHER_CHANGE: Setting<f64> = Param::number("other-change", -700.0..=700.0).or(0.0);
/// For a first rating, the rounds in the first event.
pub const FIRST: Param<u32> = Param::count("first", 0..=MAX_GAMES as u32);
pub const FEDERATION: Param<String> = Param::read_by("fed", federation);

pub const OWN: Own = Own {
    fields: &[PLAYED.key(), BORN.key(), FEDERATION.key(), EVER_2300.key(), EVER_2400.key()],
    name: NAME.key(),
};

fn whole_rating(text: &str) -> Result<i32, String> {
    match text.parse::<Rating>() {
        Ok(rating) if rating.get().fract() == 0.0 => Ok(rating.whole()),
        Ok(_) => Err("FIDE ratings are whole numbers.".to_owned()),
        Err(RatingError::NotANumber) => Err("Use digits only, like 1500.".to_owned()),
        Err(why) => Err(why.to_string()),
    }
}

fn federation(code: &str) -> Result<String, String> {
    if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        Ok(code.to_uppercase())
    } else {
        Err("A federation is three letters, like USA.".to_owned())
    }
}
