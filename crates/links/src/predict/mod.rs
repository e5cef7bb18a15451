//! The Tournament Predictor: `/predict`.

pub mod changes;
pub mod clubs;
pub mod entrants;
pub mod field;
mod form;
pub mod lookup;
mod params;
pub mod pasting;
pub mod play_up;
mod replay;
pub mod rounds;
mod setup;

pub use form::{PoolField, Reading, read, show_section};
pub use params::*;
pub use replay::replay_address;
pub use setup::{Person, Setup};
