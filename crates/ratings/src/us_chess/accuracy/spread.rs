//! Where the official rating is likely to be, around one player's estimate.

use crate::us_chess::prior::SPECIAL_GAMES;
use crate::us_chess::{ESTABLISHED_GAMES, Prior, Step};

/// The least rating of each level that errors are measured for.
pub const LEVELS: [u32; 5] = [0, 600, 1000, 1400, 1800];

/// The place of a rating's level in [`LEVELS`].
pub fn level_of(prior: Prior) -> usize {
    LEVELS.iter().rposition(|least| f64::from(*least) <= prior.rating.get()).unwrap_or(0)
}

/// How many games are behind a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// Few enough for the special formula.
    FewGames,
    Provisional,
    Established,
}

impl Experience {
    pub const ALL: [Self; 3] = [Self::FewGames, Self::Provisional, Self::Established];

    pub const fn fewest_games(self) -> u32 {
        match self {
            Self::FewGames => 1,
            Self::Provisional => SPECIAL_GAMES + 1,
            Self::Established => ESTABLISHED_GAMES,
        }
    }

    /// `None` for an unrated player.
    pub fn of(prior: Prior) -> Option<Self> {
        let has_enough = |it: &Self| prior.games.is_none_or(|games| games >= it.fewest_games());
        Self::ALL.into_iter().rfind(has_enough)
    }
}

/// Nine official ratings in ten are no more than so many points under the estimate, or over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub under: f64,
    pub over: f64,
}

impl Spread {
    /// What an estimate's error is multiplied by: with a bonus, each point counts twice.
    pub fn factor(step: Step) -> f64 {
        if step.bonus() > 0.0 { 2.0 } else { 1.0 }
    }
}
