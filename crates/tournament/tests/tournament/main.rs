//! Pairing examples are the US Chess rulebook's (7th edition), as paraphrased by pairing programs.
#![cfg(test)]

mod cases;
mod charts;
mod chess_roster;
mod corpus;
mod entries;
mod field;
mod flyers;
mod forecasts;
mod kinds;
mod measured;
mod pairing;
mod prizes;
mod real_events;
mod tables;
mod trophies;

use ratings::us_chess::{EventKind, Prior, Rules};
use ratings::{Rating, parse_date};
use tournament::{Event, Format, Player};

fn event(ratings: &[i32], format: Format, rounds: usize) -> Event {
    let player = |rating: &i32| {
        Player::new(Some(*rating), Prior::established(Rating::clamped((*rating).into())))
    };
    Event::new(
        ratings.iter().map(player).collect(),
        format,
        rounds,
        Rules::new(parse_date("2026-01-31").unwrap(), EventKind::Regular),
    )
}
