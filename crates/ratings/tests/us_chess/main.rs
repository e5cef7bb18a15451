//! Expected values are from Glickman and Doan, *The US Chess Rating System* (26 July 2025), from
//! published results, or worked by hand from that text.
#![cfg(test)]

mod formulas;
mod norms;
mod properties;
mod recorded;
mod starts_and_floors;

use ratings::us_chess::{Estimate, Event, Game, Player, Prior, estimate};
use ratings::{Date, Rating, parse_date, pasted};

fn date(text: &str) -> Date {
    parse_date(text).unwrap()
}

fn rating(value: f64) -> Rating {
    Rating::new(value).unwrap()
}

fn event(games: &str) -> Event {
    let entries = pasted::read(games).unwrap().entries;
    let mut event = Event::regular(date("2026-01-31"));
    event.free_point = entries.iter().any(|entry| entry.round.is_free_point());
    event.games =
        entries.iter().filter_map(|e| Some(Game::new(e.opponent?, e.round.outcome()))).collect();
    event
}

fn player(value: f64, games: Option<u32>) -> Player {
    Player::new(Prior::new(rating(value), games))
}

fn rate(value: f64, games: Option<u32>, results: &str) -> Estimate {
    estimate(&player(value, games), &event(results)).unwrap()
}

#[track_caller]
fn close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}
