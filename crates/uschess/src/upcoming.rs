//! Upcoming tournaments, as the proxy reports the US Chess listing.

use ratings::Date;
use serde_json::Value;

use crate::json::{Fields, FromJson};
use crate::route::Query;
use crate::{RouteError, State};

/// Longer than this, a listing is a weekly series rather than one event.
const LONGEST_EVENT_DAYS: i64 = 14;

/// One page of a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub keyword: Option<String>,
    pub state: Option<State>,
    /// A city or ZIP code, and the distance from it in miles.
    pub near: Option<(String, u32)>,
    /// From 0.
    pub page: u32,
}

impl Search {
    /// Reads the query of [`proxy_path`](Self::proxy_path).
    ///
    /// # Errors
    /// For any other parameter or value.
    pub fn parse(query: &str) -> Result<Self, RouteError> {
        let mut query = Query::new(query);
        let near = match query.text("near")? {
            Some(place) => Some((
                place,
                query.number("miles", 1..=3000)?.ok_or(RouteError::BadValue("miles"))?,
            )),
            None => None,
        };
        let (keyword, state) = (query.text("keyword")?, query.take("state", State::from_code)?);
        let page = query.number("page", 0..=200)?.unwrap_or(0);
        query.finish().map(|()| Self { keyword, state, near, page })
    }

    fn query(&self, [keyword, state, near, miles]: [&str; 4]) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.keyword.iter().map(|text| (keyword, text)));
        query.extend_pairs(self.state.map(|chosen| (state, chosen.code)));
        if let Some((place, distance)) = &self.near {
            query.append_pair(near, place).append_pair(miles, &distance.to_string());
        }
        query.append_pair("page", &self.page.to_string()).finish()
    }

    pub fn proxy_path(&self) -> String {
        format!("api/upcoming?{}", self.query(["keyword", "state", "near", "miles"]))
    }

    /// The same search in the listing's own parameters.
    pub fn listing_query(&self) -> String {
        self.query([
            "combine",
            "field_event_address_administrative_area",
            "field_geofield_proximity[source_configuration][origin_address]",
            "field_geofield_proximity[value]",
        ])
    }
}

/// One announcement. All of it is plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upcoming {
    pub name: String,
    pub url: String,
    pub place: String,
    pub organizer: String,
    pub summary: String,
    pub start: Date,
    pub end: Date,
}

impl FromJson for Upcoming {
    fn from_json(json: &Value) -> Option<Self> {
        let start = json.date("start")?;
        Some(Self {
            name: json.text("name")?.to_owned(),
            url: json
                .text("url")
                .filter(|url| url.starts_with("https://") || url.starts_with("http://"))?
                .to_owned(),
            place: json.string("place"),
            organizer: json.string("organizer"),
            summary: json.string("summary"),
            start,
            end: json.date("end").map_or(start, |end| end.max(start)),
        })
    }
}

impl Upcoming {
    /// It runs for more than two weeks, so it is taken to meet weekly.
    pub fn is_series(&self) -> bool {
        (self.end - self.start).num_days() > LONGEST_EVENT_DAYS
    }

    /// A series that has begun has no next date in the listing.
    pub fn is_under_way(&self, today: Date) -> bool {
        self.is_series() && self.start < today
    }

    /// An all-day iCalendar entry (RFC 5545). For a series it is the first day only.
    pub fn calendar_entry(&self, today: Date) -> String {
        let day = |date: Date| date.to_string().replace('-', "");
        let text = |text: &str| {
            text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n")
        };
        let last = if self.is_series() { self.start } else { self.end };
        let lines = [
            "BEGIN:VCALENDAR".to_owned(),
            "VERSION:2.0".to_owned(),
            "PRODID:-//Chess Stats//EN".to_owned(),
            "BEGIN:VEVENT".to_owned(),
            format!("UID:{}-{}", day(self.start), text(&self.url)),
            format!("DTSTAMP:{}T000000Z", day(today)),
            format!("DTSTART;VALUE=DATE:{}", day(self.start)),
            format!("DTEND;VALUE=DATE:{}", day(last.succ_opt().unwrap_or(last))),
            format!("SUMMARY:{}", text(&self.name)),
            format!("LOCATION:{}", text(&self.place)),
            format!("DESCRIPTION:{}", text(&format!("{}\n{}", self.summary, self.url))),
            format!("URL:{}", self.url),
            "END:VEVENT".to_owned(),
            "END:VCALENDAR".to_owned(),
        ];
        lines.iter().map(|line| folded(line)).collect()
    }
}

/// A line broken at 75 bytes, between characters, with no control characters.
fn folded(line: &str) -> String {
    let (mut folded, mut width) = (String::new(), 0);
    for c in line.chars().filter(|c| !c.is_control()) {
        if width + c.len_utf8() > 75 {
            folded.push_str("\r\n ");
            width = 1;
        }
        folded.push(c);
        width += c.len_utf8();
    }
    folded + "\r\n"
}

/// In date order, without finished events or repeats. Series that are under way come last.
pub fn in_order(events: &[Upcoming], today: Date) -> Vec<Upcoming> {
    let mut events: Vec<Upcoming> =
        events.iter().filter(|event| event.end >= today).cloned().collect();
    events.sort_by_cached_key(|event| {
        (event.is_under_way(today), event.start, event.name.clone(), event.place.clone())
    });
    events.dedup_by(|a, b| (a.start, &a.name, &a.place) == (b.start, &b.name, &b.place));
    events
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratings::parse_date;

    fn event(name: &str, start: &str, end: &str) -> Upcoming {
        let json = serde_json::json!({ "name": name, "url": "https://example.org/e", "start": start, "end": end });
        Upcoming::from_json(&json).unwrap()
    }

    #[test]
    fn finished_events_and_repeats_go_and_running_series_come_last() {
        let later = event("later", "2026-10-03", "2026-10-04");
        let list = [
            later.clone(),
            event("weekly", "2020-03-29", "2050-12-31"),
            event("over", "2026-09-19", "2026-09-19"),
            event("on now", "2026-09-19", "2026-09-20"),
            later,
        ];
        let names: Vec<String> = in_order(&list, parse_date("2026-09-20").unwrap())
            .into_iter()
            .map(|e| e.name)
            .collect();
        assert_eq!(names, ["on now", "later", "weekly"]);
    }

    #[test]
    fn a_name_cannot_break_out_of_its_calendar_line() {
        let name = format!("A, B; C\\\r\nEND:VEVENT {}", "♟".repeat(40));
        let entry = event(&name, "2026-12-30", "2026-12-31")
            .calendar_entry(parse_date("2026-12-25").unwrap());
        assert!(
            entry.contains("SUMMARY:A\\, B\\; C\\\\\\nEND:VEVENT ♟")
                && entry.contains("DTEND;VALUE=DATE:20270101\r\n")
        );
        assert_eq!(entry.lines().filter(|line| line.starts_with("END:VEVENT")).count(), 1);
        assert!(entry.lines().all(|line| line.len() <= 75));
    }
}
