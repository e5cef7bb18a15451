//! The positions that games pass through early on, and which of them cost most.

use games::internal::{Counted, FEWEST_GAMES, LuckTest, PositionKey, Sought, record_of};
use games::report::{Group, Report};
use ratings::{Color, Record, Tally};
use serde::{Deserialize, Serialize};

use super::Walk;
use crate::points_over_expected;

pub(super) const MOST_LINES: usize = 4;
/// One move is too broad to be a line.
const FEWEST_PLIES: usize = 2;
const FEWEST_COSTLY_GAMES: usize = 5;
const LEAST_COST: f64 = 1.5;

/// A position, by one way to reach it, and the games that reached it by any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The player's.
    pub color: Color,
    pub moves: Vec<String>,
    pub opening: Option<String>,
    pub record: Record,
    pub is_beyond_luck: bool,
}

impl Line {
    /// `games` are all of `color`.
    pub(super) fn of(walk: Walk, color: Color, games: &[Counted<'_>]) -> Self {
        let sought = Sought::new(&walk.position);
        let reached = games.iter().filter(|game| game.moves().plies_to(sought).is_some());
        Self {
            color,
            moves: walk.moves,
            opening: walk.opening.map(str::to_owned),
            record: record_of(reached.map(|game| game.seen)),
            is_beyond_luck: false,
        }
    }

    pub(super) fn is_costly(&self) -> bool {
        self.cost() >= LEAST_COST
    }

    fn cost(&self) -> f64 {
        -points_over_expected(self.record).unwrap_or(0.0)
    }
}

/// Puts lines to the report's test for findings, as so many more rows. A line passes only in a
/// report that has a finding, so that lines give no player a false alarm that the rows don't.
#[derive(Clone, Copy, Debug, Default)]
pub struct Judge {
    overall: Tally,
    rows_tested: usize,
    has_findings: bool,
}

impl Judge {
    pub fn of(report: &Report) -> Self {
        let overall = report.record(&Group::Overall).all;
        Self { overall, rows_tested: report.tested, has_findings: !report.findings.is_empty() }
    }

    fn passes(self, record: Record, lines_tested: usize) -> bool {
        self.has_findings
            && LuckTest::new(self.overall, self.rows_tested + lines_tested).is_passed_by(record)
    }
}

/// A game's first time in a position.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub position: PositionKey,
    /// Its place among the games, oldest first.
    pub game: u32,
    pub plies: u8,
}

/// Every early position of some games of one color.
pub(super) struct Survey<'a> {
    pub games: &'a [Counted<'a>],
    pub color: Color,
    visits: Vec<Visit>,
}

impl<'a> Survey<'a> {
    pub fn of(games: &'a [Counted<'a>], color: Color) -> Self {
        let count = games.iter().map(|game| game.moves().early().len()).sum();
        let mut visits = Vec::with_capacity(count);
        for (index, game) in (0..).zip(games) {
            let early = (1..).zip(game.moves().early());
            visits.extend(early.map(|(plies, key)| Visit { position: *key, game: index, plies }));
        }
        visits.sort_unstable_by_key(|visit| (visit.position, visit.game, visit.plies));
        visits.dedup_by_key(|visit| (visit.position, visit.game));
        Self { games, color, visits }
    }

    /// The visits to each position that two games or more reached, oldest first.
    pub fn positions(&self) -> impl Iterator<Item = &[Visit]> {
        self.visits.chunk_by(|a, b| a.position == b.position).filter(|visits| visits.len() > 1)
    }

    pub fn game(&self, visit: &Visit) -> Counted<'a> {
        self.games[visit.game as usize]
    }

    /// The position of `visits`, by the moves of the newest game that took no detour to it.
    pub fn line(&self, visits: &[Visit]) -> Option<Line> {
        let visit = visits.iter().rev().min_by_key(|visit| visit.plies)?;
        let walk = Walk::through(self.game(visit).moves().text(), visit.plies.into());
        Some(Line::of(walk, self.color, self.games))
    }

    /// The positions that cost most for how often they come, costliest first. Going by the points
    /// alone would always name the first move. None shares most of its games with another, and
    /// each is one that `is_wanted`.
    pub fn costliest(&self, judge: Judge, is_wanted: impl Fn(&[Visit]) -> bool) -> Vec<Line> {
        let surplus = |game: &Counted<'_>| {
            game.seen.expected().map(|expected| game.seen.outcome.score().points() - expected)
        };
        let surpluses: Vec<Option<f64>> = self.games.iter().map(surplus).collect();
        let mut suspects = Vec::new();
        let mut tested = 0;
        for visits in self.positions().filter(|visits| visits.len() >= FEWEST_COSTLY_GAMES) {
            let known = || visits.iter().filter_map(|visit| surpluses[visit.game as usize]);
            let (cost, games) = (-known().sum::<f64>(), known().count());
            tested += usize::from(games >= FEWEST_GAMES as usize);
            let is_costly = games >= FEWEST_COSTLY_GAMES && cost >= LEAST_COST;
            if is_costly && depth(visits) >= FEWEST_PLIES && is_wanted(visits) {
                suspects.push(Suspect { visits, weight: cost / (games as f64).sqrt() });
            }
        }
        suspects.sort_by(|a, b| {
            b.weight.total_cmp(&a.weight).then(depth(a.visits).cmp(&depth(b.visits)))
        });

        let chosen = apart(suspects.into_iter().map(|suspect| suspect.visits));
        let lines = chosen.into_iter().filter_map(|visits| self.line(visits));
        let judged =
            |line: Line| Line { is_beyond_luck: judge.passes(line.record, tested), ..line };
        costliest_first(lines.filter(Line::is_costly).map(judged).collect())
    }
}

struct Suspect<'a> {
    visits: &'a [Visit],
    weight: f64,
}

/// The fewest plies that a position was reached in.
pub(super) fn depth(visits: &[Visit]) -> usize {
    visits.iter().map(|visit| visit.plies).min().map_or(0, usize::from)
}

/// The first few positions that don't share most of their games with an earlier one.
pub(super) fn apart<'a>(positions: impl Iterator<Item = &'a [Visit]>) -> Vec<&'a [Visit]> {
    let overlap = |one: &[Visit], other: &[Visit]| {
        let (few, many) = if one.len() <= other.len() { (one, other) } else { (other, one) };
        let is_shared = |it: &&Visit| many.binary_search_by_key(&it.game, |it| it.game).is_ok();
        2 * few.iter().filter(is_shared).count() > few.len()
    };
    let mut chosen: Vec<&[Visit]> = Vec::new();
    for visits in positions {
        if !chosen.iter().any(|earlier| overlap(earlier, visits)) {
            chosen.push(visits);
        }
        if chosen.len() == MOST_LINES {
            break;
        }
    }
    chosen
}

fn costliest_first(mut lines: Vec<Line>) -> Vec<Line> {
    lines.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
    lines
}

pub(super) fn of_color<'a>(games: &[Counted<'a>], color: Color) -> Vec<Counted<'a>> {
    games.iter().filter(|game| game.seen.color == color).copied().collect()
}

/// With either color.
pub fn costliest(games: &[Counted<'_>], judge: Judge) -> Vec<Line> {
    let with = |color: Color| Survey::of(&of_color(games, color), color).costliest(judge, |_| true);
    costliest_first(Color::ALL.into_iter().flat_map(with).collect())
}
