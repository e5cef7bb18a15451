//! Due colors, switches to improve them, and who gets which (29E).

use std::cmp::Reverse;

use ratings::Color;

use super::{Board, Card, Pair, Pairer};

/// The largest switch to alternate colors (29E5a).
const ALTERNATION_LIMIT: u16 = 80;
/// The largest switch to equalize them (29E5b). It is also used against a third color in a row,
/// for which the rule gives no figure.
const EQUALIZATION_LIMIT: u16 = 200;
/// A board's cost. Each kind of fault outweighs any sum of lesser ones on two boards.
const ALTERNATION: i32 = 1;
const EQUALIZATION: i32 = 8;
const THIRD_IN_A_ROW: i32 = 64;
/// Boards this close are all weighed; farther ones only until a switch clears the fault.
const NEARBY: usize = 4;

/// The color that a player should get next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    /// 1 for White, −1 for Black, 0 with no games.
    color: i8,
    imbalance: u8,
    /// The cost of getting the other one.
    denied: u8,
    whites: u32,
    blacks: u32,
}

impl Due {
    pub fn of(card: &Card) -> Self {
        let Card { whites, blacks, .. } = *card;
        let balance = whites.count_ones() as i8 - blacks.count_ones() as i8;
        // As numbers, the larger mask is the color played last.
        let color = if balance == 0 { blacks.cmp(&whites) as i8 } else { -balance.signum() };
        let (due, other) = if color > 0 { (whites, blacks) } else { (blacks, whites) };
        let twice_running = other.checked_ilog2().is_some_and(|last| other ^ (1 << last) > due);
        let denied = THIRD_IN_A_ROW * i32::from(twice_running)
            + if balance == 0 { ALTERNATION } else { EQUALIZATION };
        Self { color, imbalance: balance.unsigned_abs(), denied: denied as u8, whites, blacks }
    }

    /// Whether this player, who ranks higher, gets the color that both are due (29E4).
    fn beats(&self, lower: &Self) -> bool {
        if self.imbalance != lower.imbalance {
            return self.imbalance > lower.imbalance;
        }
        // In the latest round where they differ, whoever played gets the opposite of what they had.
        let Some(round) =
            ((self.whites ^ lower.whites) | (self.blacks ^ lower.blacks)).checked_ilog2()
        else {
            return true;
        };
        let had = |due: &Self| (due.whites >> round & 1) as i8 - (due.blacks >> round & 1) as i8;
        (had(lower) - had(self)) * self.color > 0
    }
}

/// An exchange between two boards. The smallest is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Switch {
    /// Higher score groups are settled first.
    group: Reverse<u16>,
    /// Negative for an improvement.
    change: i32,
    /// False for a transposition within 80, which beats any interchange that does no better (29E5e).
    second_choice: bool,
    size: u16,
    boards: [u16; 2],
    new: [Pair; 2],
}

impl Pairer {
    fn cost(&self, [a, b]: Pair) -> i32 {
        let (a, b) = (&self.seat(a).due, &self.seat(b).due);
        match () {
            () if a.color != b.color || a.color == 0 => 0,
            () if a.denied == b.denied || !a.beats(b) => a.denied.into(),
            () => b.denied.into(),
        }
    }

    /// The largest switch that this board's own fault allows.
    fn limit(&self, board: usize) -> u16 {
        if self.costs[board] > ALTERNATION { EQUALIZATION_LIMIT } else { ALTERNATION_LIMIT }
    }

    /// Keeps the transposition (`side` 1) or interchange (`side` 0) between two boards in `best` if
    /// it is allowed and better. False when it is past every limit, or crosses score groups.
    fn weigh(
        &self,
        cards: &[Card],
        board: usize,
        other: usize,
        side: usize,
        best: &mut Option<Switch>,
    ) -> bool {
        let (own, theirs) = (self.pairs[board], self.pairs[other]);
        let size = |a: u16, b: u16, opponents: [u16; 2]| {
            let (first, second) = (self.seat(a), self.seat(b));
            // An unrated player is never made the one who drops.
            let drops = (first.rating < 0) != (second.rating < 0)
                && opponents.iter().any(|o| self.seat(*o).halves < first.halves);
            if first.halves != second.halves || drops { u16::MAX } else { self.gap(a, b) }
        };
        let size = size(own[1], theirs[side], [own[0], theirs[1 - side]]).min(size(
            own[0],
            theirs[1 - side],
            [own[1], theirs[side]],
        ));
        if size > self.limit(board) {
            return false;
        }
        // Far away, only a board where nobody is due the same color is worth the weighing.
        let due = self.seat(own[0]).due.color;
        if board.abs_diff(other) > NEARBY
            && theirs.iter().any(|seat| self.seat(*seat).due.color == due)
        {
            return true;
        }
        let new = Self::exchanged(own, 1, theirs, side);
        let change = self.cost(new[0]) + self.cost(new[1]) - self.costs[board] - self.costs[other];
        if change >= 0 || (size > ALTERNATION_LIMIT && change >= -2 * ALTERNATION) {
            return true;
        }
        let boards = [board.min(other) as u16, board.max(other) as u16];
        let group = Reverse(self.seat(own[1]).halves.max(self.seat(theirs[1]).halves));
        let switch = Switch {
            group,
            change,
            second_choice: side == 0 || size > ALTERNATION_LIMIT,
            size,
            boards,
            new: [new[0].min(new[1]), new[0].max(new[1])],
        };
        let conflicts = |[a, b]: [Pair; 2]| self.conflict(cards, a) + self.conflict(cards, b);
        if best.is_none_or(|best| switch < best) && conflicts(new) == 0 {
            *best = Some(switch);
        }
        true
    }

