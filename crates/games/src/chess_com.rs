//! Chess.com's published-data API.

use std::borrow::Cow;

use chrono::{DateTime, Datelike};
use ratings::{Date, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::game::{first_flaw, plausible_rating, short_of_time};
use crate::pgn::{Scanner, is_engine};
use crate::{Ending, Game, LeftOut, Pace, Side, Site, Time, board};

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

#[derive(Deserialize)]
struct Archive<T> {
    games: Vec<T>,
}

#[derive(Deserialize)]
struct Raw<'a> {
    url: Option<String>,
    pgn: Option<String>,
    end_time: i64,
    start_time: Option<i64>,
    rated: Option<bool>,
    #[serde(borrow)]
    rules: Cow<'a, str>,
    time_class: Option<String>,
    initial_setup: Option<String>,
    white: RawSide,
    black: RawSide,
}

#[derive(Deserialize)]
struct RawSide {
    username: Option<String>,
    rating: Option<i64>,
    result: Option<String>,
}

/// The newest `most` games of a month that ended at or after `since`, and whether there were more.
/// `None` when the body has no list of games.
pub fn read_month(body: &[u8], since: i64, most: usize) -> Option<(Vec<Game>, bool)> {
    // Game by game only when one of them is malformed, since that scans the text twice.
    let one_by_one = || {
        let archive: Archive<&RawValue> = serde_json::from_slice(body).ok()?;
        Some(archive.games.iter().map(|raw| serde_json::from_str(raw.get()).ok()).collect())
    };
    let parsed = serde_json::from_slice::<Archive<Option<Raw<'_>>>>(body)
        .ok()
        .map(|all| all.games)
        .or_else(one_by_one)?;
    let mut recent =
        parsed.into_iter().rev().filter(|raw| raw.as_ref().is_none_or(|raw| raw.end_time >= since));
    let games = recent
        .by_ref()
        .take(most)
        .map(|raw| raw.map_or_else(|| Game::left_out(LeftOut::Unreadable), game))
        .collect();
    Some((games, recent.next().is_some()))
}

/// White's result and the ending. An unknown pair of codes is never taken for a draw.
fn result(white: &str, black: &str) -> Option<(Outcome, Ending)> {
    let lost = |code| match code {
        "checkmated" => Some(Ending::Checkmate),
        "resigned" => Some(Ending::Resignation),
        "timeout" => Some(Ending::Clock),
        "abandoned" => Some(Ending::Abandoned),
        "lose" => Some(Ending::Unrecorded),
        _ => None,
    };
    let drawn = |code| match code {
        "agreed" => Some(Ending::Agreement),
        "repetition" => Some(Ending::Repetition),
        "stalemate" => Some(Ending::Stalemate),
        "insufficient" => Some(Ending::NoMaterial),
        "50move" => Some(Ending::FiftyMoves),
        "timevsinsufficient" => Some(Ending::Clock),
        _ => None,
    };
    match (white, black) {
        ("win", code) => Some((Outcome::Win, lost(code)?)),
        (code, "win") => Some((Outcome::Loss, lost(code)?)),
        (code, same) => Some((Outcome::Draw, drawn(code).filter(|_| code == same)?)),
    }
}

fn game(raw: Raw<'_>) -> Game {
    let pgn = Scanner::default().single(raw.pgn.as_deref().unwrap_or_default());
    let pace = Pace::from_word(raw.time_class.as_deref().unwrap_or_default());
    let (result, ending) = raw
        .white
        .result
        .as_deref()
        .zip(raw.black.result.as_deref())
        .and_then(|(w, b)| result(w, b))
        .unzip();
    let side = |index: usize, side: RawSide| Side {
        name: side.username.unwrap_or_default(),
        rating: side.rating.and_then(plausible_rating),
        short_of_time: short_of_time(pgn.lowest_clock[index], pgn.base_seconds()),
    };
    let sides = [side(0, raw.white), side(1, raw.black)];
    let flaw = first_flaw(&[
        (raw.rules != "chess", LeftOut::Variant),
        (raw.initial_setup.as_deref().is_some_and(board::is_custom_start), LeftOut::CustomStart),
        (sides.iter().any(|side| is_engine(&side.name)), LeftOut::Computer),
        (raw.pgn.is_some() && pgn.plies < 2, LeftOut::Aborted),
    ]);
    Game {
        site: Site::ChessCom,
        url: raw.url.filter(|url| url.starts_with("https://")),
        sides,
        result,
        ending: ending.unwrap_or_default(),
        pace,
        rated: raw.rated,
        time: Time::exact(
            raw.start_time.or(pgn.moment("UTCDate", "UTCTime")).unwrap_or(raw.end_time),
            raw.end_time,
        ),
        opening: board::opening(&pgn.moves),
        flaw: flaw.into_iter().chain(pgn.flaw()).min(),
    }
}
