//! The one report, whatever the games' source.

use std::collections::BTreeMap;

use ratings::Record;
use serde::{Deserialize, Serialize};

use crate::collection::counted::Counted;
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
    /// Days since 1970, and ratings. From before the first game to after the last, as far as the
    /// source tells.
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

/// One rating: of an account at one speed, or of the player over the board.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pool {
    site: Site,
    pace: Pace,
    owner: String,
}

/// `games` come oldest first. `player` is the name for those that were played on neither site.
pub(crate) fn build(games: &[Counted<'_>], player: &str) -> Report {
    let mut rows: BTreeMap<Group, Record> = BTreeMap::new();
    let mut pools: BTreeMap<Pool, Vec<&Seen>> = BTreeMap::new();
    for Counted { seen, entry } in games {
        let expected = seen.expected();
        Group::all_of(seen)
            .for_each(|group| rows.entry(group).or_default().add(seen.outcome, expected));
        if seen.day.is_some() && seen.listed_rating.is_some() {
            let owner = match seen.site {
                Site::Elsewhere => player.to_owned(),
                _ => entry.game().sides[seen.color as usize].name.to_lowercase(),
            };
            pools.entry(Pool { site: seen.site, pace: seen.pace, owner }).or_default().push(seen);
        }
    }
    let mut ratings: Vec<RatingLine> =
        pools.into_iter().map(|(pool, games)| rating_line(pool, &games)).collect();
    ratings.sort_by_key(|line| std::cmp::Reverse(line.games));
    let seen: Vec<&Seen> = games.iter().map(|game| game.seen).collect();
    let (findings, tested) = findings::find(&seen, &rows);
    Report { rows: rows.into_iter().collect(), findings, tested, ratings, ..Report::default() }
}

fn rating_line(Pool { site, pace, owner }: Pool, games: &[&Seen]) -> RatingLine {
    let before = |seen: &&Seen| seen.day.zip(seen.listed_rating);
    let after = |seen: &&Seen| Some((seen.day?, seen.listed_rating? + seen.rating_change));
    let days = games.chunk_by(|a, b| a.day == b.day);
    let days: Vec<(i64, i32)> = days.filter_map(|day| after(day.last()?)).collect();
    let thinned = days.chunks(days.len().div_ceil(MOST_POINTS)).filter_map(|run| run.last());
    let mut points = Vec::from_iter(games.first().and_then(before));
    points.extend(thinned);
    points.dedup();
    RatingLine { site, pace, owner, games: games.len(), points }
}
