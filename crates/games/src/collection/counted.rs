//! A game that counts, and its row in a list.

use ratings::{Color, Outcome};
use serde::{Deserialize, Serialize};

use super::entry::Entry;
use crate::moves::Moves;
use crate::seen::Seen;
use crate::{Ending, Pace, Side, Site};

/// One game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub opponent: String,
    pub opponent_rating: Option<i32>,
    pub outcome: Outcome,
    pub color: Color,
    pub ending: Ending,
    pub pace: Pace,
    pub site: Site,
    pub day: Option<i64>,
    pub opening: Option<String>,
    pub url: Option<String>,
}

/// A game that counts.
#[derive(Clone, Copy)]
pub struct Counted<'a> {
    pub seen: &'a Seen,
    pub entry: &'a Entry,
}

impl<'a> Counted<'a> {
    pub fn moves(self) -> &'a Moves {
        &self.entry.sheet().moves
    }

    pub const fn opponent(self) -> &'a Side {
        &self.entry.game().sides[self.seen.color.other() as usize]
    }

    /// Before the game.
    pub fn opponent_rating(self) -> Option<i32> {
        let as_given = self.opponent().rating.filter(|_| self.seen.site != Site::ChessCom);
        self.seen.ratings.map(|(_, rating)| rating).or(as_given)
    }

    pub fn listed(self) -> Listed {
        let Seen { outcome, color, ending, pace, site, day, .. } = *self.seen;
        Listed {
            opponent: self.opponent().name.clone(),
            opponent_rating: self.opponent_rating(),
            outcome,
            color,
            ending,
            pace,
            site,
            day,
            opening: self.entry.game().opening.map(str::to_owned),
            url: self.entry.page().map(str::to_owned),
        }
    }
}
