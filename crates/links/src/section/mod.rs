//! A rated event and its sections: `/event/ID` and `/event/ID/N`.

mod params;
mod players;

pub use params::*;
pub use players::{PlayerChoice, chosen_player, estimator, player_choices};
