//! The predictor, filled in with a rated section as it stood before round 1.

use ratings::{Rating, TimeControl};
use tournament::entries::{Entry, Listed};
use tournament::field::Field;
use tournament::{Format, Turn};
use uschess::SectionDetail;
use uschess::crosstable::{Crosstable, Line};

use super::field;
use super::params::{FORMAT, LISTED, ROUNDS};
use crate::address::Address;
use crate::common::{CONTROL, POOL};
use crate::page::Page;

/// `seeded_by` is the rating that gave the player their pairing number.
fn entry(line: &Line, seeded_by: Option<u32>, games_a_round: usize) -> Entry {
    let rounds = line.turns.iter().step_by(games_a_round).zip(1..);
    let listed = |rating: u32| Listed::Rated(Rating::clamped(rating.into()), None);
    Entry {
        name: line.standing.name.clone(),
        id: line.standing.member.map(|id| id.to_string()),
        rating: Some(seeded_by.map_or(Listed::Unrated, listed)),
        byes: rounds.filter(|(turn, _)| **turn == Turn::HalfBye).map(|(_, round)| round).collect(),
        ..Entry::default()
    }
}

fn live_rating(line: &Line) -> Option<Listed> {
    let prior = line.recomputed?.prior;
    Some(Listed::Rated(prior.rating, prior.games))
}

fn format(detail: &SectionDetail) -> Format {
    match (detail.round_robin, detail.double) {
        (false, false) => Format::Swiss,
        (false, true) => Format::DoubleSwiss,
        (true, false) => Format::RoundRobin,
        (true, true) => Format::DoubleRoundRobin,
    }
}

pub fn replay_address(table: &Crosstable, detail: Option<&SectionDetail>) -> Address {
    let games_a_round = if detail.is_some_and(|detail| detail.double) { 2 } else { 1 };
    let entrants = table.seeds().into_iter().map(|(index, seeded_by)| {
        let line = &table.lines[index];
        (entry(line, seeded_by, games_a_round), live_rating(line))
    });
    let games = table.lines.first().map_or(0, |line| line.turns.len());
    let control = detail.and_then(|detail| detail.time_control.as_ref());
    let mut address = Page::Predict
        .address()
        .with_choice(LISTED, true)
        .with_choice(POOL, table.rules.pool())
        .with_choice(FORMAT, detail.map(format).unwrap_or_default())
        .with(ROUNDS, games.div_ceil(games_a_round))
        .with_some(CONTROL, control.filter(|text| text.parse::<TimeControl>().is_ok()));
    field::write(&mut address, &Field::of(entrants), table.rules.date);
    address
}
