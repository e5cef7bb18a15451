//! Results and their sums. Scores are whole half-points, so they compare exactly.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

/// The result of a played game, for one of its players.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
/// One player's result in a game.
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    /// Best first, as pages list them.
    pub const ALL: [Self; 3] = [Self::Win, Self::Draw, Self::Loss];

    pub const fn score(self) -> Score {
        Score::from_halves(self as u32)
    }

    /// The same game, for the other player.
    pub const fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

/// The pieces that a player had.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
/// The side that a player had.
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    pub const fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["White", "Black"][self as usize]
    }
}

/// What happened in one round. Only [`Round::Played`] is rated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Round {
    Played(Outcome),
    /// The opponent is known and the result is not.
    #[default]
    Pending,
    FullBye,
    HalfBye,
    ForfeitWin,
    ForfeitLoss,
}

impl Round {
    /// Whether a game was or will be played.
    pub const fn is_game(self) -> bool {
        matches!(self, Self::Played(_) | Self::Pending)
    }

    /// Whether the round gave a whole point without play.
    pub const fn is_free_point(self) -> bool {
        matches!(self, Self::FullBye | Self::ForfeitWin)
    }

    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Played(outcome) => Some(outcome),
            _ => None,
        }
    }
}

/// Points scored.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
/// Points, kept in halves so that they compare exactly.
pub struct Score {
    halves: u32,
}

impl Score {
    pub const ZERO: Self = Self { halves: 0 };

    pub const fn from_halves(halves: u32) -> Self {
        Self { halves }
    }

    /// A win in each of `games`.
    pub const fn perfect(games: usize) -> Self {
        Self { halves: games as u32 * 2 }
    }

    /// Every score that `games` allow, best first.
    pub fn possible(games: usize) -> impl Iterator<Item = Self> {
        (0..=Self::perfect(games).halves).rev().map(Self::from_halves)
    }

    pub const fn halves(self) -> u32 {
        self.halves
    }

    pub const fn points(self) -> f64 {
        self.halves as f64 / 2.0
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { halves: self.halves + other.halves }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.halves / 2, self.halves % 2) {
            (0, 1) => write!(f, "½"),
            (whole, 1) => write!(f, "{whole}½"),
            (whole, _) => write!(f, "{whole}"),
        }
    }
}

/// How a final score stands to the results entered so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Every game is played, and this was the score.
    Actual,
    /// Still possible, with this much from the games to come.
    Needs(Score),
    /// The results entered rule it out.
    RuledOut,
}

impl Reach {
    pub fn of(total: Score, so_far: Score, games_left: usize) -> Self {
        match total.halves.checked_sub(so_far.halves).map(Score::from_halves) {
            Some(Score::ZERO) if games_left == 0 => Self::Actual,
            Some(needed) if needed <= Score::perfect(games_left) => Self::Needs(needed),
            _ => Self::RuledOut,
        }
    }
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub const fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }

    /// These games' share of all the `outcome`s in `whole`.
    pub fn share_of(self, whole: Self, outcome: Outcome) -> Option<f64> {
        let count = |tally: Self| [tally.losses, tally.draws, tally.wins][outcome as usize];
        (count(whole) > 0).then(|| f64::from(count(self)) / f64::from(count(whole)))
    }

    pub const fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub const fn score(self) -> Score {
        Score::from_halves(self.wins * 2 + self.draws)
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        outcomes.into_iter().for_each(|outcome| tally.record(outcome));
        tally
    }
}
