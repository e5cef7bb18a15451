//! An event played out many times.

mod counts;
pub(crate) mod messages;
mod runs;

use ratings::Score;
use ratings::us_chess::norm::Level;
use serde::{Deserialize, Serialize};

use crate::Event;
pub use crate::simulate::Assumptions;
pub use counts::Counts;
pub use runs::Forecaster;

/// The most runs of one forecast.
pub const MAX_RUNS: u32 = 100_000;

/// Events to play out with the same luck, each with the player to follow closely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub scenarios: Vec<(Event, usize)>,
    pub runs: u32,
    pub seed: u32,
}

/// One player's prospects. Chances run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub score: f64,
    /// A tie for the lead counts, as does a tie for third in `top_three`.
    pub first: f64,
    pub top_three: f64,
    /// At any level.
    pub norm: f64,
    /// The chance of any money, and the average amount.
    pub prize: f64,
    pub cents: f64,
    pub change: f64,
    /// The middle 80% of rating changes, widened if need be to hold `change`.
    pub change_range: (f64, f64),
}

impl Outlook {
    /// The average rating afterwards, and its middle 80%, for a player who began at `before`.
    pub fn rating_after(&self, before: f64) -> (f64, (f64, f64)) {
        (before + self.change, (before + self.change_range.0, before + self.change_range.1))
    }
}

/// The followed player's prospects in one game of the event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameOutlook {
    pub white: f64,
    pub black: f64,
    /// Most likely first: the player, the chance of meeting them, and of having White in that game.
    pub opponents: Vec<(usize, f64, f64)>,
}

impl GameOutlook {
    /// The chance of having no game, where that is greater than any one opponent's.
    pub fn likely_bye(&self) -> Option<f64> {
        let chance = 1.0 - self.white - self.black;
        (chance > self.chance_of_top(1) + f64::EPSILON).then_some(chance)
    }

    /// The chance of meeting one of the `count` most likely opponents.
    pub fn chance_of_top(&self, count: usize) -> f64 {
        self.opponents.iter().take(count).map(|(_, chance, _)| chance).sum()
    }
}

/// What the runs of one scenario add up to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub runs: u32,
    pub players: Vec<Outlook>,
    /// The share of runs with a rematch that could not be avoided.
    pub rematches: f64,
    pub followed: usize,
    /// The chance of each final score, by half-points.
    pub scores: Vec<f64>,
    pub games: Vec<GameOutlook>,
    /// The chance of a norm at each level, lowest first.
    pub norms: [f64; 7],
    pub average_opponent: Option<f64>,
}

impl Forecast {
    /// The most that any chance is likely to be off through simulation alone: 95%, at even odds.
    pub fn error(&self) -> f64 {
        0.98 / f64::from(self.runs.max(1)).sqrt()
    }

    /// Each score that came up, with its chance.
    pub fn score_chances(&self) -> impl Iterator<Item = (Score, f64)> {
        (0..).map(Score::from_halves).zip(self.scores.iter().copied())
    }

    /// The player most likely to finish first; between equals, the first listed.
    pub fn favorite(&self) -> usize {
        let chance = |player: &usize| self.players[*player].first;
        (0..self.players.len()).rev().max_by(|a, b| chance(a).total_cmp(&chance(b))).unwrap_or(0)
    }

    /// The norm to compare scenarios by: the highest that is within reach in any.
    pub fn norm_to_compare<'a>(forecasts: impl Iterator<Item = &'a Self>) -> Option<Level> {
        forecasts.filter_map(Self::best_norm).map(|(level, _)| level).max()
    }

    /// The followed player's chance of a norm at `level`, or at any.
    pub fn norm_chance(&self, level: Option<Level>) -> f64 {
        self.norms[level.map_or(0, |level| level as usize)]
    }

    /// How many games the followed player plays, on average. Byes make it fewer than the rounds.
    pub fn games_played(&self) -> f64 {
        self.games.iter().map(|game| game.white + game.black).sum()
    }

    /// The highest norm that the followed player has at least a 5% chance of.
    pub fn best_norm(&self) -> Option<(Level, f64)> {
        Level::ALL.into_iter().zip(self.norms).rfind(|(_, chance)| *chance >= 0.05)
    }
}
