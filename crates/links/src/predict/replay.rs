//! A rated section, as the predictor's event: as it stood before round 1, or with its results.

use ratings::{Rating, TimeControl};
use tournament::entries::{Entry, Listed};
use tournament::field::{Edit, EntrantId, Field, Seat};
use tournament::{Format, Slot, Turn};
use uschess::SectionDetail;
use uschess::crosstable::{Crosstable, Line};

use super::field;
use super::params::{FORMAT, LISTED, ROUNDS, Tab, on_tab};
use crate::address::Address;
use crate::common::{CONTROL, POOL};
use crate::page::Page;

fn entry(line: &Line, rating: Option<u32>) -> Entry {
    let listed = |rating: u32| Listed::Rated(Rating::clamped(rating.into()), None);
    Entry {
        name: line.standing.name.clone(),
        id: line.standing.member.map(|id| id.to_string()),
        rating: Some(rating.map_or(Listed::Unrated, listed)),
        ..Entry::default()
    }
}

fn live_rating(line: &Line) -> Option<Listed> {
    let prior = line.recomputed?.prior;
    Some(Listed::Rated(prior.rating, prior.games))
}

/// US Chess often records double rounds as a Swiss of twice the length. Each pair of its rounds then
/// repeats the opponent.
fn has_double_rounds(table: &Crosstable) -> bool {
    let rounds = || table.lines.iter().flat_map(|line| line.turns.chunks(2));
    let opponents = |round: &[Turn]| Some([round.first()?.game()?.0, round.get(1)?.game()?.0]);
    let mut played = rounds().filter_map(opponents).peekable();
    rounds().all(|round| round.len() == 2)
        && played.peek().is_some()
        && played.all(|[first, second]| first == second)
}

fn format(table: &Crosstable, detail: Option<&SectionDetail>) -> Format {
    match detail {
        Some(SectionDetail { round_robin: true, double: true, .. }) => Format::DoubleRoundRobin,
        Some(SectionDetail { round_robin: true, .. }) => Format::RoundRobin,
        Some(SectionDetail { double: true, .. }) => Format::DoubleSwiss,
        _ if has_double_rounds(table) => Format::DoubleSwiss,
        _ => Format::Swiss,
    }
}

const fn games_a_round(format: Format) -> usize {
    if matches!(format, Format::DoubleSwiss) { 2 } else { 1 }
}

fn address_of(table: &Crosstable, detail: Option<&SectionDetail>, field: &Field) -> Address {
    let format = format(table, detail);
    let games = table.lines.first().map_or(0, |line| line.turns.len());
    let control = detail.and_then(|detail| detail.time_control.as_ref());
    let mut address = Page::Predict
        .address()
        .with_choice(LISTED, true)
        .with_choice(POOL, table.rules.pool())
        .with_choice(FORMAT, format)
        .with(ROUNDS, games.div_ceil(games_a_round(format)))
        .with_some(CONTROL, control.filter(|text| text.parse::<TimeControl>().is_ok()));
    field::write(&mut address, field, table.rules.date);
    address
}

/// Before round 1, with the byes that were asked for. Each player has the rating of their seed.
pub fn replay_address(table: &Crosstable, detail: Option<&SectionDetail>) -> Address {
    let each = games_a_round(format(table, detail));
    let entrant = |(index, seeded_by): (usize, Option<u32>)| {
        let line = &table.lines[index];
        let rounds = line.turns.iter().step_by(each).zip(1..);
        let byes = rounds.filter(|(turn, _)| **turn == Turn::HalfBye).map(|(_, round)| round);
        (Entry { byes: byes.collect(), ..entry(line, seeded_by) }, live_rating(line))
    };
    let field = Field::of(table.seeds().into_iter().map(entrant));
    on_tab(address_of(table, detail, &field), Tab::Forecast)
}

/// With every result. `None` when two lines disagree about a round, as those of a grid do.
pub fn results_address(table: &Crosstable, detail: Option<&SectionDetail>) -> Option<Address> {
    let entrant = |line: &Line| {
        let before = line.record.and_then(|record| record.before);
        (entry(line, before.map(|before| before.shown)), live_rating(line))
    };
    let mut field = Field::of(table.lines.iter().map(entrant));
    let people: Vec<EntrantId> = field.entrants().iter().map(|own| own.id()).collect();
    for game in 0..table.lines.first()?.turns.len() {
        let seat = |line: &Line| Seat::from_slot(Slot::from(line.turns[game]), &people);
        let seats: Vec<(EntrantId, Seat)> =
            people.iter().copied().zip(table.lines.iter().map(seat)).collect();
        field.apply(Edit::SetGames { game, seats: seats.clone() }).ok()?;
        let is_kept = |(id, seat): &(EntrantId, Seat)| {
            field.get(*id).is_some_and(|own| own.seat(game) == *seat)
        };
        seats.iter().all(is_kept).then_some(())?;
    }
    let seeds = table.seeds().into_iter().filter_map(|(line, _)| people.get(line).copied());
    field.apply(Edit::Reorder(seeds.collect())).ok()?;
    Some(on_tab(address_of(table, detail, &field), Tab::Standings))
}
