//! Title norms. Credit is counted in whole units, so a margin of exactly 1.0 is exactly that.

use super::accuracy::NORM_SHIFTS;
use super::{Pool, Rules};
use crate::Score;

/// Norms at or above a level that give its title.
pub const NORMS_FOR_A_TITLE: usize = 5;
/// One point, in units of a hundredth of a rating point on the 800-point slope.
const POINT: i64 = 80_000;

/// A title that norms lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Fourth,
    Third,
    Second,
    First,
    CandidateMaster,
    LifeMaster,
    SeniorLifeMaster,
}

impl Level {
    /// Lowest first.
    pub const ALL: [Self; 7] = [
        Self::Fourth,
        Self::Third,
        Self::Second,
        Self::First,
        Self::CandidateMaster,
        Self::LifeMaster,
        Self::SeniorLifeMaster,
    ];

    pub const fn rating(self) -> u16 {
        1200 + 200 * self as u16
    }

    pub const fn title(self) -> &'static str {
        [
            "4th Category",
            "3rd Category",
            "2nd Category",
            "1st Category",
            "Candidate Master",
            "Life Master",
            "Senior Life Master",
        ][self as usize]
    }

    /// Whether the title also needs the level's rating to have been reached once.
    pub fn needs_rating(self) -> bool {
        self >= Self::CandidateMaster
    }

    /// A norm is provisional when moving every opponent by this much would change the verdict.
    const fn likely_shift(self) -> f64 {
        NORM_SHIFTS[self as usize]
    }

    fn credit(self, opponents: &[f64], shift: f64) -> i64 {
        let one = |opponent: &f64| {
            let gap = ((f64::from(self.rating()) - opponent - shift) * 100.0).round() as i64;
            (POINT / 2 + if gap > 0 { 2 * gap } else { gap }).clamp(0, POINT)
        };
        opponents.iter().map(one).sum()
    }
}

/// Why an event gives no norm at any score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    /// Only over-the-board Regular and dual-rated events count.
    WrongPool(Pool),
    Match,
    TooFewGames,
    OpponentMetThreeTimes,
}

/// Whether an event can give norms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eligibility {
    Counts,
    /// Three games and a full-point bye or forfeit win. The rule is known only from one forum
    /// quotation, and needs a margin of 2.0.
    ThreeGames,
    Barred(Barred),
}

impl Eligibility {
    pub fn of(rules: Rules, games: usize, most_meetings: usize, free_point: bool) -> Self {
        match games {
            _ if rules.pool() != Pool::Regular => Self::Barred(Barred::WrongPool(rules.pool())),
            _ if rules.is_match => Self::Barred(Barred::Match),
            _ if most_meetings > 2 => Self::Barred(Barred::OpponentMetThreeTimes),
            4.. => Self::Counts,
            3 if free_point => Self::ThreeGames,
            _ => Self::Barred(Barred::TooFewGames),
        }
    }

    fn verdict(self, margin: i64) -> Verdict {
        match self {
            Self::Counts if margin > POINT => Verdict::Earned,
            Self::ThreeGames if margin >= 2 * POINT => Verdict::MayCount,
            _ => Verdict::NotEarned,
        }
    }
}

/// Whether an event gives a norm at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Earned,
    MayCount,
    NotEarned,
}

/// The test at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Norm {
    pub level: Level,
    /// What a player at this level is credited with against these opponents.
    pub credit: f64,
    /// Score minus credit.
    pub margin: f64,
    pub verdict: Verdict,
    /// The opponents' post-event ratings could well change the verdict.
    pub borderline: bool,
}

/// The test at all seven levels, lowest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Norms {
    pub eligibility: Eligibility,
    pub levels: [Norm; 7],
}

impl Norms {
    /// The rule takes the opponents' post-event ratings.
    pub fn test(opponents: &[f64], score: Score, eligibility: Eligibility) -> Self {
        let scored = i64::from(score.halves()) * POINT / 2;
        let levels = Level::ALL.map(|level| {
            let credit = level.credit(opponents, 0.0);
            let shifted = |shift| eligibility.verdict(scored - level.credit(opponents, shift));
            Norm {
                level,
                credit: credit as f64 / POINT as f64,
                margin: (scored - credit) as f64 / POINT as f64,
                verdict: eligibility.verdict(scored - credit),
                borderline: shifted(level.likely_shift()) != shifted(-level.likely_shift()),
            }
        });
        Self { eligibility, levels }
    }

    /// The highest norm that is earned or may count.
    pub fn best(&self) -> Option<Norm> {
        self.levels.into_iter().rfind(|norm| norm.verdict != Verdict::NotEarned)
    }

    /// The highest level that is earned outright.
    pub fn highest_earned(&self) -> Option<Level> {
        self.best().filter(|norm| norm.verdict == Verdict::Earned).map(|norm| norm.level)
    }

    /// The lowest level that was missed so narrowly that it may yet be earned.
    pub fn near_miss(&self) -> Option<Norm> {
        self.levels.into_iter().find(|norm| norm.verdict == Verdict::NotEarned && norm.borderline)
    }
}

/// The highest of `levels`, which come lowest first, that is earned outright.
pub fn highest_earned(
    levels: &[Level],
    opponents: &[f64],
    score: Score,
    eligibility: Eligibility,
) -> Option<Level> {
    let scored = i64::from(score.halves()) * POINT / 2;
    let earned = |level: &Level| {
        scored > POINT
            && eligibility.verdict(scored - level.credit(opponents, 0.0)) == Verdict::Earned
    };
    levels.iter().copied().take_while(earned).last()
}
