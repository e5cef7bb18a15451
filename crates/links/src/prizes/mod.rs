//! The prize splitter: `/prizes`. The predictor shares its prize list.

mod form;
mod offered;
mod params;
mod payouts;

pub use form::{Missing, Reading, read};
pub use offered::{Offered, Reader};
pub use params::*;
pub use payouts::{Payee, Payouts, Step};
