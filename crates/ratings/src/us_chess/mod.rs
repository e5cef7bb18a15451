//! The US Chess rating system and title norms.
//!
//! Follows Glickman and Doan, *The US Chess Rating System*, 26 July 2025. Not implemented: the
//! limits on match changes over 180 days and 3 years, and the adjustment for foreign FIDE events.

pub mod accuracy;
pub mod calendar;
mod estimate;
pub mod examples;
pub mod floor;
mod formula;
mod needs;
pub mod norm;
mod pool;
mod prior;
mod results;
pub mod section;
mod special;
pub mod start;

pub use estimate::{Estimate, Event, Game, GameWorking, OtherResults, Player, estimate};
pub use formula::{Bonus, Formula, NoBonus, Rules, Step, bonus_threshold};
pub use needs::{Need, needs};
pub use pool::{EventKind, Pool};
pub use prior::{
    ESTABLISHED_GAMES, History, Prior, SpecialReason, effective_games_cap, games_that_matter,
};
pub use special::performance;
