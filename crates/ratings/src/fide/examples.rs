//! Worked examples for the explanatory notes.

use super::{Change, Event, Game, List, Period, change, first_rating, tables};
use crate::{Date, Outcome};

fn games(opponent: i32, outcome: Outcome, count: usize) -> Vec<Game> {
    vec![Game { opponent: Some(opponent), outcome: Some(outcome) }; count]
}

fn rate_2000(k: u32, date: Date, games: Vec<Game>) -> Option<Change> {
    change(&Event { rating: 2000, k, list: List::Standard, date, games, others: Period::default() })
}

/// The first rating for five draws against `opponent`.
pub fn even_first_five(opponent: i32) -> i32 {
    first_rating(&games(opponent, Outcome::Draw, 5), None).map_or(0, |first| first.rating)
}

/// A 2000's gain for beating a 1400 at K 20: (with the 400-point rule, without it).
pub fn win_against_600_below(today: Date) -> (f64, f64) {
    let with_rule =
        rate_2000(20, today, games(1400, Outcome::Win, 1)).map_or(0.0, |found| found.change);
    (with_rule, f64::from(20 * (100 - tables::expected(600))) / 100.0)
}

/// What the 700 rule leaves of K 40 over twenty games.
pub fn k_over_twenty_games(today: Date) -> u32 {
    rate_2000(40, today, games(2000, Outcome::Draw, 20)).map_or(0, |found| found.k)
}
