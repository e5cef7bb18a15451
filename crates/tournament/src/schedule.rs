//! The rest of a round robin whose real pairings are not the table's.
//!
//! This is Dinitz and Stinson's hill-climbing: a game goes in a round that one of its players has
//! free, and whatever the other had there waits for another round. Entered games never move.

use crate::random::{Dice, Purpose};
use crate::{Event, Slot, Turn};

/// How long the search goes on, for each game that it has to place.
const TRIES_A_GAME: usize = 60;

/// Two players, by their places in the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pair {
    first: usize,
    second: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Entered,
    Free,
    Against(usize),
}

/// A game still to come. If no round suits both players, each has it in a round of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixture {
    pub first: usize,
    pub second: usize,
    pub round_of_first: usize,
    pub round_of_second: usize,
}

/// Each player's rounds.
struct Timetable(Vec<Vec<Cell>>);

impl Timetable {
    fn free_rounds(&self, player: usize) -> Vec<usize> {
        let rounds = self.0[player].iter().enumerate();
        rounds.filter(|(_, cell)| **cell == Cell::Free).map(|(round, _)| round).collect()
    }

    /// Puts `pair` in `round`, which its first player has free, and gives the game that had to go.
    fn place(&mut self, pair: Pair, round: usize) -> Option<Pair> {
        let displaced = match self.0[pair.second][round] {
            Cell::Against(other) => Some(Pair { first: pair.second, second: other }),
            Cell::Entered | Cell::Free => None,
        };
        if let Some(displaced) = displaced {
            self.0[displaced.second][round] = Cell::Free;
        }
        self.0[pair.first][round] = Cell::Against(pair.second);
        self.0[pair.second][round] = Cell::Against(pair.first);
        displaced
    }
}

/// A round's only forfeit win and only forfeit loss were one pairing.
fn forfeited(event: &Event, group: &[usize], game: usize) -> Option<Pair> {
    let is_forfeit = |place: &usize| {
        matches!(event.players[group[*place]].slot(game), Slot::Unplayed(Turn::Forfeit(_)))
    };
    match (0..group.len()).filter(is_forfeit).collect::<Vec<_>>()[..] {
        [first, second] => Some(Pair { first, second }),
        _ => None,
    }
}

/// Each game that two players who are both still playing have yet to be paired for.
fn unpaired(event: &Event, group: &[usize]) -> Vec<Pair> {
    let forfeits: Vec<Pair> =
        (0..event.games()).filter_map(|game| forfeited(event, group, game)).collect();
    let slots =
        |place: usize| (0..event.games()).map(move |game| event.players[group[place]].slot(game));
    let playing: Vec<usize> =
        (0..group.len()).filter(|place| slots(*place).any(|slot| slot == Slot::Open)).collect();
    let mut pairs = Vec::new();
    for (index, &first) in playing.iter().enumerate() {
        for &second in &playing[index + 1..] {
            let pair = Pair { first, second };
            let played = slots(first).filter(|slot| slot.opponent() == Some(group[second])).count();
            let met = played + forfeits.iter().filter(|other| **other == pair).count();
            pairs.extend(std::iter::repeat_n(pair, event.meetings().saturating_sub(met)));
        }
    }
    pairs
}

/// A round for each game that `group` has left, in order of round. Players are the event's.
pub(crate) fn remaining(event: &Event, group: &[usize], dice: Dice) -> Vec<Fixture> {
    let cell = |slot: Slot| if slot == Slot::Open { Cell::Free } else { Cell::Entered };
    let line = |player: &usize| {
        (0..event.games()).map(|game| cell(event.players[*player].slot(game))).collect()
    };
    let mut timetable = Timetable(group.iter().map(line).collect());
    let mut waiting = unpaired(event, group);
    let mut rolls = 0;
    let mut below = |count: usize| {
        rolls += 1;
        (dice.roll(Purpose::Lot, 1, rolls) * count as f64) as usize
    };
    for _ in 0..TRIES_A_GAME * waiting.len() {
        if waiting.is_empty() {
            break;
        }
        let mut pair = waiting.swap_remove(below(waiting.len()));
        if below(2) == 0 {
            pair = Pair { first: pair.second, second: pair.first };
        }
        let mut rounds = timetable.free_rounds(pair.first);
        rounds.retain(|round| timetable.0[pair.second][*round] != Cell::Entered);
        if rounds.iter().any(|round| timetable.0[pair.second][*round] == Cell::Free) {
            rounds.retain(|round| timetable.0[pair.second][*round] == Cell::Free);
        }
        match rounds.get(below(rounds.len())) {
            Some(round) => waiting.extend(timetable.place(pair, *round)),
            None => waiting.push(pair),
        }
    }
    fixtures(timetable, &waiting, group)
}

fn fixtures(mut timetable: Timetable, unplaced: &[Pair], group: &[usize]) -> Vec<Fixture> {
    let fixture = |pair: Pair, round_of_first, round_of_second| Fixture {
        first: group[pair.first],
        second: group[pair.second],
        round_of_first,
        round_of_second,
    };
    let mut fixtures = Vec::new();
    for (first, line) in timetable.0.iter().enumerate() {
        for (round, cell) in line.iter().enumerate() {
            if let Cell::Against(second) = *cell
                && first < second
            {
                fixtures.push(fixture(Pair { first, second }, round, round));
            }
        }
    }
    for pair in unplaced {
        let [own, theirs] = [pair.first, pair.second].map(|place| timetable.free_rounds(place));
        if let (Some(&own), Some(&theirs)) = (own.first(), theirs.first()) {
            timetable.0[pair.first][own] = Cell::Entered;
            timetable.0[pair.second][theirs] = Cell::Entered;
            fixtures.push(fixture(*pair, own, theirs));
        }
    }
    fixtures.sort_by_key(|fixture| fixture.round_of_first);
    fixtures
}
