//! A set of games that a link can name.

use games::internal::{Counted, Sought};
use games::report::Group;
use ratings::Color;
use serde::{Deserialize, Serialize};

use crate::openings::Walk;
use crate::{Breakdown, Oddity, Slip};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    Row(Group),
    /// The games that a table has no other row for.
    Rest(Breakdown),
    Slip(Slip),
    /// The games with this color that reached the position after these moves.
    Line(Color, Vec<String>),
    Odd(Oddity),
}

impl Default for Selection {
    fn default() -> Self {
        Self::Row(Group::Overall)
    }
}

impl Selection {
    pub(crate) fn narrow(&self, games: &mut Vec<Counted<'_>>) {
        match self {
            Self::Row(group) => games.retain(|game| group.holds(game.seen)),
            Self::Rest(table) => games.retain(|game| table.misses(game.seen)),
            Self::Slip(slip) => games.retain(|game| slip.holds(*game)),
            Self::Odd(oddity) => oddity.narrow(games),
            Self::Line(color, moves) => {
                let walk = Walk::along(moves);
                let sought = Sought::new(&walk.position);
                let has_reached = |game: &Counted<'_>| game.moves().plies_to(sought).is_some();
                let is_whole = walk.refused.is_none();
                games.retain(|game| is_whole && game.seen.color == *color && has_reached(game));
            }
        }
    }
}
