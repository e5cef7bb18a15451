//! One player's games in an event.

use crate::Score;

/// One player's games in an event, reduced to what the formulas need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Results<'a> {
    pub opponents: &'a [f64],
    pub score: Score,
    /// The most games against any one opponent.
    pub most_meetings: usize,
}

/// The most times that any one of `opponents` occurs.
pub(super) fn most_meetings(opponents: impl Iterator<Item = usize> + Clone) -> usize {
    let (mut later, mut most) = (opponents, 0);
    while let Some(one) = later.next() {
        most = most.max(1 + later.clone().filter(|other| *other == one).count());
    }
    most
}
