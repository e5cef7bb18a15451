//! Each real player's event, as they would have typed it into the estimator.

use ratings::Rating;
use ratings::us_chess::accuracy::{Experience, level_of};
use ratings::us_chess::norm::{Level, Norms};
use ratings::us_chess::{Estimate, Event, Game, Player, Prior, estimate};

use crate::corpus::{Row, Section};

/// One player who had a rating, and played.
pub struct Case {
    pub prior: Prior,
    pub estimate: Estimate,
    /// The published rating, less the estimate.
    pub error: f64,
    /// The opponents as they were entered.
    pub opponents: Vec<f64>,
    /// From the opponents' new ratings, as the rule has it.
    pub norms: Norms,
}

impl Case {
    /// Whether the player is in this cell of the table of errors.
    pub fn is_of(&self, level: usize, experience: Experience) -> bool {
        level_of(self.prior) == level && Experience::of(self.prior) == Some(experience)
    }

    /// Whether the opponents' new ratings change the estimate's verdict at `level`.
    pub fn is_overturned(&self, level: Level) -> bool {
        self.estimate.norms.levels[level as usize].verdict
            != self.norms.levels[level as usize].verdict
    }
}

/// Whether a published rating could be a floor: one of the earned ones, or of 100 to 150.
pub fn could_be_a_floor(rating: f64) -> bool {
    rating <= 150.0 || rating % 100.0 == 0.0 && (1200.0..=2200.0).contains(&rating)
}

/// An unrated opponent is entered at their new rating, and a player knows their own floor: a
/// published rating that could be one is taken for it.
fn case(section: &Section, row: &Row) -> Option<Case> {
    let (prior, published) = (row.rating.before?, row.rating.after?);
    let games = row.games();
    let mut event = Event { rules: section.rules, games: Vec::new(), free_point: false };
    let mut afterwards = Vec::new();
    for (opponent, outcome) in &games {
        let rating = section.rows[*opponent].rating;
        let entered = rating.before.map_or(Rating::clamped(rating.after?), |before| before.rating);
        let same_as = games.iter().position(|(other, _)| other == opponent);
        event.games.push(Game { same_as, ..Game::new(entered, Some(*outcome)) });
        afterwards.push(rating.after?);
    }
    let floor = if could_be_a_floor(published) { Rating::clamped(published) } else { Rating::MIN };
    let estimate = estimate(&Player { floor: Some(floor), ..Player::new(prior) }, &event)?;
    Some(Case {
        prior,
        error: published - estimate.rating,
        opponents: event.games.iter().map(|game| game.opponent.get()).collect(),
        norms: Norms::test(&afterwards, estimate.score, estimate.norms.eligibility),
        estimate,
    })
}

pub fn cases(sections: &[Section]) -> Vec<Case> {
    let plain = sections.iter().filter(|it| !it.rules.is_match && !it.has_reentries());
    plain.flat_map(|section| section.rows.iter().filter_map(|row| case(section, row))).collect()
}

/// The value that `share` of `values` are at or under. `None` when there are none.
pub fn percentile(values: &mut [f64], share: f64) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get((share * values.len().checked_sub(1)? as f64).round() as usize).copied()
}
