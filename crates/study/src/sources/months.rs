//! The months of a Chess.com account that are still to be read.

use games::chess_com::Month;
use games::internal::DAY;

use super::months_before;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Every month that the account has, newest first.
    listed: Vec<Month>,
    /// In months. `None` for all time.
    period: Option<u32>,
    /// Games that ended before this are not wanted.
    pub since: i64,
    /// Newest first.
    pub left: Vec<Month>,
    pub total: usize,
    /// The month that the period has been moved back to end with.
    pub moved_to: Option<Month>,
}

impl Plan {
    pub fn new(listed: Vec<Month>, period: Option<u32>, now: i64) -> Self {
        let since = months_before(now, period).unwrap_or(0);
        let left = Vec::from_iter(listed.iter().copied().filter(|it| *it >= Month::around(since)));
        Self { listed, period, since, total: left.len(), left, moved_to: None }
    }

    /// For a period that had no games: takes as many months again, ending with the last one played
    /// before it. False when there is none, and after the first time.
    pub fn move_back(&mut self) -> bool {
        let is_before = |month: &&Month| **month <= Month::around(self.since + DAY);
        let last = self.listed.iter().find(is_before).copied();
        let Some(last) = last.filter(|_| self.period.is_some() && self.moved_to.is_none()) else {
            return false;
        };
        let others = self.period.map(|months| months.saturating_sub(1));
        let first = Month::around(months_before(last.middle(), others).unwrap_or(0));
        self.left = self.listed.iter().copied().filter(|it| (first..=last).contains(it)).collect();
        (self.total, self.since, self.moved_to) = (self.left.len(), 0, Some(last));
        true
    }

    pub fn mark_read(&mut self, month: Month) {
        self.left.retain(|other| *other != month);
    }

    /// Once the limit is filled with games that ended at `oldest` or later, earlier months are not
    /// wanted. True when there were some.
    pub fn drop_before(&mut self, oldest: i64) -> bool {
        let before = self.left.len();
        self.left.retain(|month| *month >= Month::around(oldest));
        self.left.len() < before
    }

    /// Whether a month can get no more games, so that a copy of it stays true. Chess.com's data
    /// can lag by a day, and its months don't end at midnight UTC.
    pub fn is_closed(month: Month, now: i64) -> bool {
        Month::around(now - 2 * DAY) > month
    }
}
