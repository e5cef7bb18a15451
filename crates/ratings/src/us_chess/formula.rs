//! One pass of the algorithm for one player: the choice of formula, and the standard one.

use super::{EventKind, Pool, special};
use crate::date::{day, first_of};
use crate::{Date, Rating, Score, elo};

/// A rating is provisional until it rests on this many games.
pub const ESTABLISHED_GAMES: u32 = 26;
/// Up to this many earlier games, the special formula is used.
const SPECIAL_GAMES: u32 = 8;
/// No rating counts as more games than this.
const MOST_EFFECTIVE_GAMES: u32 = 50;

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

/// N*: the most games that a rating of this size counts as.
pub fn effective_games_cap(rating: f64) -> f64 {
    let most = f64::from(MOST_EFFECTIVE_GAMES);
    let below = 2569.0 - rating;
    if rating > 2355.0 { most } else { most / (0.662 + 0.000_007_39 * below * below).sqrt() }
}

/// The count of earlier games from which more of them change nothing in the formulas.
pub fn games_that_matter(rating: Rating) -> u32 {
    (effective_games_cap(rating.get()).ceil() as u32).max(SPECIAL_GAMES + 1)
}

/// What a player's earlier games were like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum History {
    #[default]
    Mixed,
    AllWins,
    AllLosses,
}

/// A player before an event.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Prior {
    pub rating: Rating,
    /// Earlier rated games. `None` is an established player, whose count US Chess does not
    /// publish; 50 is assumed.
    pub games: Option<u32>,
    pub history: History,
}

impl Prior {
    pub const fn new(rating: Rating, games: Option<u32>) -> Self {
        Self { rating, games, history: History::Mixed }
    }

    pub const fn established(rating: Rating) -> Self {
        Self::new(rating, None)
    }

    pub fn is_established(self) -> bool {
        self.games.is_none_or(|games| games >= ESTABLISHED_GAMES)
    }

    /// N'.
    pub fn effective_games(self) -> f64 {
        let games = self.games.unwrap_or(MOST_EFFECTIVE_GAMES);
        f64::from(games).min(effective_games_cap(self.rating.get()))
    }

    fn special_reason(self) -> Option<SpecialReason> {
        match (self.games, self.history) {
            (Some(0), _) => Some(SpecialReason::NoGames),
            (_, History::AllWins) => Some(SpecialReason::AllWins),
            (_, History::AllLosses) => Some(SpecialReason::AllLosses),
            (Some(..=SPECIAL_GAMES), _) => Some(SpecialReason::FewGames),
            _ => None,
        }
    }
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

/// Why the special formula applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialReason {
    NoGames,
    FewGames,
    AllWins,
    AllLosses,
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

/// One player's games in an event, reduced to what the formulas need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Results<'a> {
    pub opponents: &'a [f64],
    pub score: Score,
    /// The most games against any one opponent.
    pub most_meetings: usize,
}

/// The most times that any one of `opponents` occurs.
pub(super) fn most_meetings(opponents: impl Iterator<Item = usize> + Clone) -> usize {
    opponents
        .clone()
        .map(|one| opponents.clone().filter(|other| *other == one).count())
        .max()
        .unwrap_or(0)
}

/// Rates one player against opponents whose strength is taken as given.
pub(super) fn rate(prior: Prior, results: Results<'_>, rules: Rules) -> Step {
    let effective_games = prior.effective_games();
    let before = prior.rating.get();
    let (rating, formula) = if let Some(reason) = prior.special_reason() {
        (special::rate(prior, effective_games, results), Formula::Special(reason))
    } else {
        let k_multiplier = rules.k_multiplier(before);
        let k = k_multiplier * 800.0 / (effective_games + results.opponents.len() as f64);
        let expected = results.opponents.iter().map(|&other| elo::expected(before, other)).sum();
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
