//! The US Chess estimator: `/us-chess`.

mod chain;
mod form;
mod lookup;
pub mod others;
mod params;

pub use chain::{Chain, Stage};
pub use form::{EventInputs, Inputs, Reading, pool, read, read_under, read_with, rules};
pub use lookup::{LookedUp, address_for, address_of_event, source_of};
pub use params::*;
