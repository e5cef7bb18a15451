//! A player before an event, and how much their earlier games weigh.

use crate::Rating;

/// A rating is provisional until it rests on this many games.
pub const ESTABLISHED_GAMES: u32 = 26;
/// Up to this many earlier games, the special formula is used.
pub(super) const SPECIAL_GAMES: u32 = 8;
/// No rating counts as more games than this.
const MOST_EFFECTIVE_GAMES: u32 = 50;

/// N*: the most games that a rating of this size counts as.
pub fn effective_games_cap(rating: f64) -> f64 {
    let most = f64::from(MOST_EFFECTIVE_GAMES);
    let below = 2569.0 - rating;
    if rating > 2355.0 { most } else { most / (0.662 + 0.000_007_39 * below * below).sqrt() }
}

/// The count of earlier games from which more of them change nothing in the formulas.
pub fn games_that_matter(rating: Rating) -> u32 {
    (effective_games_cap(rating.get()).ceil() as u32).max(SPECIAL_GAMES + 1)
}

/// What a player's earlier games were like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum History {
    #[default]
    Mixed,
    AllWins,
    AllLosses,
}

/// A player before an event.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Prior {
    pub rating: Rating,
    /// Earlier rated games. `None` is an established player, whose count US Chess does not
    /// publish; 50 is assumed.
    pub games: Option<u32>,
    pub history: History,
}

impl Prior {
    pub const fn new(rating: Rating, games: Option<u32>) -> Self {
        Self { rating, games, history: History::Mixed }
    }

    pub const fn established(rating: Rating) -> Self {
        Self::new(rating, None)
    }

    pub fn is_established(self) -> bool {
        self.games.is_none_or(|games| games >= ESTABLISHED_GAMES)
    }

    /// N'.
    pub fn effective_games(self) -> f64 {
        let games = self.games.unwrap_or(MOST_EFFECTIVE_GAMES);
        f64::from(games).min(effective_games_cap(self.rating.get()))
    }

    pub(super) fn special_reason(self) -> Option<SpecialReason> {
        match (self.games, self.history) {
            (Some(0), _) => Some(SpecialReason::NoGames),
            (_, History::AllWins) => Some(SpecialReason::AllWins),
            (_, History::AllLosses) => Some(SpecialReason::AllLosses),
            (Some(..=SPECIAL_GAMES), _) => Some(SpecialReason::FewGames),
            _ => None,
        }
    }
}

/// Why the special formula applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecialReason {
    NoGames,
    FewGames,
    AllWins,
    AllLosses,
}
