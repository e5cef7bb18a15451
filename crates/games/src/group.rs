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
        let groups = [
            Some(Self::Overall),
            Some(Self::Pace(seen.site, seen.pace)),
            Some(Self::Color(seen.color)),
            seen.opening.map(|(family, _)| Self::Opening(seen.color, family.into(), None)),
            seen.opening.map(|(family, variation)| {
                Self::Opening(seen.color, family.into(), Some(variation.into()))
            }),
            gap_band(seen).map(Self::Gap),
            Some(Self::Ending(seen.outcome, seen.ending)),
            first_hour(seen).map(Self::Hours),
            weekday(seen).map(Self::Weekday),
            seen.after.map(Self::After),
            seen.short_of_time.map(Self::ShortOfTime),
        ];
        groups.into_iter().flatten()
    }

    /// Whether it is a row for this family and variation, with either color.
    #[doc(hidden)]
    pub fn is_named(&self, (family, variation): (&str, &str)) -> bool {
        let Self::Opening(_, own_family, own_variation) = self else { return false };
        own_family == family && own_variation.as_ref().is_none_or(|own| own == variation)
    }

    #[doc(hidden)]
    pub fn holds(&self, seen: &Seen) -> bool {
        match self {
            Self::Overall => true,
            Self::Pace(site, pace) => (*site, *pace) == (seen.site, seen.pace),
            Self::Color(color) => *color == seen.color,
            Self::Opening(color, ..) => {
                *color == seen.color && seen.opening.is_some_and(|name| self.is_named(name))
            }
            Self::Gap(band) => gap_band(seen) == Some(*band),
            Self::Ending(outcome, ending) => (*outcome, *ending) == (seen.outcome, seen.ending),
            Self::Hours(from) => first_hour(seen) == Some(*from),
            Self::Weekday(day) => weekday(seen) == Some(*day),
            Self::After(outcome) => seen.after == Some(*outcome),
            Self::ShortOfTime(is_short) => seen.short_of_time == Some(*is_short),
        }
    }
}

fn gap_band(seen: &Seen) -> Option<usize> {
    seen.ratings.map(|(own, other)| GAP_BANDS.partition_point(|from| *from <= other - own))
}

fn first_hour(seen: &Seen) -> Option<u8> {
    seen.hour.map(|hour| hour - hour % HOURS_A_BLOCK)
}

/// The first day of 1970 was a Thursday.
fn weekday(seen: &Seen) -> Option<u8> {
    seen.day.filter(|_| !seen.is_roughly_dated).map(|day| (day + 3).rem_euclid(7) as u8)
}
