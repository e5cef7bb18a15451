//! My games: one player's running rating, with a field or without.

mod answer;
mod games;
mod next_round;
mod playing;
mod round;
mod typed;

pub use playing::tab as in_field;
pub use typed::tab as solo;
