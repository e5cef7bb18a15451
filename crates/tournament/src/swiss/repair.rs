//! Parting players who have met, team-mates and family, by the switch that disturbs least. No
//! rating limit applies (29D1b).

use super::{Card, Pair, Pairer};

/// Boards on each side that are tried before all the rest are.
const NEARBY: usize = 6;
const REMATCH: u8 = 4;
const FAMILY: u8 = 2;
const TEAM: u8 = 1;

impl Pairer {
    /// What is wrong with a pair, as a sum that puts a rematch above everything else.
    pub(super) fn conflict(&self, cards: &[Card], [a, b]: Pair) -> u8 {
        let (other, a, b) = (
            self.seat(b).card,
            &cards[usize::from(self.seat(a).card)],
            &cards[usize::from(self.seat(b).card)],
        );
        let together = |a: u16, b: u16| u8::from(a != 0 && a == b);
        2 * REMATCH * u8::from(a.meetings(other.into()) > 0)
            + FAMILY * together(a.family, b.family)
            + TEAM * together(a.team, b.team)
    }

    /// False when a rematch remains.
    pub(super) fn repair(&mut self, cards: &[Card], round: usize) -> bool {
        let mut clean = true;
        for board in 0..self.pairs.len() {
            if self.conflict(cards, self.pairs[board]) > 0 {
                let near = board.saturating_sub(NEARBY)..self.pairs.len().min(board + NEARBY + 1);
                if !self.switch(cards, board, near, round) {
                    self.switch(cards, board, 0..self.pairs.len(), round);
                }
                clean &= self.meetings(cards, self.pairs[board]) == 0;
            }
        }
        clean
    }

    fn spread(&self, [a, b]: Pair) -> i32 {
        (i32::from(self.seat(a).halves) - i32::from(self.seat(b).halves)).pow(2)
    }

    /// Applies the best exchange between `board` and one of `others`, if any helps.
    fn switch(
        &mut self,
        cards: &[Card],
        board: usize,
        others: std::ops::Range<usize>,
        round: usize,
    ) -> bool {
        let own = self.pairs[board];
        let fault = self.conflict(cards, own);
        // From plus-two up, team-mates are not moved out of their score group (28N1).
        let stays = fault == TEAM && usize::from(self.seat(own[1]).halves) >= round + 2;
        let mut best = None;
        for (other, side) in
            others.filter(|other| *other != board).flat_map(|other| [(other, 1), (other, 0)])
        {
            let theirs = self.pairs[other];
            let new = Self::exchanged(own, 1, theirs, side);
            let moved =
                self.spread(new[0]) + self.spread(new[1]) - self.spread(own) - self.spread(theirs);
            // Either of two exchanges gives these boards; the one between equal scores is the real one.
            let exchanges = [(own[1], theirs[side]), (own[0], theirs[1 - side])].into_iter();
            let size = exchanges
                .map(|(a, b)| (self.seat(a).halves != self.seat(b).halves, self.gap(a, b)))
                .min()
                .map_or(0, |(_, gap)| gap);
            // Groups are paired from the top, so a higher one is disturbed only as a last resort.
            let rank = (moved > 0 && other < board, moved.max(0), side == 0 || size > 80, size);
            if (stays && moved > 0)
                || best
                    .is_some_and(|((left, best), _, _)| left == -i16::from(fault) && best <= rank)
            {
                continue;
            }
            let after = new.map(|pair| self.conflict(cards, pair));
            let change =
                i16::from(after[0] + after[1]) - i16::from(fault + self.conflict(cards, theirs));
            let key = (change.max(-i16::from(fault)), rank);
            // A rematch is never handed to a board that has already been passed.
            if change < 0
                && after[0].max(after[1]) < REMATCH
                && best.is_none_or(|(best, _, _)| key < best)
            {
                best = Some((key, other, new));
            }
        }
        let Some((_, other, new)) = best else { return false };
        [self.pairs[board.min(other)], self.pairs[board.max(other)]] =
            [new[0].min(new[1]), new[0].max(new[1])];
        true
    }
}
