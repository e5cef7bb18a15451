//! FIDE ratings and title norms, by the Handbook's rating regulations of March 2024 with their
//! amendments to October 2026, and its title regulations of January 2024.
//!
//! FIDE uses tables rather than the Elo curve, and everything here is counted in whole hundredths.

mod change;
pub mod examples;
mod first;
mod game;
mod k;
mod list;
pub mod norm;
mod performance;
mod rounding;
pub mod tables;

pub use change::{Change, Event, GameWorking, Need, NotRated, Period, change, needs};
pub use first::{First, FirstVerdict, first_rating, first_rating_needs};
pub use game::Game;
pub use k::{KFacts, KReason, k_factor};
pub use list::{Class, List, MINIMUM};
pub use performance::performance;

use crate::Date;
use crate::date::first_of;

/// Whether an event on `date` falls under the regulations implemented here.
pub fn rules_are_current(date: Date) -> bool {
    date >= first_of(2024, 3)
}
