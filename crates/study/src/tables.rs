//! The rows of the tables of scores, and what each shows.

use games::internal::{Counted, FEWEST_GAMES, LuckTest, record_of};
use games::report::{Group, Report};
use ratings::{Range, Record, Settled};
use serde::{Deserialize, Serialize};

use crate::{Breakdown, Selection};

/// The one thing that a row's score shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A finding.
    Edge,
    /// A finding.
    Weakness,
    /// Beyond luck, but a finding's games account for it.
    Overlaps,
    /// The expected score is outside its range, which some of many rows do by chance.
    CouldBeLuck,
    /// The same, in a row that the results themselves sort games into.
    AboveExpected,
    BelowExpected,
    AsExpected,
    TooFewGames,
    /// With no ratings, all that can be asked is whether it is on one side of 50%.
    AboveHalf,
    BelowHalf,
    /// With about how many more games it would take.
    NotSettled(Option<u32>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub games: Selection,
    pub record: Record,
    pub verdict: Verdict,
}

impl Row {
    pub const fn count(&self) -> u32 {
        self.record.all.games()
    }

    pub const fn group(&self) -> Option<&Group> {
        if let Selection::Row(group) = &self.games { Some(group) } else { None }
    }
}

/// The points scored, less those that the ratings expected.
pub fn points_over_expected(record: Record) -> Option<f64> {
    Some(record.surplus()? * f64::from(record.with_ratings.games()))
}

/// The games that an expected score is for, when they are not the whole row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub games: usize,
    pub score: f64,
}

impl Part {
    /// `None` when nine games in ten have ratings, and those scored within a point of the whole.
    pub fn with_ratings(record: Record) -> Option<Self> {
        let (all, rated) = (Range::of(record.all)?, Range::of(record.with_ratings)?);
        let games = record.with_ratings.games();
        let has_nearly_all = 10 * games >= 9 * record.all.games();
        let stands_for_all = has_nearly_all && (all.share - rated.share).abs() < 0.01;
        (!stands_for_all).then_some(Self { games: games as usize, score: rated.share })
    }
}

/// What a score shows when it is not put to the test for findings.
fn plain_verdict(record: Record) -> Verdict {
    let Some((range, expected)) = Range::of(record.with_ratings).zip(record.expected()) else {
        return match Settled::of(record.all) {
            _ if record.all.games() < FEWEST_GAMES => Verdict::TooFewGames,
            Settled::Edge => Verdict::AboveHalf,
            Settled::Weakness => Verdict::BelowHalf,
            Settled::Not(more) => Verdict::NotSettled(more),
        };
    };
    if record.with_ratings.games() < FEWEST_GAMES {
        Verdict::TooFewGames
    } else if expected < range.low {
        Verdict::AboveExpected
    } else if expected > range.high {
        Verdict::BelowExpected
    } else {
        Verdict::AsExpected
    }
}

fn verdict(group: &Group, record: Record, report: &Report, test: LuckTest) -> Verdict {
    if report.findings.contains(group) {
        return if record.surplus() > Some(0.0) { Verdict::Edge } else { Verdict::Weakness };
    }
    match plain_verdict(record) {
        plain if matches!(group, Group::ShortOfTime(_) | Group::Ending(..)) => plain,
        _ if test.is_passed_by(record) => Verdict::Overlaps,
        Verdict::AboveExpected | Verdict::BelowExpected => Verdict::CouldBeLuck,
        plain => plain,
    }
}

/// The report's rows, and then each table's row for the rest of its games.
pub(crate) fn rows(report: &Report, games: &[Counted<'_>]) -> Vec<Row> {
    let test = LuckTest::new(report.record(&Group::Overall).all, report.tested);
    let row = |(group, record): &(Group, Record)| Row {
        games: Selection::Row(group.clone()),
        record: *record,
        verdict: verdict(group, *record, report, test),
    };
    let rest = |table: Breakdown| {
        let record = record_of(games.iter().map(|game| game.seen).filter(|it| table.misses(it)));
        Row { games: Selection::Rest(table), record, verdict: plain_verdict(record) }
    };
    let rests = Breakdown::INCOMPLETE.into_iter().map(rest).filter(|row| row.count() > 0);
    report.rows.iter().map(row).chain(rests).collect()
}
