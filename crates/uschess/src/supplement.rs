//! A member's ratings on one monthly list.

use ratings::Date;
use ratings::us_chess::Pool;
use serde_json::Value;

use crate::json::{Fields, FromJson};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supplement {
    /// The first of the month in which events use it. Next month's is published early.
    pub takes_effect: Date,
    ratings: [Option<u32>; 6],
}

impl Supplement {
    pub const fn rating(&self, pool: Pool) -> Option<u32> {
        self.ratings[pool as usize]
    }
}

impl FromJson for Supplement {
    fn from_json(json: &Value) -> Option<Self> {
        let rating = |pool: Pool| {
            let entry = json.list("ratings").iter().find(|entry| entry["source"] == pool.code())?;
            entry.count("rating").filter(|rating| *rating > 0)
        };
        let takes_effect = json.date("ratingSupplementDate")?;
        Some(Self { takes_effect, ratings: Pool::ALL.map(rating) })
    }
}
