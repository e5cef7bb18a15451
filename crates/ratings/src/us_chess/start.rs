//! The rating that an unrated player starts an event with.

use super::{Pool, Prior};
use crate::date::first_of;
use crate::{Date, Rating};

const DAYS_A_YEAR: f64 = 365.25;

/// A player's age on the event's last day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Age {
    Years(f64),
    /// An adult, birth date unknown.
    Adult,
    Unknown,
}

impl Age {
    pub fn between(birth: Date, date: Date) -> Self {
        Self::Years((date - birth).num_days() as f64 / DAYS_A_YEAR)
    }

    /// 50 a year from 3 to 26. An age under 3 is taken as a mistake in the data.
    pub fn rating(self) -> f64 {
        match self {
            Self::Years(years) if years >= 3.0 => 50.0 * years.min(26.0),
            Self::Adult => 1300.0,
            Self::Years(_) | Self::Unknown => 750.0,
        }
    }

    fn days_earlier(self, days: f64) -> Self {
        match self {
            Self::Years(years) => Self::Years(years - days / DAYS_A_YEAR),
            other => other,
        }
    }
}

/// The list that another rating comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Fide,
    /// The Chess Federation of Canada, for Canadian residents.
    Canadian,
    /// Another US Chess pool. `games` is `None` when established.
    UsChess {
        pool: Pool,
        games: Option<u32>,
    },
}

/// A rating that the player holds elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OtherRating {
    pub list: List,
    pub rating: Rating,
    pub date: Date,
}

impl OtherRating {
    /// On the US Chess scale, by the conversion in force on `date`.
    pub fn converted(self, date: Date) -> f64 {
        let rating = self.rating.get();
        let (offset, slope) = match (self.list, rating) {
            (List::UsChess { .. }, _) => (0.0, 1.0),
            (List::Fide, ..=2000.0) if date >= first_of(2024, 3) => (-1073.0, 1.5667),
            (List::Fide, ..=2000.0) => (180.0, 0.94),
            (List::Fide, _) => (20.0, 1.02),
            (List::Canadian, ..=1500.0) if date < first_of(2025, 1) => (-90.0, 1.0),
            (List::Canadian, _) if date < first_of(2025, 1) => (-240.0, 1.1),
            (List::Canadian, ..1150.0) => (-115.0, 0.815),
            (List::Canadian, ..1610.0) => (-650.0, 1.28),
            (List::Canadian, ..2000.0) => (-856.0, 1.41),
            (List::Canadian, _) => (-240.0, 1.1),
        };
        offset + slope * rating
    }

    /// G: how many games a fresh rating of this kind is worth in `into`.
    fn game_factor(self, into: Pool) -> u32 {
        match self.list {
            List::Fide if self.rating.get() > 2000.0 => 10,
            List::Fide | List::Canadian => 5,
            List::UsChess { pool, games } => {
                let most = match (pool, into) {
                    (Pool::Regular, _)
                    | (Pool::Quick, Pool::OnlineQuick)
                    | (Pool::Blitz, Pool::OnlineBlitz) => 10,
                    _ => 5,
                };
                games.map_or(most, |games| games.min(most))
            }
        }
    }

    /// W: the game factor, faded by the rating's age.
    pub fn weight(self, age: Age, into: Pool, date: Date) -> f64 {
        let days = (date - self.date).num_days().max(0) as f64;
        let lead = ((self.converted(date) - age.days_earlier(days).rating()) / 350.0).min(6.0);
        f64::from(self.game_factor(into)) * libm::exp(0.06 * (lead - 6.0) * days / DAYS_A_YEAR)
    }
}

/// The starting rating and game count in `into`, for an event ending on `date`: a blend of
/// `others`, or the age-based rating when there are none.
pub fn starting_point(age: Age, others: &[OtherRating], into: Pool, date: Date) -> Prior {
    let weight = |other: &OtherRating| other.weight(age, into, date);
    let total: f64 = others.iter().map(weight).sum();
    if total <= 0.0 {
        return Prior::new(Rating::clamped(age.rating()), Some(0));
    }
    let sum: f64 = others.iter().map(|other| weight(other) * other.converted(date)).sum();
    Prior::new(Rating::clamped((sum / total).round()), Some(total.min(10.0).ceil() as u32))
}
