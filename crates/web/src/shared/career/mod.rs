//! A member's record, as every page about players loads and shows it.

mod at_the_time;
mod cells;
mod filters;
mod loads;
mod member;

pub use at_the_time::RatingsAtTheTime;
pub use cells::{color_cell, event_cell, person_cell};
pub use filters::{filters, use_lens};
pub use loads::CareerLoads;
pub use member::{Found, look_up, once_found};
