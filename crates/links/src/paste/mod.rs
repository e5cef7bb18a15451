//! `/paste`: takes anything, says what it is, and offers where it can go.

mod onward;
mod params;
mod reading;

pub use onward::{Destination, destinations};
pub use params::*;
pub use reading::Reading;
