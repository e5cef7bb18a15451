//! Whether an answer may be kept, and for how long it stays true.

use std::time::Duration;

use chrono::{Datelike, NaiveDateTime, NaiveTime};
use ratings::us_chess::calendar::MonthlyList;
use serde_json::Value;

use crate::{
    Affiliate, Award, EarnedNorm, Event, EventId, FromJson, Game, MaxRank, Member, Page, RankTable,
    Request, Route, SectionEntry, Standing, Supplement, TopList, TopListName,
};

/// For what changes whenever an event is rated.
const RECORD: Duration = Duration::from_mins(10);
const OFFICIAL: Duration = Duration::from_hours(4);
/// For what is the same for every visitor.
const COMMON: Duration = Duration::from_hours(24);
/// Corrections and rerates grow rarer as an event ages, so its results last this part of its age.
const PART_OF_AN_EVENTS_AGE: u32 = 8;
const YOUNGEST_RESULTS: Duration = Duration::from_hours(1);
const OLDEST_RESULTS: Duration = Duration::from_hours(28 * 24);

/// How an answer compares with what its route is known to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Right,
    /// The right list, with no row that can be read. A page can say so, but it is not worth keeping.
    Doubtful,
    Wrong,
}

impl Request {
    /// How long an answer that was fetched at this time, in UTC, may be reused.
    pub fn lifetime(&self, fetched: NaiveDateTime) -> Duration {
        match self {
            Self::Route(Route::Event(event)) => of_results(*event, fetched),
            Self::Route(Route::Section(key) | Route::Standings(key, _)) => {
                of_results(key.event, fetched)
            }
            Self::Route(Route::Member(_)) | Self::Supplements(..) | Self::MemberTopLists(..) => {
                within_the_list(OFFICIAL, fetched)
            }
            Self::MaxRanks | Self::RankTable(..) | Self::TopList(_) => {
                within_the_list(COMMON, fetched)
            }
            Self::TopLists | Self::Affiliates { .. } | Self::Affiliate(_) => COMMON,
            Self::Route(route) => route.lifetime(),
            Self::FilteredGames(..)
            | Self::SectionsSince(..)
            | Self::Awards(..)
            | Self::AffiliateEvents(..) => RECORD,
        }
    }

    /// A maintenance notice can come as JSON with status 200.
    pub fn fit(&self, answer: &Value) -> Fit {
        match self {
            Self::Route(Route::Member(_)) => one::<Member>(answer),
            Self::Route(Route::Search { .. }) => list::<Member>(answer),
            Self::Route(Route::Sections(..)) | Self::SectionsSince(..) => {
                list::<SectionEntry>(answer)
            }
            Self::Route(Route::Games(..)) | Self::FilteredGames(..) => list::<Game>(answer),
            Self::Route(Route::MemberEvents(..) | Route::Events(..))
            | Self::AffiliateEvents(..) => list::<Event>(answer),
            Self::Route(Route::Norms(_)) => list::<EarnedNorm>(answer),
            Self::Route(Route::Event(_)) => one::<Event>(answer),
            Self::Route(Route::Section(_)) => section(answer),
            Self::Route(Route::Standings(..)) => list::<Standing>(answer),
            Self::Supplements(..) => list::<Supplement>(answer),
            Self::Awards(..) => list::<Award>(answer),
            Self::MemberTopLists(..) => list::<TopList>(answer),
            Self::MaxRanks => one::<Vec<MaxRank>>(answer),
            Self::RankTable(..) => one::<RankTable>(answer),
            Self::TopLists => list::<TopListName>(answer),
            Self::TopList(_) => one::<TopList>(answer),
            Self::Affiliates { .. } => list::<Affiliate>(answer),
            Self::Affiliate(_) => one::<Affiliate>(answer),
        }
    }
}

fn of_results(event: EventId, fetched: NaiveDateTime) -> Duration {
    let ended = event.end_date().map(|date| date.and_time(NaiveTime::MIN));
    let age = ended.and_then(|ended| (fetched - ended).to_std().ok()).unwrap_or_default();
    (age / PART_OF_AN_EVENTS_AGE).clamp(YOUNGEST_RESULTS, OLDEST_RESULTS)
}

/// `usual`, cut short by the next monthly list. The hour of the 1st at which the service changes
/// lists is not known, so nothing fetched on that day is trusted for long.
fn within_the_list(usual: Duration, fetched: NaiveDateTime) -> Duration {
    if fetched.day() == 1 {
        return RECORD;
    }
    let next = MonthlyList::after(fetched.date());
    let left = next.map(|list| list.takes_effect.and_time(NaiveTime::MIN) - fetched);
    left.and_then(|left| left.to_std().ok()).map_or(RECORD, |left| left.min(usual))
}

fn one<T: FromJson>(answer: &Value) -> Fit {
    if T::from_json(answer).is_some() { Fit::Right } else { Fit::Wrong }
}

fn list<T: FromJson>(answer: &Value) -> Fit {
    match Page::<T>::from_json(answer) {
        None => Fit::Wrong,
        Some(page) if page.items.is_empty() && page.unreadable > 0 => Fit::Doubtful,
        Some(_) => Fit::Right,
    }
}

/// Its reader can do without every field, so it would take any object.
fn section(answer: &Value) -> Fit {
    let has = |field: &&str| !answer[field].is_null();
    if ["number", "roundCount", "ratingSystem"].iter().any(has) { Fit::Right } else { Fit::Wrong }
}
