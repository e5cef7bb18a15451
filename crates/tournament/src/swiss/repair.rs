//! Parting players who have met, team-mates and family, by the exchange that disturbs least. No
//! rating limit applies (29D1b).

use std::ops::Range;

use super::due::Fault;
use super::exchange::{Exchange, Kind};
use super::seats::{Conflict, Pair, Seats};

/// Boards on each side that are tried before all the rest are.
const NEARBY: usize = 6;

/// Where a player may go to be parted from an opponent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OwnGroup,
    AnyGroup,
}

/// How much a repair disturbs. The fields are compared in this order, and the least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Disturbance {
    /// The conflict that the two boards still have, if the repair makes or leaves one.
    left: Conflict,
    /// Groups are paired from the top, so a higher one is broken only as a last resort.
    breaks_a_higher_group: bool,
    /// The growth in the squares of the two boards' gaps in score (27A2).
    score_gaps: i32,
    /// Colors count only as far as a switch for color could go.
    color_cost: i32,
    is_second_choice: bool,
    size: u16,
}

#[derive(Clone, Copy)]
struct Repair {
    disturbance: Disturbance,
    other: usize,
    exchange: Exchange,
}

/// False when a rematch remains.
pub(super) fn repair(seats: &Seats<'_>, pairs: &mut [Pair], reach: Reach) -> bool {
    let mut is_clean = true;
    for board in 0..pairs.len() {
        if seats.conflict(pairs[board]) == Conflict::None {
            continue;
        }
        let near = board.saturating_sub(NEARBY)..pairs.len().min(board + NEARBY + 1);
        let best = best_repair(seats, pairs, board, near, reach)
            .or_else(|| best_repair(seats, pairs, board, 0..pairs.len(), reach));
        if let Some(Repair { other, exchange, .. }) = best {
            exchange.apply(pairs, board, other);
        }
        is_clean &= seats.conflict(pairs[board]) != Conflict::Rematch;
    }
    is_clean
}

fn best_repair(
    seats: &Seats<'_>,
    pairs: &[Pair],
    board: usize,
    others: Range<usize>,
    reach: Reach,
) -> Option<Repair> {
    let own = pairs[board];
    let conflict = seats.conflict(own);
    // From plus-two up, team-mates are not moved out of their score group (28N1).
    let is_plus_two = usize::from(seats[own.lower].halves) >= seats.round + 2;
    let stays = reach == Reach::OwnGroup || conflict == Conflict::Team && is_plus_two;
    let squares = |pairs: [Pair; 2]| -> i32 {
        pairs.into_iter().map(|pair| i32::from(seats.score_gap(pair)).pow(2)).sum()
    };

    let mut best: Option<Repair> = None;
    for other in others.filter(|other| *other != board) {
        let theirs = pairs[other];
        for kind in Kind::BOTH {
            let exchange = Exchange::of(kind, own, theirs);
            let score_gaps = (squares(exchange.after) - squares([own, theirs])).max(0);
            if stays && score_gaps > 0 {
                continue;
            }
            let Some(left) = conflict_left(seats, &exchange, conflict, theirs) else { continue };
            let size = exchange.size(seats).unwrap_or_else(|| exchange.size_across_groups(seats));
            let disturbance = Disturbance {
                left,
                breaks_a_higher_group: score_gaps > 0 && other < board,
                score_gaps,
                color_cost: color_cost(seats, &exchange, theirs, size),
                is_second_choice: exchange.is_second_choice(size),
                size,
            };
            if best.is_none_or(|best| disturbance < best.disturbance) {
                best = Some(Repair { disturbance, other, exchange });
            }
        }
    }
    best
}

/// `None` when the exchange makes a rematch, or lessens no conflict.
fn conflict_left(
    seats: &Seats<'_>,
    exchange: &Exchange,
    own: Conflict,
    theirs: Pair,
) -> Option<Conflict> {
    let [one, two] = exchange.conflicts(seats);
    let (worse, lesser) = (one.max(two), one.min(two));
    if worse == Conflict::None {
        return Some(Conflict::None);
    }
    let theirs = seats.conflict(theirs);
    let is_better = (worse, lesser) < (own.max(theirs), own.min(theirs));
    (is_better && worse != Conflict::Rematch).then_some(worse)
}

/// The cost of the two boards' colors, less what the other board had. An exchange gets no credit
/// for mending a fault that it is too large to mend.
fn color_cost(seats: &Seats<'_>, exchange: &Exchange, theirs: Pair, size: u16) -> i32 {
    let cost = exchange.color_cost(seats) - seats.fault(theirs).cost();
    match [Fault::Equalization, Fault::Alternation].into_iter().find(|fault| size > fault.limit()) {
        Some(beyond_it) => cost.max(2 * beyond_it.cost()),
        None => cost,
    }
}
