//! The FIDE estimator: `/fide`.

mod form;
pub mod lookup;
mod month;
mod params;

pub use form::{EventInputs, Inputs, Reading, Subject, list, read};
pub use month::{Month, Outcome};
pub use params::*;
