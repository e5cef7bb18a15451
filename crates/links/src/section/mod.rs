//! A rated event and its sections: `/event/ID` and `/event/ID/N`.

mod params;
mod players;
mod why;

pub use params::*;
pub use players::{PlayerChoice, chosen_player, player_choices};
pub use why::{GameShare, Why};
