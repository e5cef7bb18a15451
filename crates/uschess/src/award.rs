//! A member's titles and win milestones.

use ratings::Date;
use serde_json::Value;

use crate::json::{Fields, FromJson};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    /// As the service spells it: `WinCount`, or a title such as `FourthCategory`.
    pub kind: String,
    /// The wins that a milestone marks.
    pub wins: Option<u32>,
    pub date: Option<Date>,
}

impl FromJson for Award {
    fn from_json(json: &Value) -> Option<Self> {
        Some(Self {
            kind: json.text("type")?.to_owned(),
            wins: json.count("winCount"),
            date: json.date("date"),
        })
    }
}
