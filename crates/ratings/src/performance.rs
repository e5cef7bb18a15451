//! The rating that a set of results points to by itself. Each system works it out its own way.

use crate::Score;

/// The rating that a result was worth. A perfect or zero score has only a conventional one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Performance {
    Measured(f64),
    /// A perfect score has no true performance; this is a convention.
    AllWins(f64),
    /// Nor has a zero score.
    AllLosses(f64),
}

impl Performance {
    /// Labels `rating` by whether `score` out of `games` can support it.
    pub fn of(rating: f64, score: Score, games: usize) -> Self {
        match score {
            Score::ZERO => Self::AllLosses(rating),
            _ if score == Score::perfect(games) => Self::AllWins(rating),
            _ => Self::Measured(rating),
        }
    }

    pub const fn rating(self) -> f64 {
        match self {
            Self::Measured(rating) | Self::AllWins(rating) | Self::AllLosses(rating) => rating,
        }
    }
}
