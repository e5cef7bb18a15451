//! A member's record, as a player's page and a comparison both load and show it.

mod at_the_time;
mod cells;
mod filters;
mod loads;

pub use at_the_time::RatingsAtTheTime;
pub use cells::{color_cell, event_cell, person_cell};
pub use filters::{filters, use_scope};
pub use loads::{CareerLoads, look_up};
