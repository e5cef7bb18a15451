//! Two boards that trade players.

use super::due::Fault;
use super::seats::{Conflict, Pair, Rank, Seats};

/// Of the boards A-B and C-D, where A and C rank higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A-D and C-B: each player stays in their half (29E5c).
    Transposition,
    /// A-C and B-D: two players cross the half line (29E5d).
    Interchange,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Transposition, Self::Interchange];
}

/// The same two boards come of trading either of two pairs of players.
#[derive(Clone, Copy, Debug)]
struct Trade {
    one: Rank,
    other: Rank,
    /// Their opponents before it.
    opponents: [Rank; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Exchange {
    kind: Kind,
    pub after: [Pair; 2],
    trades: [Trade; 2],
}

impl Exchange {
    pub fn of(kind: Kind, first: Pair, second: Pair) -> Self {
        let (leaves, stays) = match kind {
            Kind::Transposition => (second.lower, second.higher),
            Kind::Interchange => (second.higher, second.lower),
        };
        let trades = [
            Trade { one: first.lower, other: leaves, opponents: [first.higher, stays] },
            Trade { one: first.higher, other: stays, opponents: [first.lower, leaves] },
        ];
        Self { kind, after: [Pair::of(first.higher, leaves), Pair::of(first.lower, stays)], trades }
    }

    /// The smaller gap in rating of its trades between equal scores (29E5c). `None` when it has no
    /// such trade, or would make an unrated player the one who drops (29D1).
    pub fn size(&self, seats: &Seats<'_>) -> Option<u16> {
        let size = |&Trade { one, other, opponents }: &Trade| {
            let drops_the_unrated = seats[one].rating.is_some() != seats[other].rating.is_some()
                && opponents.iter().any(|opponent| seats[*opponent].halves < seats[one].halves);
            let is_allowed = seats[one].halves == seats[other].halves && !drops_the_unrated;
            is_allowed.then(|| seats.gap(one, other))
        };
        match self.trades.each_ref().map(size) {
            [Some(one), Some(other)] => Some(one.min(other)),
            [one, other] => one.or(other),
        }
    }

    /// The smaller gap of its trades, whatever the scores.
    pub fn size_across_groups(&self, seats: &Seats<'_>) -> u16 {
        let [one, other] = self.trades.map(|trade| seats.gap(trade.one, trade.other));
        one.min(other)
    }

    /// A transposition within 80 points goes before any exchange that does no better (29E5e).
    pub fn is_second_choice(&self, size: u16) -> bool {
        self.kind == Kind::Interchange || size > Fault::Alternation.limit()
    }

    pub fn conflicts(&self, seats: &Seats<'_>) -> [Conflict; 2] {
        self.after.map(|pair| seats.conflict(pair))
    }

    pub fn color_cost(&self, seats: &Seats<'_>) -> i32 {
        seats.fault(self.after[0]).cost() + seats.fault(self.after[1]).cost()
    }

    /// Puts its boards in the two places, the higher one first.
    pub fn apply(&self, pairs: &mut [Pair], board: usize, other: usize) {
        let [one, two] = self.after;
        pairs[board.min(other)] = one.min(two);
        pairs[board.max(other)] = one.max(two);
    }
}
