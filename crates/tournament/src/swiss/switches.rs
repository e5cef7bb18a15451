//! Switching players between boards to improve colors (29E5).

use std::cmp::Reverse;

use ratings::Color;

use super::due::Fault;
use super::exchange::{Exchange, Kind};
use super::seats::{Conflict, Pair, Seats};

/// Boards this close are all weighed; farther ones only until a transposition mends the fault.
const NEARBY: usize = 3;

/// The fields are compared in this order, and the least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// In the cost of the two boards' faults. It is always negative.
    change: i32,
    is_second_choice: bool,
    size: u16,
}

#[derive(Clone, Copy, Debug)]
struct Switch {
    /// The score of the higher of the two boards' groups.
    group: u16,
    merit: Merit,
    board: usize,
    other: usize,
    kind: Kind,
}

/// What the search asks of a board again and again.
#[derive(Clone, Copy, Debug)]
struct Summary {
    fault: Fault,
    top_score: u16,
    bottom_score: u16,
    /// The least that a player who is due White would lose without it, or none if nobody is. And
    /// the same for Black.
    cheapest_white: Fault,
    cheapest_black: Fault,
    /// It has changed since the switches in hand were found.
    has_changed: bool,
}

impl Summary {
    fn of(seats: &Seats<'_>, pair: Pair) -> Self {
        let (higher, lower) = (&seats[pair.higher], &seats[pair.lower]);
        let cheapest = |color: Color| match (
            higher.due.color == Some(color),
            lower.due.color == Some(color),
        ) {
            (true, true) => higher.due.if_denied.min(lower.due.if_denied),
            (true, false) => higher.due.if_denied,
            (false, true) => lower.due.if_denied,
            (false, false) => Fault::None,
        };
        Self {
            fault: seats.fault(pair),
            top_score: higher.halves,
            bottom_score: lower.halves,
            cheapest_white: cheapest(Color::White),
            cheapest_black: cheapest(Color::Black),
            has_changed: true,
        }
    }

    const fn shares_a_score_with(&self, other: &Self) -> bool {
        other.bottom_score <= self.top_score && other.top_score >= self.bottom_score
    }

    /// It can help a board whose players are both due `color` only if nobody on it is due that, or
    /// somebody has less to lose (29E6a).
    fn could_mend(&self, color: Color, fault: Fault) -> bool {
        match color {
            Color::White => self.cheapest_white < fault,
            Color::Black => self.cheapest_black < fault,
        }
    }
}

/// The buffers of the search for switches.
#[derive(Debug, Default)]
pub(super) struct Switches {
    boards: Vec<Summary>,
    /// The best for each faulty board.
    found: Vec<Switch>,
}

impl Switches {
    /// Makes switches, best first, until none helps. Each lowers the total cost, so it ends.
    pub fn improve_colors(&mut self, seats: &Seats<'_>, pairs: &mut [Pair]) {
        let Self { boards, found } = self;
        boards.clear();
        boards.extend(pairs.iter().map(|pair| Summary::of(seats, *pair)));
        loop {
            let faulty = (0..pairs.len()).filter(|board| boards[*board].fault != Fault::None);
            found.extend(faulty.filter_map(|board| best_switch(seats, pairs, boards, board)));
            if found.is_empty() {
                return;
            }
            // Higher score groups are settled first.
            found
                .sort_unstable_by_key(|switch| (Reverse(switch.group), switch.merit, switch.board));
            boards.iter_mut().for_each(|board| board.has_changed = false);
            for Switch { board, other, kind, .. } in found.drain(..) {
                if !boards[board].has_changed && !boards[other].has_changed {
                    Exchange::of(kind, pairs[board], pairs[other]).apply(pairs, board, other);
                    boards[board] = Summary::of(seats, pairs[board]);
                    boards[other] = Summary::of(seats, pairs[other]);
                }
            }
        }
    }
}

fn best_switch(
    seats: &Seats<'_>,
    pairs: &[Pair],
    boards: &[Summary],
    board: usize,
) -> Option<Switch> {
    let own = &boards[board];
    let color = seats[pairs[board].higher].due.color?;
    let mut best: Option<Switch> = None;
    for downward in [true, false] {
        let room = if downward { boards.len() - 1 - board } else { board };
        for distance in 1..=room {
            let other = if downward { board + distance } else { board - distance };
            let theirs = &boards[other];
            let is_mended = |best: Switch| {
                !best.merit.is_second_choice && -best.merit.change >= own.fault.cost()
            };
            if !own.shares_a_score_with(theirs) || distance > NEARBY && best.is_some_and(is_mended)
            {
                break;
            }
            if !theirs.could_mend(color, own.fault) {
                continue;
            }
            for kind in Kind::BOTH {
                let exchange = Exchange::of(kind, pairs[board], pairs[other]);
                let Some(merit) = merit_of(seats, &exchange, own.fault, theirs.fault) else {
                    continue;
                };
                if best.is_none_or(|best| merit < best.merit)
                    && exchange.conflicts(seats) == [Conflict::None; 2]
                {
                    let group = own.bottom_score.max(theirs.bottom_score);
                    best = Some(Switch { group, merit, board, other, kind });
                }
            }
        }
    }
    best
}

/// `None` when the exchange mends nothing, or is too large for what it mends.
fn merit_of(seats: &Seats<'_>, exchange: &Exchange, fault: Fault, other: Fault) -> Option<Merit> {
    let size = exchange.size(seats).filter(|size| *size <= fault.limit())?;
    let change = exchange.color_cost(seats) - fault.cost() - other.cost();
    let is_small = size <= Fault::Alternation.limit();
    let mends_only_alternation = -change <= 2 * Fault::Alternation.cost();
    if change >= 0 || mends_only_alternation && !is_small {
        return None;
    }
    Some(Merit { change, is_second_choice: exchange.is_second_choice(size), size })
}
