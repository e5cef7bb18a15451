//! The one report, whatever the games' source.

use std::collections::BTreeMap;

use ratings::Record;
use serde::{Deserialize, Serialize};

pub use crate::group::{GAP_BANDS, Group, HOURS_A_BLOCK};
use crate::seen::Seen;
use crate::{LeftOut, Pace, Site, findings};

/// A rating line is thinned to about this many points.
const MOST_POINTS: usize = 100;

/// A rating over time, on one site at one speed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingLine {
    pub site: Site,
    pub pace: Pace,
    pub owner: String,
    pub games: usize,
    /// Days since 1970, and ratings. The first and last are those of the first and last game.
    pub points: Vec<(i64, i32)>,
}

impl RatingLine {
    /// The first rating and the last.
    pub fn ends(&self) -> Option<(i32, i32)> {
        Some((self.points.first()?.1, self.points.last()?.1))
    }
}

/// Every row, finding and rating line for the games that pass a filter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// `read` is `counted` plus all that are `left_out`. Filters change none of the three.
    pub read: usize,
    pub counted: usize,
    pub left_out: Vec<(LeftOut, usize)>,
    /// The players in files, with their game counts, and the one reported on.
    pub names: Vec<(String, usize)>,
    pub player: String,
    /// The rows that have games, in the order of [`Group`].
    pub rows: Vec<(Group, Record)>,
    /// The rows that beat luck, strongest first, and how many rows were tested.
    pub findings: Vec<Group>,
    pub tested: usize,
    /// Most played first.
    pub ratings: Vec<RatingLine>,
}

impl Report {
    pub fn record(&self, group: &Group) -> Record {
        self.rows
            .iter()
            .find(|(row, _)| row == group)
            .map(|(_, record)| *record)
            .unwrap_or_default()
    }
}

/// `games` come oldest first. `owner` names a source.
pub(crate) fn build(games: &[&Seen], owner: impl Fn(u32) -> String) -> Report {
    let mut rows: BTreeMap<Group, Record> = BTreeMap::new();
    let mut lines: BTreeMap<(Site, Pace, u32), Vec<(i64, i32)>> = BTreeMap::new();
    for seen in games {
        let expected = seen.expected();
        Group::all_of(seen)
            .for_each(|group| rows.entry(group).or_default().add(seen.outcome, expected));
        if let Some(point) = seen.day.zip(seen.listed_rating) {
            lines.entry((seen.site, seen.pace, seen.source)).or_default().push(point);
        }
    }
    let line = |((site, pace, source), all): ((Site, Pace, u32), Vec<(i64, i32)>)| {
        let days: Vec<_> =
            all.chunk_by(|a, b| a.0 == b.0).filter_map(|day| day.last().copied()).collect();
        let thinned = days.chunks(days.len().div_ceil(MOST_POINTS)).filter_map(|run| run.last());
        let mut points: Vec<_> = all.first().into_iter().chain(thinned).copied().collect();
        points.dedup();
        RatingLine { site, pace, owner: owner(source), games: all.len(), points }
    };
    let mut ratings: Vec<RatingLine> = lines.into_iter().map(line).collect();
    ratings.sort_by_key(|line| std::cmp::Reverse(line.games));
    let (findings, tested) = findings::find(games, &rows);
    Report { rows: rows.into_iter().collect(), findings, tested, ratings, ..Report::default() }
}
