//! The figures that `cargo xtask accuracy` measures and `/accuracy` shows. Internal to Chess Stats.
//!
//! All of them come from events that were not used to fit or to choose anything. Shares run from 0 to 1.

use serde::{Deserialize, Serialize};

/// The figures as the command last wrote them.
///
/// # Errors
/// When `figures.json` is older than these types.
pub fn published() -> serde_json::Result<Figures> {
    serde_json::from_str(include_str!("../figures.json"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub sections_fitted: usize,
    pub sections_held_out: usize,
    pub games: Games,
    /// From 2021 to 2025, with no colors, sections or game counts.
    pub newer_games: GameSet,
    pub events: Events,
    pub pairings: Pairings,
    pub ratings: Ratings,
}

/// So many right, or so many times, out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub hits: usize,
    pub of: usize,
}

impl Count {
    pub fn add(&mut self, is_a_hit: bool) {
        self.hits += usize::from(is_a_hit);
        self.of += 1;
    }

    pub fn share(self) -> f64 {
        self.hits as f64 / self.of.max(1) as f64
    }
}

impl FromIterator<bool> for Count {
    fn from_iter<I: IntoIterator<Item = bool>>(cases: I) -> Self {
        let mut count = Self::default();
        cases.into_iter().for_each(|is_a_hit| count.add(is_a_hit));
        count
    }
}

/// The cases whose chance was said to lie in one tenth of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tenth {
    pub cases: usize,
    /// On average.
    pub said: f64,
    pub happened: f64,
}

impl Tenth {
    pub fn miss(self) -> f64 {
        (self.happened - self.said).abs()
    }

    /// How far luck alone would move `happened`, 19 times in 20, if the cases were independent.
    pub fn luck(self) -> f64 {
        1.96 * (self.said * (1.0 - self.said) / self.cases as f64).sqrt()
    }
}

/// Said against happened. A tenth with no cases is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calibration(pub Vec<Tenth>);

impl Calibration {
    pub fn largest_miss(&self) -> f64 {
        self.0.iter().map(|tenth| tenth.miss()).fold(0.0, f64::max)
    }

    pub fn cases(&self) -> usize {
        self.0.iter().map(|tenth| tenth.cases).sum()
    }
}

/// Games between two rated players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Games {
    /// Each with the odds that a forecast would give it, after the rounds before.
    pub in_their_events: GameSet,
    pub first_rounds: GameSet,
    /// All of them again, as if each were a first round.
    pub by_ratings_alone: GameSet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSet {
    pub games: usize,
    /// The mean of −ln of the chance that was given to the result.
    pub log_loss: ByModel<f64>,
    pub bands: Vec<Band>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByModel<T> {
    pub measured: T,
    /// The official 400-point curve.
    pub ordinary: T,
}

/// The games with a gap in rating from `gap` to 99 more.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub gap: u32,
    pub games: usize,
    /// The favorite's.
    pub scored: f64,
    pub said: ByModel<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Events {
    pub before_round_one: ByModel<Forecasts>,
    pub after_two_rounds: Forecasts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecasts {
    pub sections: usize,
    pub in_range: InRange,
    pub first: Calibration,
    pub top_three: Calibration,
    pub norm: Calibration,
}

/// Players who stayed to the end, and whose new rating was in its middle-80% range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InRange {
    /// Who had a rating.
    pub all: Count,
    /// By the section's average rating: under 1000, under 1600, and the rest.
    pub low: Count,
    pub middle: Count,
    pub high: Count,
    pub provisional: Count,
    /// Their first rating. They are in none of the others.
    pub unrated: Count,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairings {
    /// Boards paired as the director did, given the rounds before and who is to play.
    pub first_round: Count,
    pub later_rounds: Count,
    /// Later rounds of the sections whose round 1 was wholly right.
    pub with_right_seeds: Count,
    /// The next opponent, not knowing who will withdraw.
    pub opponents: Calibration,
    pub opponents_with_right_seeds: Calibration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ratings {
    /// Rows within a point of the published rating, when the whole section is rated.
    pub whole_sections: Count,
    pub misses: Misses,
    /// The same, for the rows that one rule changes by more than a point.
    pub dual_rated_k: Count,
    pub no_bonus_for_three_meetings: Count,
    pub no_bonus_for_a_repeat_in_three_games: Count,
    /// Published marks that the norm table gives, from the opponents' new ratings.
    pub norms: Count,
    /// Of the verdicts that the opponents' new ratings overturn, those marked provisional.
    pub overturned_norms_marked: Count,
    /// Of the players who are told of a norm, those told that it is provisional.
    pub norms_marked: Count,
    pub estimator: Vec<EstimatorRow>,
    /// Published ratings inside the estimator's range.
    pub estimates_in_range: Count,
}

/// Rows that miss by more than a point, by the first cause that fits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misses {
    pub floor: usize,
    /// All earlier games were wins, or all losses.
    pub history: usize,
    /// An established player has fewer than the 50 games that are assumed.
    pub game_count: usize,
    /// One of those two, of an opponent's.
    pub opponent: usize,
    pub unexplained: usize,
}

/// The one-player estimate's error in points, for one kind of player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EstimatorRow {
    /// The least rating of the row.
    pub rating: u32,
    /// The fewest earlier games of the row; 26 is established.
    pub games: u32,
    pub results: usize,
    pub median: f64,
    pub ninetieth_percentile: f64,
    pub in_range: f64,
}
