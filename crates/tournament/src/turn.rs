//! What one player did in one round.

use ratings::{Color, Outcome, Round, Score};

/// A game, or the reason that there was none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Turn {
    Played {
        opponent: usize,
        color: Option<Color>,
        outcome: Outcome,
    },
    FullBye,
    HalfBye,
    /// A result without play. It is not a meeting, and gives no color.
    Forfeit(Outcome),
    /// Not paired, or withdrawn.
    Out,
}

impl Turn {
    pub const fn points(self) -> Score {
        match self {
            Self::Played { outcome, .. } | Self::Forfeit(outcome) => outcome.score(),
            Self::FullBye => Outcome::Win.score(),
            Self::HalfBye => Outcome::Draw.score(),
            Self::Out => Score::ZERO,
        }
    }

    /// With the opponent's number changed.
    pub fn renumbered(self, new: impl Fn(usize) -> usize) -> Self {
        match self {
            Self::Played { opponent, color, outcome } => {
                Self::Played { opponent: new(opponent), color, outcome }
            }
            unplayed => unplayed,
        }
    }

    /// The opponent and result, if a game was played.
    pub const fn game(self) -> Option<(usize, Outcome)> {
        match self {
            Self::Played { opponent, outcome, .. } => Some((opponent, outcome)),
            _ => None,
        }
    }

    pub(crate) const fn color(self) -> Option<Color> {
        match self {
            Self::Played { color, .. } => color,
            _ => None,
        }
    }

    /// As the rating calculators see it. `None` when they have no use for it.
    pub const fn round(self) -> Option<Round> {
        match self {
            Self::Played { outcome, .. } => Some(Round::Played(outcome)),
            Self::FullBye => Some(Round::FullBye),
            Self::HalfBye | Self::Forfeit(Outcome::Draw) => Some(Round::HalfBye),
            Self::Forfeit(Outcome::Win) => Some(Round::ForfeitWin),
            Self::Forfeit(Outcome::Loss) => Some(Round::ForfeitLoss),
            Self::Out => None,
        }
    }
}

/// The points in `turns`, byes and forfeits included.
pub fn score(turns: &[Turn]) -> Score {
    turns.iter().map(|turn| turn.points()).sum()
}
