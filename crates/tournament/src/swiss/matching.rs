//! The last resort against rematches: Edmonds's blossom algorithm, started from the boards that are
//! already good. It finds a pairing without a rematch whenever there is one.

use std::collections::VecDeque;

use super::{Card, Pairer};

const NONE: usize = usize::MAX;

impl Pairer {
    /// Re-pairs the players who have met `limit` times or more. False when some still have.
    pub(super) fn rematch_by_matching(&mut self, cards: &[Card], limit: usize) -> bool {
        let mut seats: Vec<u16> = self.pairs.concat();
        seats.sort_unstable();
        let allowed =
            |a: usize, b: usize| a != b && self.meetings(cards, [seats[a], seats[b]]) < limit;
        let mut mate = vec![NONE; seats.len()];
        for [a, b] in self
            .pairs
            .iter()
            .map(|pair| pair.map(|seat| seats.partition_point(|other| *other < seat)))
        {
            if allowed(a, b) {
                (mate[a], mate[b]) = (b, a);
            }
        }
        for root in (0..seats.len()).rev() {
            if mate[root] == NONE {
                augment(root, &mut mate, &allowed);
            }
        }
        let left: Vec<u16> =
            (0..seats.len()).filter(|at| mate[*at] == NONE).map(|at| seats[at]).collect();
        self.pairs.clear();
        self.pairs.extend(
            (0..seats.len())
                .filter(|at| mate[*at] != NONE && *at < mate[*at])
                .map(|at| [seats[at], seats[mate[at]]]),
        );
        self.pairs.extend(left.as_chunks::<2>().0);
        left.is_empty()
    }
}

/// Matches `root` along an alternating path, if there is one. Neighbors in rank are tried first.
fn augment(root: usize, mate: &mut [usize], allowed: &impl Fn(usize, usize) -> bool) {
    let count = mate.len();
    let (mut parent, mut base): (Vec<usize>, Vec<usize>) =
        (vec![NONE; count], (0..count).collect());
    let (mut outer, mut queue) = (vec![false; count], VecDeque::from([root]));
    outer[root] = true;
    while let Some(from) = queue.pop_front() {
        for to in (1..count)
            .flat_map(|step| [from + step, from.wrapping_sub(step)])
            .filter(|to| *to < count)
        {
            if base[from] == base[to] || mate[from] == to || !allowed(from, to) {
                continue;
            }
            if outer[to] {
                // An odd cycle: shrink it onto the point where the two paths to the root join.
                let up = |start: usize| {
                    std::iter::successors(Some(base[start]), |at| {
                        (*at != root).then(|| base[parent[mate[*at]]])
                    })
                };
                let join = up(to).find(|at| up(from).any(|other| other == *at)).unwrap_or(root);
                let mut inside = vec![false; count];
                for (mut at, mut child) in [(from, to), (to, from)] {
                    while base[at] != join {
                        (inside[base[at]], inside[base[mate[at]]], parent[at]) =
                            (true, true, child);
                        child = mate[at];
                        at = parent[child];
                    }
                }
                for at in 0..count {
                    if inside[base[at]] {
                        base[at] = join;
                        queue.extend((!std::mem::replace(&mut outer[at], true)).then_some(at));
                    }
                }
            } else if parent[to] == NONE {
                parent[to] = from;
                if mate[to] == NONE {
                    let mut at = to;
                    while at != NONE {
                        mate[at] = parent[at];
                        at = std::mem::replace(&mut mate[parent[at]], at);
                    }
                    return;
                }
                outer[mate[to]] = true;
                queue.push_back(mate[to]);
            }
        }
    }
}
