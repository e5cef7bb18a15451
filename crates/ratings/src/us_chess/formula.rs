//! One pass of the algorithm for one player: the choice of formula, and the standard one.

use super::pool::{EventKind, Pool};
use super::prior::{Prior, SpecialReason};
use super::results::Results;
use super::special;
use crate::date::{day, first_of};
use crate::{Date, Rating, elo};

/// The bonus threshold B, from the date on which each value took effect.
const BONUS_THRESHOLDS: [(Date, f64); 7] = [
    (day(2008, 6, 6), 6.0),
    (day(2012, 8, 3), 8.0),
    (day(2014, 3, 20), 10.0),
    (first_of(2015, 6), 12.0),
    (first_of(2017, 6), 14.0),
    (first_of(2023, 2), 12.0),
    (first_of(2025, 1), 10.0),
];

/// B for a section that starts on `date`.
pub fn bonus_threshold(date: Date) -> f64 {
    BONUS_THRESHOLDS.iter().rev().find(|(from, _)| *from <= date).map_or(10.0, |(_, b)| *b)
}

/// The facts about an event that change the arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rules {
    /// The section's first day.
    pub date: Date,
    pub kind: EventKind,
    pub online: bool,
    pub is_match: bool,
}

impl Rules {
    /// An over-the-board tournament.
    pub const fn new(date: Date, kind: EventKind) -> Self {
        Self { date, kind, online: false, is_match: false }
    }

    pub const fn pool(self) -> Pool {
        self.kind.pool(self.online)
    }

    /// Whether the formulas here were already in force. N* was different before 8 May 2013.
    pub fn are_current(self) -> bool {
        self.date >= day(2013, 5, 8)
    }

    /// A match moves a rating by at most 50 points.
    pub(super) fn limit_change(self, prior: Prior, rating: f64) -> f64 {
        let before = prior.rating.get();
        if self.is_match { rating.clamp(before - 50.0, before + 50.0) } else { rating }
    }

    /// What K is multiplied by: under 1 only above 2200, on the Regular side of a dual event.
    fn k_multiplier(self, rating: f64) -> f64 {
        let dual = self.kind == EventKind::Dual && !self.online;
        if dual && rating > 2200.0 { (6.5 - 0.0025 * rating).max(0.25) } else { 1.0 }
    }
}

/// Why an event cannot give a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBonus {
    TooFewGames,
    RepeatInThreeGames,
    OpponentMetThreeTimes,
    Match,
}

/// The bonus of an eligible event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bonus {
    /// The gain above which every point counts twice.
    pub starts_at: f64,
    pub points: f64,
}

/// The formula used, with its working.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Formula {
    Special(SpecialReason),
    Standard {
        /// After any dual-rated reduction.
        k: f64,
        k_multiplier: f64,
        expected: f64,
        /// K × (score − expected).
        gain: f64,
        bonus: Result<Bonus, NoBonus>,
    },
}

impl Formula {
    pub const fn is_special(self) -> bool {
        matches!(self, Self::Special(_))
    }
}

/// The result of one pass, before personal floors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub rating: f64,
    pub effective_games: f64,
    pub formula: Formula,
}

impl Step {
    pub fn bonus(self) -> f64 {
        match self.formula {
            Formula::Standard { bonus: Ok(bonus), .. } => bonus.points,
            _ => 0.0,
        }
    }
}

/// Rates one player against opponents whose strength is taken as given.
pub(super) fn rate(prior: Prior, results: Results<'_>, rules: Rules) -> Step {
    let expected = results.opponents.iter().map(|&other| elo::expected(prior.rating.get(), other));
    rate_expecting(prior, results, expected.sum(), rules)
}

/// The same, with the score that the standard formula expects already summed.
pub(super) fn rate_expecting(
    prior: Prior,
    results: Results<'_>,
    expected: f64,
    rules: Rules,
) -> Step {
    let effective_games = prior.effective_games();
    let before = prior.rating.get();
    let (rating, formula) = if let Some(reason) = prior.special_reason() {
        (special::rate(prior, effective_games, results), Formula::Special(reason))
    } else {
        let k_multiplier = rules.k_multiplier(before);
        let k = k_multiplier * 800.0 / (effective_games + results.opponents.len() as f64);
        let gain = k * (results.score.points() - expected);
        let bonus = bonus(gain, results, rules);
        let rating = before + gain + bonus.map_or(0.0, |bonus| bonus.points);
        (rating, Formula::Standard { k, k_multiplier, expected, gain, bonus })
    };
    Step { rating: rating.max(Rating::MIN.get()), effective_games, formula }
}

fn bonus(gain: f64, results: Results<'_>, rules: Rules) -> Result<Bonus, NoBonus> {
    match (results.opponents.len(), results.most_meetings) {
        _ if rules.is_match => Err(NoBonus::Match),
        (..=2, _) => Err(NoBonus::TooFewGames),
        (3, 2..) => Err(NoBonus::RepeatInThreeGames),
        (_, 3..) => Err(NoBonus::OpponentMetThreeTimes),
        (games, _) => {
            let starts_at = bonus_threshold(rules.date) * (games.max(4) as f64).sqrt();
            Ok(Bonus { starts_at, points: (gain - starts_at).max(0.0) })
        }
    }
}
