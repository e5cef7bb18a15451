//! Which rows differ from what the ratings expect by more than luck, allowing for how many there are.

use std::collections::BTreeMap;

use ratings::{Record, Tally};

use crate::group::Group;
use crate::seen::{Seen, record_of};

/// The chance that a player with no real edge gets any finding.
const FALSE_ALARMS: f64 = 0.05;
/// Smaller rows are not tested: the normal approximation would be poor.
pub const FEWEST_GAMES: u32 = 20;
const MOST_FINDINGS: usize = 5;

/// Whether a score is further from the expected one than luck would put any of a number of them.
#[derive(Clone, Copy, Debug)]
pub struct LuckTest {
    /// The player's, over all games.
    draw_rate: f64,
    threshold: f64,
}

impl LuckTest {
    /// `tested` is how many scores are put to it (Bonferroni's correction).
    pub fn new(overall: Tally, tested: usize) -> Self {
        Self {
            draw_rate: f64::from(overall.draws) / f64::from(overall.games().max(1)),
            threshold: FALSE_ALARMS / tested.max(1) as f64,
        }
    }

    /// The two-sided chance of a surplus this large.
    fn chance(self, record: Record) -> Option<f64> {
        let games = f64::from(record.with_ratings.games());
        let (expected, surplus) = (record.expected()?, record.surplus()?);
        // Taking the variance at the mean expectation errs on the high side. Draws narrow it.
        let variance = expected * (1.0 - expected) * (1.0 - self.draw_rate.min(0.5));
        let points = ((surplus * games).abs() - 0.25).max(0.0);
        (record.with_ratings.games() >= FEWEST_GAMES)
            .then(|| libm::erfc(points / (2.0 * variance * games).sqrt()))
    }

    pub fn is_passed_by(self, record: Record) -> bool {
        self.chance(record).is_some_and(|chance| chance < self.threshold)
    }
}

/// The findings, strongest first, and the number of rows tested.
pub fn find(games: &[&Seen], rows: &BTreeMap<Group, Record>) -> (Vec<Group>, usize) {
    let overall = rows.get(&Group::Overall).map(|record| record.all).unwrap_or_default();
    // An ending is part of the result, and time trouble is as much an effect of losing as a cause.
    let is_tested = |group: &&Group| {
        !matches!(group, Group::Ending(..) | Group::ShortOfTime(_))
            && rows[*group].with_ratings.games() >= FEWEST_GAMES
    };
    let count = rows.keys().filter(is_tested).count();
    let test = LuckTest::new(overall, count);
    let passing = rows.keys().filter(is_tested).filter(|group| test.is_passed_by(rows[*group]));
    let mut tested: Vec<(f64, &Group)> =
        passing.filter_map(|group| Some((test.chance(rows[group])?, group))).collect();
    tested.sort_by(|a, b| a.0.total_cmp(&b.0));

    // A row must still stand without the games of stronger findings, or one bad opening would be
    // reported again as its color, its weekday and so on.
    let (mut findings, mut rest) = (Vec::new(), games.to_vec());
    for (_, group) in tested.into_iter().take(4 * MOST_FINDINGS) {
        let (own, others): (Vec<&Seen>, Vec<&Seen>) =
            rest.iter().partition(|seen| group.holds(seen));
        let record = record_of(own);
        let same_way =
            record.surplus().zip(rows[group].surplus()).is_some_and(|(a, b)| a * b > 0.0);
        if findings.len() < MOST_FINDINGS && same_way && test.is_passed_by(record) {
            findings.push(group.clone());
            rest = if *group == Group::Overall { rest } else { others };
        }
    }
    (findings, count)
}
