//! The special formula for new players, and the performance rating that it defines.

use super::prior::{History, Prior};
use super::results::Results;
use crate::{Performance, Score};

/// The special formula never gives more than this.
const CEILING: f64 = 2700.0;
/// The straight-line expected score reaches 0 and 1 this far from the opponent.
const REACH: f64 = 400.0;
const TOLERANCE: f64 = 1e-7;

/// The straight-line expected score that the special formula uses in place of the curve.
pub(super) fn expected(rating: f64, opponent: f64) -> f64 {
    (0.5 + (rating - opponent) / (2.0 * REACH)).clamp(0.0, 1.0)
}

pub(super) fn rate(prior: Prior, effective_games: f64, results: Results<'_>) -> f64 {
    let rating = prior.rating.get();
    let (anchor, earlier_share) = match prior.history {
        History::AllWins if effective_games > 0.0 => (rating - REACH, 1.0),
        History::AllLosses if effective_games > 0.0 => (rating + REACH, 0.0),
        _ => (rating, 0.5),
    };
    let target = results.score.points() + effective_games * earlier_share;
    solve(anchor, effective_games, results.opponents, target).min(CEILING)
}

/// The rating nearest to `anchor` at which the expected score is `target`.
///
/// The expected score is straight between knots and has flat stretches, where bisection would stop
/// anywhere. Walking the knots outward finds the same point as the published procedure.
fn solve(anchor: f64, weight: f64, opponents: &[f64], target: f64) -> f64 {
    let excess = |rating: f64| {
        let games: f64 = opponents.iter().map(|&other| expected(rating, other)).sum();
        weight * expected(rating, anchor) + games - target
    };
    let (mut at, mut here) = (anchor, excess(anchor));
    let direction = -here.signum();
    while here.abs() > TOLERANCE {
        let knots = opponents.iter().chain([&anchor]).flat_map(|r| [r - REACH, r + REACH]);
        let ahead = knots.filter(|knot| (knot - at) * direction > 0.0);
        let Some(knot) = ahead.min_by(|a, b| (a * direction).total_cmp(&(b * direction))) else {
            break;
        };
        let there = excess(knot);
        if there * direction > TOLERANCE {
            return at + (knot - at) * here / (here - there);
        }
        (at, here) = (knot, there);
    }
    at
}

/// The special formula with no earlier games, started from the opponents' average. A perfect score
/// gives the best opponent plus 400, and zero gives the weakest minus 400.
pub fn performance(opponents: &[f64], score: Score) -> Option<Performance> {
    if opponents.is_empty() {
        return None;
    }
    let average = opponents.iter().sum::<f64>() / opponents.len() as f64;
    Some(Performance::of(solve(average, 0.0, opponents, score.points()), score, opponents.len()))
}
