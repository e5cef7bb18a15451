//! Where and when a game was played, from its tags.

use chrono::{Datelike, NaiveTime};
use ratings::Date;

use super::scan::{self, Scanned};
use crate::game::DAY;
use crate::sheet::RoughDate;
use crate::{Site, Time};

const LICHESS: &str = "https://lichess.org/";
const YEARS: std::ops::Range<u16> = 1400..3000;

pub struct Origin<'a> {
    pub site: Site,
    /// The game's own page on that site, or where it was relayed.
    pub page: Option<&'a str>,
}

/// The ID in the address of a game played on Lichess.
pub fn lichess_id(link: &str) -> Option<&str> {
    let mut parts = link.strip_prefix(LICHESS)?.split(['/', '#', '?']);
    let id = parts.next().filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric()))?;
    // A player's own link has four more letters.
    id.get(..8).filter(|_| matches!(id.len(), 8 | 12))
}

/// Lichess also relays over-the-board games, which carry FIDE ratings.
fn is_relay(link: &str) -> bool {
    let parts = Vec::from_iter(link.strip_prefix(LICHESS).unwrap_or_default().split('/'));
    matches!(parts[..], ["study", _, _] | ["broadcast", _, _, _, _])
}

pub fn origin(found: &Scanned) -> Origin<'_> {
    let links = || {
        let tags = ["Link", "GameURL", "ChapterURL", "Site"].into_iter().map(|tag| found.tag(tag));
        tags.filter(|text| text.starts_with("https://"))
    };
    if let Some(link) = links().find(|link| lichess_id(link).is_some()) {
        return Origin { site: Site::Lichess, page: Some(link) };
    }
    if found.tag("Site").eq_ignore_ascii_case("chess.com") {
        let page = links().find(|link| link.contains(|c: char| c.is_ascii_digit()));
        return Origin { site: Site::ChessCom, page };
    }
    Origin { site: Site::Elsewhere, page: links().find(|link| is_relay(link)) }
}

/// A date as a tag gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Written {
    Day(Date),
    Rough(RoughDate),
}

fn written(text: &str) -> Option<Written> {
    year_first(text).or_else(|| as_people_write(text))
}

/// `14.03.2026`, `March 5, 2026` or `20260309`. Where day and month could be swapped, only the
/// year is known.
fn as_people_write(text: &str) -> Option<Written> {
    const FORMATS: [&str; 5] = ["%d/%m/%Y", "%m/%d/%Y", "%B %d %Y", "%d %B %Y", "%Y%m%d"];
    let text = text.replace(['.', '-'], "/").replace(',', "");
    let dates = FORMATS.iter().filter_map(|format| Date::parse_from_str(&text, format).ok());
    let mut dates = dates.filter(|date| YEARS.contains(&(date.year() as u16)));
    let first = dates.next()?;
    let only_the_year = Written::Rough(RoughDate { year: first.year() as u16, month: None });
    Some(if dates.all(|other| other == first) { Written::Day(first) } else { only_the_year })
}

/// `2026.01.31`, `2026.01.??` or `2026`.
fn year_first(text: &str) -> Option<Written> {
    let mut parts = text.split(['.', '-', '/']).map(|part| part.trim().parse::<u16>().ok());
    let year = parts.next()?.filter(|year| YEARS.contains(year))?;
    let month = parts.next().flatten().filter(|month| (1..=12).contains(month));
    let day = parts.next().flatten();
    let date =
        month.zip(day).and_then(|(m, d)| Date::from_ymd_opt(year.into(), m.into(), d.into()));
    let rough = RoughDate { year, month: month.map(|month| month as u8) };
    Some(date.map_or(Written::Rough(rough), Written::Day))
}

fn midnight(date: Date) -> i64 {
    date.and_time(NaiveTime::MIN).and_utc().timestamp()
}

impl Scanned {
    pub(crate) fn moment(&self, date: &str, time: &str) -> Option<i64> {
        let Written::Day(day) = written(self.tag(date))? else { return None };
        Some(midnight(day) + scan::seconds(self.tag(time))? as i64)
    }
}

#[derive(Default)]
pub struct When {
    pub time: Option<Time>,
    pub rough_date: Option<RoughDate>,
}

/// In a Lichess study, `UTCDate` and `UTCTime` are when the chapter was made. So away from the two
/// sites they count only where they agree with `Date`, and in a study never.
pub fn when(found: &Scanned, site: Site) -> When {
    let date = written(found.tag("Date"));
    let is_a_chapter = ["StudyName", "ChapterName"].iter().any(|tag| !found.tag(tag).is_empty())
        || found.tag("Site").contains("lichess.org/study/");
    let agrees = |start: &i64| match date {
        _ if site != Site::Elsewhere => true,
        _ if is_a_chapter => false,
        Some(Written::Day(day)) => (start.div_euclid(DAY) - midnight(day) / DAY).abs() <= 1,
        other => other.is_none(),
    };
    if let Some(start) = found.moment("UTCDate", "UTCTime").filter(agrees) {
        let end = found.moment("EndDate", "EndTime").filter(|_| site == Site::ChessCom);
        return When { time: Time::exact(start, end.unwrap_or(start)), rough_date: None };
    }
    // An event can run for weeks from its first day.
    let month_of_the_event = || match written(found.tag("EventDate"))? {
        Written::Day(day) => Some(Written::Rough(RoughDate {
            year: day.year() as u16,
            month: Some(day.month() as u8),
        })),
        rough => Some(rough),
    };
    match date.or_else(|| written(found.tag("UTCDate"))).or_else(month_of_the_event) {
        Some(Written::Day(day)) => When { time: Some(Time::Day(midnight(day))), rough_date: None },
        Some(Written::Rough(rough)) => When { time: None, rough_date: Some(rough) },
        None => When::default(),
    }
}
