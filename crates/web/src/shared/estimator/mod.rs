//! The US Chess estimator's player and opponents, which an event with no field uses too.

mod lookup;
mod others;
mod player;

pub use lookup::Estimator;
pub use others::OthersReader;
pub use player::{floor_and_history, player_fields};
