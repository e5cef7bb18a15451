//! FIDE ratings and title norms, by the Handbook's rating regulations of March 2024 with their
//! amendments to October 2026, and its title regulations of January 2024.
//!
//! FIDE uses tables rather than the Elo curve, and everything here is counted in whole hundredths.

mod change;
pub mod examples;
mod first;
mod k;
pub mod norm;
pub mod tables;

pub use change::{Change, Event, GameWorking, Need, NotRated, Period, change, needs};
pub use first::{First, FirstVerdict, first_rating, first_rating_needs};
pub use k::{KFacts, KReason, k_factor};

use crate::date::first_of;
use crate::{Date, Outcome, Performance, Score, TimeControl};

/// No lower rating is published; a player who falls below it becomes unrated.
pub const MINIMUM: i32 = 1400;

/// Whether an event on `date` falls under the regulations implemented here.
pub fn rules_are_current(date: Date) -> bool {
    date >= first_of(2024, 3)
}

/// One of FIDE's three rating lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Standard,
    Rapid,
    Blitz,
}

/// How FIDE rates a time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    NotRated,
    Blitz,
    Rapid,
    /// With a limit, both players must be rated under it.
    Standard {
        under: Option<i32>,
    },
}

impl Class {
    pub fn of(control: TimeControl) -> Self {
        match control.total() {
            ..=3.0 => Self::NotRated,
            ..=10.0 => Self::Blitz,
            ..60.0 => Self::Rapid,
            _ if control.first_period_moves.is_some_and(|moves| moves < 30) => Self::NotRated,
            ..90.0 => Self::Standard { under: Some(1800) },
            ..120.0 => Self::Standard { under: Some(2400) },
            _ => Self::Standard { under: None },
        }
    }
}

/// A game, played or still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// `None` when unrated.
    pub opponent: Option<i32>,
    pub outcome: Option<Outcome>,
}

/// `numerator / denominator` to the nearest whole number, with halves away from zero.
const fn rounded(numerator: i64, denominator: i64) -> i32 {
    (numerator.signum() * ((2 * numerator.abs() + denominator) / (2 * denominator))) as i32
}

/// The opponents' average plus the table's difference for the score, each rounded as the title
/// rules do.
pub fn performance(opponents: &[i32], score: Score) -> Option<Performance> {
    let rating = average(opponents)? + tables::difference_for(score, opponents.len());
    Some(Performance::of(rating.into(), score, opponents.len()))
}

fn average(ratings: &[i32]) -> Option<i32> {
    (!ratings.is_empty())
        .then(|| rounded(ratings.iter().copied().map(i64::from).sum(), ratings.len() as i64))
}
