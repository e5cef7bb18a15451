//! Worked examples for the explanatory notes.

use super::norm::{Eligibility, Norms};
use super::{Event, EventKind, Game, Player, Prior, Rules, estimate};
use crate::{Date, Outcome, Rating, Score};

/// What one win over a 500 does to a 1500 with five games: (by the retired averaging formula, today).
pub fn newcomer_beats_a_beginner(today: Date) -> (f64, f64) {
    let (rating, games, opponent) = (1500.0, 5, 500.0);
    let averaged = (f64::from(games) * rating + opponent + 400.0) / f64::from(games + 1);
    let prior = Prior::new(Rating::clamped(rating), Some(games));
    (averaged, rating + change(prior, Rules::new(today, EventKind::Regular), &[opponent]))
}

/// The gain of a 2400 who beats four others: (in a Regular event, in a dual-rated one).
pub fn master_wins_four(today: Date) -> (f64, f64) {
    let prior = Prior::established(Rating::clamped(2400.0));
    let gain = |kind| change(prior, Rules::new(today, kind), &[2400.0; 4]);
    (gain(EventKind::Regular), gain(EventKind::Dual))
}

/// The norm test for `wins` out of five against opponents all rated `opponent`.
pub fn five_games(opponent: f64, wins: usize) -> Norms {
    Norms::test(&[opponent; 5], Score::perfect(wins), Eligibility::Counts)
}

fn change(prior: Prior, rules: Rules, beaten: &[f64]) -> f64 {
    let games = beaten.iter().map(|r| Game::new(Rating::clamped(*r), Some(Outcome::Win))).collect();
    let event = Event { rules, games, free_point: false };
    estimate(&Player::new(prior), &event).map_or(0.0, |found| found.change)
}
