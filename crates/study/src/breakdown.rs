//! Which of a report's rows go in which table.

use games::internal::Seen;
use games::report::Group;
use ratings::Color;
use serde::{Deserialize, Serialize};

/// One table of scores. Its rows share out all the games, or all those of one color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breakdown {
    Colors,
    Speeds,
    Openings(Color),
    Gaps,
    Hours,
    Weekdays,
    AfterAGame,
    TimeTrouble,
}

impl Breakdown {
    /// Those that some games have no row in.
    pub(crate) const INCOMPLETE: [Self; 7] = [
        Self::Openings(Color::White),
        Self::Openings(Color::Black),
        Self::Gaps,
        Self::Hours,
        Self::Weekdays,
        Self::AfterAGame,
        Self::TimeTrouble,
    ];

    pub const fn of(group: &Group) -> Option<Self> {
        match group {
            Group::Overall | Group::Color(_) => Some(Self::Colors),
            Group::Pace(..) => Some(Self::Speeds),
            Group::Opening(color, _, None) => Some(Self::Openings(*color)),
            Group::Gap(_) => Some(Self::Gaps),
            Group::Hours(_) => Some(Self::Hours),
            Group::Weekday(_) => Some(Self::Weekdays),
            Group::After(_) => Some(Self::AfterAGame),
            Group::ShortOfTime(_) => Some(Self::TimeTrouble),
            Group::Opening(_, _, Some(_)) | Group::Ending(..) => None,
        }
    }

    /// Whether a game belongs in this table, and in none of the report's rows for it.
    pub(crate) fn misses(self, seen: &Seen) -> bool {
        match self {
            Self::Colors | Self::Speeds => false,
            Self::Openings(color) => seen.color == color && seen.opening.is_none(),
            Self::Gaps => seen.ratings.is_none(),
            Self::Hours => seen.hour.is_none(),
            Self::Weekdays => seen.day.is_none() || seen.is_roughly_dated,
            Self::AfterAGame => seen.after.is_none(),
            Self::TimeTrouble => seen.short_of_time.is_none(),
        }
    }
}
