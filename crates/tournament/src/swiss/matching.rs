//! The last resort against rematches: Edmonds's blossom algorithm, started from the boards that are
//! already good. It finds a pairing without a rematch whenever there is one.

use std::collections::VecDeque;

use super::seats::{Pair, Rank, Seats};

/// Re-pairs the players who have met `limit` times or more. False when some still have.
pub(super) fn part_by_matching(seats: &Seats<'_>, pairs: &mut Vec<Pair>, limit: usize) -> bool {
    let mut players: Vec<Rank> = pairs.iter().flat_map(|pair| pair.both()).collect();
    players.sort_unstable();
    let allowed = |one: usize, other: usize| seats.meetings(players[one], players[other]) < limit;

    let mut mates: Vec<Option<usize>> = vec![None; players.len()];
    for pair in pairs.iter() {
        let [one, other] = pair.both().map(|rank| players.partition_point(|it| *it < rank));
        if allowed(one, other) {
            mates[one] = Some(other);
            mates[other] = Some(one);
        }
    }
    for root in (0..players.len()).rev() {
        if mates[root].is_none() {
            Search::new(root, &mut mates).run(allowed);
        }
    }

    pairs.clear();
    let mut unmatched = Vec::new();
    for (player, mate) in players.iter().zip(mates) {
        match mate.map(|mate| players[mate]) {
            Some(mate) if *player < mate => pairs.push(Pair::of(*player, mate)),
            Some(_) => {}
            None => unmatched.push(*player),
        }
    }
    pairs.extend(unmatched.as_chunks().0.iter().map(|[one, other]| Pair::of(*one, *other)));
    unmatched.is_empty()
}

/// A search for a path from an unmatched player to another, by new and old pairs in turn.
struct Search<'a> {
    root: usize,
    mates: &'a mut [Option<usize>],
    /// Who reached each player by a new pair.
    parents: Vec<Option<usize>>,
    /// The player that each one's odd cycle has been shrunk onto.
    bases: Vec<usize>,
    /// Whether each is an even number of steps from the root, and so is searched from.
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl<'a> Search<'a> {
    fn new(root: usize, mates: &'a mut [Option<usize>]) -> Self {
        let count = mates.len();
        let mut search = Self {
            root,
            mates,
            parents: vec![None; count],
            bases: (0..count).collect(),
            is_outer: vec![false; count],
            queue: VecDeque::new(),
        };
        search.reach(root);
        search
    }

    fn reach(&mut self, player: usize) {
        if !std::mem::replace(&mut self.is_outer[player], true) {
            self.queue.push_back(player);
        }
    }

    /// Matches the root if it can be. Neighbors in rank are tried first.
    fn run(mut self, allowed: impl Fn(usize, usize) -> bool) {
        let count = self.mates.len();
        while let Some(from) = self.queue.pop_front() {
            let outward = (1..count).flat_map(|step| [Some(from + step), from.checked_sub(step)]);
            for to in outward.flatten().filter(|to| *to < count) {
                if self.bases[from] == self.bases[to]
                    || self.mates[from] == Some(to)
                    || !allowed(from, to)
                {
                    continue;
                }
                if self.is_outer[to] {
                    self.shrink_cycle(from, to);
                } else if self.parents[to].is_none() {
                    self.parents[to] = Some(from);
                    match self.mates[to] {
                        Some(mate) => self.reach(mate),
                        None => return self.flip_path(to),
                    }
                }
            }
        }
    }

    /// The bases from `start` up to the root.
    fn path_up(&self, start: usize) -> impl Iterator<Item = usize> {
        let above = |base: &usize| Some(self.bases[self.parents[self.mates[*base]?]?]);
        std::iter::successors(Some(self.bases[start]), above)
    }

    /// Shrinks an odd cycle onto the point where its two paths to the root join.
    fn shrink_cycle(&mut self, from: usize, to: usize) {
        let is_shared = |base: &usize| self.path_up(from).any(|other| other == *base);
        let join = self.path_up(to).find(is_shared).unwrap_or(self.root);
        let mut is_inside = vec![false; self.mates.len()];
        for (mut player, mut child) in [(from, to), (to, from)] {
            while self.bases[player] != join
                && let Some(mate) = self.mates[player]
                && let Some(next) = self.parents[mate]
            {
                is_inside[self.bases[player]] = true;
                is_inside[self.bases[mate]] = true;
                self.parents[player] = Some(child);
                (player, child) = (next, mate);
            }
        }
        for player in 0..self.mates.len() {
            if is_inside[self.bases[player]] {
                self.bases[player] = join;
                self.reach(player);
            }
        }
    }

    /// Makes the path's new pairs, from its unmatched end back to the root.
    fn flip_path(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some(player) = next
            && let Some(parent) = self.parents[player]
        {
            self.mates[player] = Some(parent);
            next = self.mates[parent].replace(player);
        }
    }
}
