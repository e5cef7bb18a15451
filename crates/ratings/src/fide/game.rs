//! One game, as FIDE's rules see it.

use crate::Outcome;

/// A game, played or still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// `None` when unrated.
    pub opponent: Option<i32>,
    pub outcome: Option<Outcome>,
}
