//! The sections that a member has played in, with what each did to their ratings.

use ratings::Date;
use ratings::us_chess::Pool;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::SectionKey;
use crate::json::{Fields, FromJson};

/// A rating as US Chess publishes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    /// The whole number that US Chess displays. It is not always `exact` rounded: 1179.5 is 1179.
    pub shown: u32,
    pub exact: f64,
}

impl Published {
    pub fn whole(shown: u32) -> Self {
        Self { shown, exact: shown.into() }
    }

    fn read(json: &Value, field: &str) -> Option<Self> {
        let shown = json.count(field).filter(|shown| *shown > 0)?;
        // Old records have a decimal of 0 beside a real rating.
        let exact = json[format!("{field}Decimal")].as_f64().filter(|exact| *exact > 0.0);
        Some(Self { shown, exact: exact.unwrap_or(shown.into()) })
    }
}

/// One rating before and after a section.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingRecord {
    pub pool: Pool,
    /// `None` for an unrated entrant.
    pub before: Option<Published>,
    pub after: Published,
    /// `None` once established.
    pub games_after: Option<u32>,
}

impl RatingRecord {
    /// The change in the displayed rating.
    pub fn change(self) -> Option<i64> {
        self.before.map(|before| i64::from(self.after.shown) - i64::from(before.shown))
    }
}

impl FromJson for RatingRecord {
    fn from_json(json: &Value) -> Option<Self> {
        Some(Self {
            pool: Pool::from_code(json.text("ratingSource").or(json.text("ratingSystem"))?)?,
            before: Published::read(json, "preRating"),
            after: Published::read(json, "postRating")?,
            games_after: json.count("postProvisionalGameCount"),
        })
    }
}

/// How a section or game was rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum System {
    Single(Pool),
    /// Regular and Quick.
    Dual,
    /// An adjustment for a foreign event, or a code that is not known.
    Other,
}

impl System {
    pub(crate) fn read(json: &Value) -> Self {
        match json.text("ratingSystem") {
            Some("D") => Self::Dual,
            code => code.and_then(Pool::from_code).map_or(Self::Other, Self::Single),
        }
    }

    pub fn counts_in(self, pool: Pool) -> bool {
        self == Self::Single(pool)
            || (self == Self::Dual && matches!(pool, Pool::Regular | Pool::Quick))
    }
}

/// A member's entry in one rated section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SectionEntry {
    pub key: SectionKey,
    pub event_name: String,
    pub section_name: String,
    /// The last day.
    #[serde(with = "crate::day")]
    pub date: Date,
    pub system: System,
    pub records: Vec<RatingRecord>,
}

impl SectionEntry {
    pub fn record(&self, pool: Pool) -> Option<RatingRecord> {
        self.records.iter().copied().find(|record| record.pool == pool)
    }
}

impl FromJson for SectionEntry {
    fn from_json(json: &Value) -> Option<Self> {
        let event = &json["event"];
        let number = json.count("sectionNumber")?.try_into().ok()?;
        let key = SectionKey { event: event.parsed("id")?, number };
        Some(Self {
            key,
            event_name: event.string("name"),
            section_name: json.string("sectionName"),
            date: json.date("endDate").or(event.date("endDate")).or(key.event.end_date())?,
            system: System::read(json),
            records: json
                .list("ratingRecords")
                .iter()
                .filter_map(RatingRecord::from_json)
                .collect(),
        })
    }
}

/// The sections that were rated in `pool`, oldest first. Sections that ended on one day are put in
/// the order in which each one's rating leads into the next.
pub fn in_rating_order(
    sections: &[SectionEntry],
    pool: Pool,
) -> Vec<(&SectionEntry, RatingRecord)> {
    let mut rated: Vec<_> = sections.iter().filter_map(|s| Some((s, s.record(pool)?))).collect();
    rated.sort_by_key(|(section, _)| (section.date, section.key));
    rated.dedup_by_key(|(section, _)| section.key);
    let mut latest: Option<Published> = None;
    for day in rated.chunk_by_mut(|(a, _), (b, _)| a.date == b.date) {
        for at in 0..day.len() {
            let rest = &day[at..];
            let follows = rest.iter().position(|(_, record)| record.before == latest);
            let opens = || {
                rest.iter()
                    .position(|(_, one)| rest.iter().all(|(_, r)| Some(r.after) != one.before))
            };
            let next = follows.or_else(opens).unwrap_or(0);
            day[at..=at + next].rotate_right(1);
            latest = Some(day[at].1.after);
        }
    }
    rated
}
