//! A counted game from its owner's side, and the filters on it.

use ratings::{Color, Date, Outcome, Record, elo};
use serde::{Deserialize, Serialize};

use crate::{Ending, Pace, Site};

/// Which of the counted games to report on. Days are counted from 1970, in local time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub pace: Option<Pace>,
    pub rated: Option<bool>,
    pub color: Option<Color>,
    pub from_day: Option<i64>,
    pub to_day: Option<i64>,
}

/// Where a counted game is in its collection, until that changes.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub(crate) source: u32,
    /// In its source.
    pub(crate) entry: usize,
    /// Among the counted games.
    pub(crate) seen: usize,
}

/// A counted game, for its owner.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub place: Place,
    pub site: Site,
    pub pace: Pace,
    pub rated: Option<bool>,
    pub color: Color,
    pub outcome: Outcome,
    pub ending: Ending,
    /// The family and the variation.
    pub opening: Option<(&'static str, &'static str)>,
    /// The owner's and the opponent's, before the game.
    pub ratings: Option<(i32, i32)>,
    /// The owner's, as the site gave it.
    pub listed_rating: Option<i32>,
    /// What the game added to that, where the site says so.
    pub rating_change: i32,
    pub day: Option<i64>,
    /// Only the month or the year is known, and `day` is its first.
    pub is_roughly_dated: bool,
    pub hour: Option<u8>,
    /// The result of the game just before, in the same sitting.
    pub after: Option<Outcome>,
    pub short_of_time: Option<bool>,
}

impl Seen {
    pub fn expected(&self) -> Option<f64> {
        self.ratings.map(|(own, other)| elo::expected(own.into(), other.into()))
    }

    pub fn passes(&self, filter: Filter) -> bool {
        filter.pace.is_none_or(|pace| pace == self.pace)
            && filter.rated.is_none_or(|rated| Some(rated) == self.rated)
            && filter.color.is_none_or(|color| color == self.color)
            && filter.from_day.is_none_or(|from| self.day.is_some_and(|day| day >= from))
            && filter.to_day.is_none_or(|to| self.day.is_some_and(|day| day <= to))
    }
}

pub fn record_of<'a>(games: impl IntoIterator<Item = &'a Seen>) -> Record {
    let mut record = Record::default();
    games.into_iter().for_each(|seen| record.add(seen.outcome, seen.expected()));
    record
}

/// A day counted from 1970, as a date.
pub fn date_of(day: i64) -> Option<Date> {
    Date::from_epoch_days(day.try_into().ok()?)
}
