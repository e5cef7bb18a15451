//! A section's standings, kept for the ratings in them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uschess::{List, MemberId, Paging, SectionEntry, SectionKey, Standing};

use crate::Moment;

/// If asking afresh did not settle a difference, it is not worth another call for this long.
const BETWEEN_FRESH_READS: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptStandings {
    pub list: List<Standing>,
    /// When it was last asked for afresh.
    pub afresh: Option<Moment>,
}

impl KeptStandings {
    pub fn key(SectionKey { event, number }: SectionKey) -> String {
        format!("{event}/{number}")
    }

    /// The page to ask for next. There is none once all of `members` have been seen.
    pub fn next_page(&self, members: &[MemberId]) -> Option<Paging> {
        let is_missing = |id: &MemberId| self.list.items.iter().all(|row| row.member != Some(*id));
        self.list.next.filter(|_| members.iter().any(is_missing))
    }

    /// Whether it gives `member` another rating than their own list does, as after a rerate.
    pub fn is_outdated_by(&self, member: MemberId, listed: &SectionEntry, now: Moment) -> bool {
        let agrees = |row: &Standing| {
            let mut records = listed.records.iter();
            records.all(|own| {
                row.record(own.pool).is_none_or(|other| other.after.shown == own.after.shown)
            })
        };
        let mut rows = self.list.items.iter().filter(|row| row.member == Some(member)).peekable();
        let disagrees = rows.peek().is_some() && !rows.any(agrees);
        disagrees && !self.afresh.is_some_and(|read| read.is_within(BETWEEN_FRESH_READS, now))
    }
}
