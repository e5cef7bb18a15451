//! Which calls read an account, and which of them the browser's copies can spare.
//!
//! A copy is the site's own answer, so that a later release reads it with its own readers.

mod export;
mod months;

use chrono::{DateTime, Months};

pub use export::Export;
pub use months::Plan;

/// The moment so many calendar months before `seconds`. `None` for all time.
fn months_before(seconds: i64, months: Option<u32>) -> Option<i64> {
    let earlier = DateTime::from_timestamp(seconds, 0)?.checked_sub_months(Months::new(months?))?;
    Some(earlier.timestamp())
}
