//! The US Chess estimator: `/us-chess`.

mod chain;
mod form;
mod lookup;
mod params;

pub use chain::{Chain, Stage};
pub use form::{EventInputs, Inputs, Reading, pool, read, rules};
pub use lookup::{LookedUp, address_for, address_of_event, source_in_words};
pub use params::*;
