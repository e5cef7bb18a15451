//! How much of a list a page needs.

use chrono::Days;
use ratings::Date;
use ratings::us_chess::Pool;
use uschess::{List, Member};

use crate::Row;

/// A game is dated by its event but may be listed by its section, which can end sooner.
const OUT_OF_ORDER: Days = Days::new(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// At least this many rows.
    Newest(usize),
    Since(Date),
    Whole,
}

impl Depth {
    pub fn back_to(since: Option<Date>) -> Self {
        since.map_or(Self::Whole, Self::Since)
    }

    /// Whether `list`, the start of a member's list, goes this far.
    pub fn is_reached<T: Row>(self, list: &List<T>) -> bool {
        match self {
            _ if list.next.is_none() => true,
            Self::Newest(rows) => list.items.len() >= rows,
            Self::Since(date) => goes_past(date, &list.items),
            Self::Whole => false,
        }
    }
}

/// The service sends the newest first but does not promise to, so the order is checked.
fn goes_past<T: Row>(date: Date, rows: &[T]) -> bool {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
    first.date() > last.date() && Some(last.date()) < date.checked_sub_days(OUT_OF_ORDER)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    pub depth: Depth,
    /// It also goes back to the latest section in each of these.
    pub latest_in: Vec<Pool>,
}

impl From<Depth> for Need {
    fn from(depth: Depth) -> Self {
        Self { depth, latest_in: Vec::new() }
    }
}

impl Need {
    /// Enough for the live rating in those of `pools` that `member` has an official one in.
    pub fn live(member: &Member, pools: &[Pool]) -> Self {
        let rated = pools.iter().copied().filter(|pool| member.official(*pool).is_some());
        Self { depth: Depth::Newest(1), latest_in: rated.collect() }
    }

    pub fn is_met<T: Row>(&self, list: &List<T>) -> bool {
        let has_latest = |pool: &Pool| list.next.is_none() || T::holds_latest(&list.items, *pool);
        self.depth.is_reached(list) && self.latest_in.iter().all(has_latest)
    }
}