    /// The best switch for a faulty board. `ends` are the first and last boards inside its score group.
    fn best_switch(&self, cards: &[Card], board: usize, ends: [usize; 2]) -> Option<Switch> {
        let mut best = None;
        let cleared =
            |best: &Option<Switch>| best.is_some_and(|best| -best.change >= self.costs[board]);
        let due = self.seat(self.pairs[board][0]).due.color;
        // Two more players due the same color can do nothing for this board.
        let hopeless = |other: usize| {
            self.costs[other] == self.costs[board]
                && self.seat(self.pairs[other][0]).due.color == due
        };
        let mut open = [true; 2];
        for step in 1..self.pairs.len() {
            for (way, other) in [board + step, board.wrapping_sub(step)].into_iter().enumerate() {
                open[way] &=
                    other < self.pairs.len() && other + 1 >= ends[0] && other <= ends[1] + 1;
                if open[way] && !hopeless(other) {
                    open[way] = self.weigh(cards, board, other, 1, &mut best) || step < NEARBY;
                }
            }
            if open == [false; 2] || (step >= NEARBY && cleared(&best)) {
                break;
            }
        }
        if cleared(&best)
            && best.is_some_and(|best| !best.second_choice && -best.change > self.costs[board])
        {
            return best;
        }
        // Interchanges are smallest across the half line: with the group's last boards, or its first.
        for step in 0..(ends[1] - ends[0]) {
            let (late, early) = (ends[1] - step, ends[0] + step);
            let late =
                late > board && (hopeless(late) || self.weigh(cards, board, late, 0, &mut best));
            let early =
                early < board && (hopeless(early) || self.weigh(cards, board, early, 0, &mut best));
            if !(late || early) || (step >= NEARBY && cleared(&best)) {
                break;
            }
        }
        // A board with a player from another group can be helped by either kind of exchange.
        for floater in [ends[0].wrapping_sub(1), ends[1] + 1]
            .into_iter()
            .filter(|other| *other < self.pairs.len())
        {
            self.weigh(cards, board, floater, 0, &mut best);
        }
        best
    }

    /// Applies switches, best first, until none helps. Each lowers the total cost, so it ends.
    pub(super) fn improve_colors(&mut self, cards: &[Card]) {
        let (mut switches, mut costs) =
            (std::mem::take(&mut self.switches), std::mem::take(&mut self.costs));
        costs.clear();
        costs.extend(self.pairs.iter().map(|pair| self.cost(*pair)));
        self.costs = costs;
        loop {
            let mut first = 0;
            while first < self.pairs.len() {
                let scores = |board: usize| self.pairs[board].map(|seat| self.seat(seat).halves);
                let last = (first..self.pairs.len())
                    .take_while(|board| scores(*board) == scores(first))
                    .last()
                    .unwrap_or(first);
                // A floater's board reaches a few boards into the groups on both sides.
                let ends = match scores(first) {
                    [a, b] if a == b => [first, last],
                    _ => [first.saturating_sub(NEARBY), (last + NEARBY).min(self.pairs.len() - 1)],
                };
                switches.extend(
                    (first..=last)
                        .filter(|board| self.costs[*board] > 0)
                        .filter_map(|board| self.best_switch(cards, board, ends)),
                );
                first = last + 1;
            }
            if switches.is_empty() {
                break;
            }
            switches.sort_unstable();
            let mut touched = std::mem::take(&mut self.keys);
            touched.clear();
            touched.resize(self.pairs.len(), 0);
            for Switch { boards, new, .. } in switches.drain(..) {
                let boards = boards.map(usize::from);
                if boards.iter().all(|board| touched[*board] == 0) {
                    for (board, pair) in boards.into_iter().zip(new) {
                        (self.pairs[board], self.costs[board], touched[board]) =
                            (pair, self.cost(pair), 1);
                    }
                }
            }
            self.keys = touched;
        }
        self.switches = switches;
    }

    pub(super) fn assign_colors(&mut self, cards: &[Card], top_color: Color) {
        let mut boards = std::mem::take(&mut self.boards);
        boards.clear();
        boards.extend(self.pairs.iter().enumerate().map(|(number, pair)| {
            let [higher, lower] = pair.map(|seat| self.seat(seat));
            let higher_is_white = match (higher.due.color, lower.due.color) {
                // With no history, the higher seed's color alternates down the boards (29E2).
                (0, 0) => (number % 2 == 0) == (top_color == Color::White),
                (a, b) if a == b => (a > 0) == higher.due.beats(&lower.due),
                (a, b) => a > b,
            };
            let (white, black) = if higher_is_white { (higher, lower) } else { (lower, higher) };
            Board {
                white: white.card.into(),
                black: black.card.into(),
                rematch: self.meetings(cards, *pair) > 0,
            }
        }));
        self.boards = boards;
    }
}
