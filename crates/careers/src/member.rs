//! A member's profile, from a search or an earlier visit.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uschess::{Member, MemberId};

use crate::Moment;

/// A profile changes with the monthly list, and with a renewal.
const LASTS: Duration = Duration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptMember {
    pub member: Member,
    pub checked: Moment,
}

impl KeptMember {
    pub fn key(member: MemberId) -> String {
        format!("member/{member}")
    }

    /// Whether it is too new to be worth a call.
    pub fn is_current(&self, now: Moment) -> bool {
        self.checked.is_within(LASTS, now)
    }
}
