//! Chess.com's published-data API.

pub(crate) mod archive;

use chrono::{DateTime, Datelike};
use ratings::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Game;
use crate::sheet::bare;

/// Only the most recent games are read.
pub const MAX_GAMES: usize = 5000;
/// The largest month.
pub const MAX_BYTES: usize = 100_000_000;

/// An archive. Its edges are not UTC midnights, so games are filtered by their own end time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Month(i32);

impl Month {
    /// The archive that may hold a game ending at `seconds`, or the one before it.
    pub fn around(seconds: i64) -> Self {
        let date = DateTime::from_timestamp(seconds.saturating_sub(86_400), 0).unwrap_or_default();
        Self(date.year() * 12 + date.month0() as i32)
    }

    /// Every month from this one to `last`, newest first.
    pub fn through(self, last: Self) -> Vec<Self> {
        (self.0.max(2005 * 12)..=last.0).rev().map(Self).collect()
    }

    pub fn first_day(self) -> Date {
        Date::from_ymd_opt(self.0.div_euclid(12), self.0.rem_euclid(12) as u32 + 1, 1)
            .unwrap_or_default()
    }

    /// A moment in the middle of the month.
    pub fn middle(self) -> i64 {
        self.first_day().and_time(chrono::NaiveTime::MIN).and_utc().timestamp() + 15 * 86_400
    }

    /// Under the player's path.
    pub fn path(self) -> String {
        format!("games/{}/{:02}", self.0 / 12, self.0 % 12 + 1)
    }
}

/// The months in an archives list, newest first. Only the dates are taken from its addresses.
pub fn read_archives(body: &[u8]) -> Option<Vec<Month>> {
    let month = |url: &Value| {
        let mut parts = url.as_str()?.rsplit('/').map(|part| part.parse::<u16>().ok());
        let (month, year) = (parts.next()?.filter(|m| (1..=12).contains(m))?, parts.next()??);
        Some(Month(i32::from(year) * 12 + i32::from(month) - 1))
    };
    let json: Value = serde_json::from_slice(body).ok()?;
    let mut months = json["archives"].as_array()?.iter().map(month).collect::<Option<Vec<_>>>()?;
    months.sort_by(|a, b| b.cmp(a));
    Some(months)
}

/// What is needed of a profile. `joined` is in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub closed: bool,
    pub joined: i64,
}

/// `None` when the body is not a profile.
pub fn read_profile(body: &[u8]) -> Option<Profile> {
    let json = serde_json::from_slice::<Value>(body).ok().filter(Value::is_object)?;
    let closed = json["status"].as_str().is_some_and(|status| status.starts_with("closed"));
    Some(Profile { closed, joined: json["joined"].as_i64().unwrap_or(0) })
}

/// The newest `most` games of a month that ended at or after `since`, and whether there were more.
/// `None` when the body has no list of games.
pub fn read_month(body: &[u8], since: i64, most: usize) -> Option<(Vec<Game>, bool)> {
    let month = archive::read_sheets(body, since, most)?;
    Some((bare(month.games), month.has_more))
}
