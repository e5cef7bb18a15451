//! The two lists that make a career.

use ratings::Date;
use ratings::us_chess::Pool;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uschess::{
    FromJson, Game, GameFilter, MemberId, Paging, RatingRecord, Request, Route, SectionEntry,
    SectionKey, card, in_rating_order,
};

use crate::{Moment, News};

/// A row of a member's list, which comes newest first.
pub trait Row:
    FromJson + Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// What the list is kept under.
    const NAME: &'static str;

    fn section(&self) -> SectionKey;
    fn date(&self) -> Date;
    fn request(member: MemberId, since: Option<Date>, paging: Paging) -> Request;

    /// Whether `rows` reach the latest rating in `pool`.
    fn holds_latest(_rows: &[Self], _pool: Pool) -> bool {
        true
    }

    /// Whether the ratings of `newer` carry on from those that were `kept`.
    fn joins(_kept: &[Self], _newer: &[Self]) -> bool {
        true
    }

    /// What is worth telling of the difference.
    fn news(_earlier: &[Self], _rows: &[Self], _found: Moment) -> Vec<News> {
        Vec::new()
    }
}

impl Row for Game {
    const NAME: &'static str = "games";

    fn section(&self) -> SectionKey {
        self.key
    }

    fn date(&self) -> Date {
        self.date
    }

    fn request(member: MemberId, since: Option<Date>, paging: Paging) -> Request {
        match since {
            None => Route::Games(member, paging).into(),
            Some(_) => {
                let filter = GameFilter { since, ..GameFilter::default() };
                Request::FilteredGames(member, filter, paging)
            }
        }
    }
}

impl Row for SectionEntry {
    const NAME: &'static str = "sections";

    fn section(&self) -> SectionKey {
        self.key
    }

    fn date(&self) -> Date {
        self.date
    }

    fn request(member: MemberId, since: Option<Date>, paging: Paging) -> Request {
        match since {
            None => Route::Sections(member, paging).into(),
            Some(date) => Request::SectionsSince(member, date, paging),
        }
    }

    fn holds_latest(rows: &[Self], pool: Pool) -> bool {
        card::holds_latest(rows, pool)
    }

    fn joins(kept: &[Self], newer: &[Self]) -> bool {
        Pool::ALL.into_iter().all(|pool| joins_in(pool, kept, newer))
    }

    fn news(earlier: &[Self], rows: &[Self], found: Moment) -> Vec<News> {
        News::between(earlier, rows, found)
    }
}

/// A rerate of an older event changes the rating that the oldest of `newer` starts from.
fn joins_in(pool: Pool, kept: &[SectionEntry], newer: &[SectionEntry]) -> bool {
    let Some(&(oldest, RatingRecord { before, .. })) = in_rating_order(newer, pool).first() else {
        return true;
    };
    let kept = in_rating_order(kept, pool);
    // Real chains have gaps, so a section that was seen before is held only to its own start.
    if let Some((_, known)) = kept.iter().find(|(section, _)| section.key == oldest.key) {
        return known.before == before;
    }
    let is_older = |section: &SectionEntry| newer.iter().all(|other| other.key != section.key);
    let last_older = kept.iter().rfind(|(section, _)| is_older(section));
    last_older.is_none_or(|(_, record)| Some(record.after) == before)
}
