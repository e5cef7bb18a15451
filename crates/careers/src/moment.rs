//! When something was learned.

use std::time::Duration;

use ratings::Date;
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub const fn before(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(span.as_millis() as u64))
    }

    pub const fn age_at(self, now: Self) -> Duration {
        Duration::from_millis(now.0.saturating_sub(self.0))
    }

    /// A moment that is ahead of `now`, as after a clock is put back, is not recent.
    pub fn is_within(self, span: Duration, now: Self) -> bool {
        self <= now && self.age_at(now) < span
    }

    /// In UTC.
    pub(crate) fn day(self) -> Date {
        let time = chrono::DateTime::from_timestamp_millis(self.0 as i64);
        time.unwrap_or_default().date_naive()
    }
}
