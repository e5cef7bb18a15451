//! The start of a member's list, as it is kept.

use std::time::Duration;

use chrono::{Datelike, Months};
use ratings::Date;
use serde::{Deserialize, Serialize};
use uschess::{Game, List, MemberId, SectionEntry};

use crate::{Moment, News, Row};

/// The proxy would give the same answer again for this long.
const JUST_CHECKED: Duration = Duration::from_mins(5);
/// An event can be reported this long after it ends.
const OVERLAP: Months = Months::new(3);
/// News stays this long after it is found, so that a reload does not lose it.
const NEWS_LASTS: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptList<T> {
    pub list: List<T>,
    /// When US Chess last said that this is the list.
    pub checked: Moment,
    /// When it was last found to differ.
    pub(crate) changed: Moment,
    /// When a rerate last had it read again from the start.
    pub(crate) reread: Moment,
    pub(crate) news: Vec<News>,
}

/// What a kept list is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Current,
    /// It stands, once what is new has been asked for.
    NeedsNewer,
    Outdated,
}

impl<T: Row> KeptList<T> {
    pub fn key(member: MemberId) -> String {
        format!("{}/{member}", T::NAME)
    }

    /// By its age alone.
    pub fn worth(&self, now: Moment) -> Worth {
        if self.checked.is_within(JUST_CHECKED, now) { Worth::Current } else { Worth::NeedsNewer }
    }

    /// Newest first.
    pub fn news(&self, now: Moment) -> Vec<News> {
        self.news.iter().filter(|news| news.found.is_within(NEWS_LASTS, now)).cloned().collect()
    }

    /// The day from which to ask again. It takes in the newest row, or a rerate of a player who has
    /// stopped playing would go unseen. It is the first of a month, so that visitors share the answer.
    pub(crate) fn overlap(&self) -> Date {
        let late = self.checked.day().checked_sub_months(OVERLAP).unwrap_or_default();
        let from = self.list.items.first().map_or(late, |newest| newest.date().min(late));
        from.with_day(1).unwrap_or(from)
    }
}

impl KeptList<Game> {
    /// Games change only with their sections, so a current list of those can spare a call.
    pub fn worth_beside(&self, sections: &KeptList<SectionEntry>, now: Moment) -> Worth {
        let since = self.overlap();
        let has_games = |section: &SectionEntry| {
            section.date < since || self.list.items.iter().any(|game| game.key == section.key)
        };
        if self.checked < sections.reread {
            Worth::Outdated
        } else if self.checked < sections.changed {
            Worth::NeedsNewer
        } else if sections.list.items.iter().all(has_games) {
            Worth::Current
        } else {
            self.worth(now)
        }
    }
}
