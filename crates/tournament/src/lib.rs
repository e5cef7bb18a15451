//! Tournaments under US Chess rules. Players are indexes into one list. Nothing here reads a
//! clock, the network or a global random source.

mod attendance;
pub mod chart;
pub mod chess_roster;
pub mod clubs;
pub mod entries;
mod event;
pub mod field;
pub mod flyer;
pub mod forecast;
pub mod measured;
mod model;
pub mod paste;
pub mod person;
pub mod prizes;
mod random;
pub mod round_robin;
mod schedule;
mod simulate;
pub mod standings;
pub mod swiss;
pub mod table;
pub mod tiebreak;
mod turn;

pub use event::{Event, EventError, Format, MAX_PLAYERS, MAX_ROUNDS, Player, Slot};
pub use model::Model;
pub use simulate::{Path, if_ratings_hold};
pub use turn::{Turn, score};

/// What the app's own crates build on. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::forecast::messages::{Reply, Request};
    pub use crate::simulate::Simulator;
}
