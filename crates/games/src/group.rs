//! The sets of games that a report has a row for.

use std::borrow::Cow;

use ratings::{Color, Outcome};
use serde::{Deserialize, Serialize};

use crate::seen::Seen;
use crate::{Ending, Pace, Site};

/// The opponent's rating minus the player's, at which each band after the first begins.
pub const GAP_BANDS: [i32; 6] = [-199, -99, -24, 25, 100, 200];
/// The length of each part of the day.
pub const HOURS_A_BLOCK: u8 = 4;

/// One row of the report: a set of games.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Group {
    Overall,
    Pace(Site, Pace),
    Color(Color),
    /// A family, and perhaps one of its variations.
    Opening(Color, Cow<'static, str>, Option<Cow<'static, str>>),
    /// The number of [`GAP_BANDS`] at or below the gap.
    Gap(usize),
    Ending(Outcome, Ending),
    /// The first local hour of the block.
    Hours(u8),
    /// From 0 for Monday.
    Weekday(u8),
    After(Outcome),
    ShortOfTime(bool),
}

impl Group {
    /// Every row that a game is in.
    #[doc(hidden)]
    pub fn all_of(seen: &Seen) -> impl Iterator<Item = Self> {
        let known_day = seen.day.filter(|_| !seen.is_roughly_dated);
        let groups = [
            Some(Self::Overall),
            Some(Self::Pace(seen.site, seen.pace)),
            Some(Self::Color(seen.color)),
            seen.opening.map(|(family, _)| Self::Opening(seen.color, family.into(), None)),
            seen.opening.map(|(family, variation)| {
                Self::Opening(seen.color, family.into(), Some(variation.into()))
            }),
            seen.ratings.map(|(own, other)| {
                Self::Gap(GAP_BANDS.partition_point(|from| *from <= other - own))
            }),
            Some(Self::Ending(seen.outcome, seen.ending)),
            seen.hour.map(|hour| Self::Hours(hour - hour % HOURS_A_BLOCK)),
            // The first day of 1970 was a Thursday.
            known_day.map(|day| Self::Weekday((day + 3).rem_euclid(7) as u8)),
            seen.after.map(Self::After),
            seen.short_of_time.map(Self::ShortOfTime),
        ];
        groups.into_iter().flatten()
    }

    #[doc(hidden)]
    pub fn holds(&self, seen: &Seen) -> bool {
        Self::all_of(seen).any(|group| group == *self)
    }
}
