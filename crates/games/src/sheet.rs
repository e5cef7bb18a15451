//! All that is known of a game beyond its [`Game`]: the moves, the clocks and the tags.

use std::num::NonZeroU32;

use ratings::{Color, Date};
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::moves::Moves;
use crate::tags::Tags;

/// A game with its scoresheet.
#[derive(Clone, Debug, Default)]
pub struct Recorded {
    pub game: Game,
    pub sheet: Sheet,
}

impl From<Game> for Recorded {
    fn from(game: Game) -> Self {
        Self { game, sheet: Sheet { is_missing: true, ..Sheet::default() } }
    }
}

pub(crate) fn bare(games: Vec<Recorded>) -> Vec<Game> {
    games.into_iter().map(|recorded| recorded.game).collect()
}

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The game came as a bare [`Game`], and all of this is blank.
    pub(crate) is_missing: bool,
    pub tags: Tags,
    pub moves: Moves,
    /// The mover's time left after each ply. It may be shorter than the moves, and so may `evals`.
    pub clocks: Box<[Option<Clock>]>,
    pub evals: Box<[Option<Eval>]>,
    pub control: Option<Control>,
    /// White's, then Black's.
    pub rating_changes: [Option<i32>; 2],
    /// Stands in for the game's time, when the day is not known.
    pub rough_date: Option<RoughDate>,
    /// The page of an over-the-board game, in a broadcast or a study.
    pub relay: Option<Box<str>>,
    pub faults: Faults,
}

/// What was wrong with a game's text, short of ruling it out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Faults {
    /// It hides the moves after it.
    pub has_open_comment: bool,
    pub has_two_results: bool,
    pub has_unread_date: bool,
}

impl Sheet {
    pub fn clock(&self, ply: usize) -> Option<Clock> {
        self.clocks.get(ply).copied().flatten()
    }

    pub fn eval(&self, ply: usize) -> Option<Eval> {
        self.evals.get(ply).copied().flatten()
    }

    /// `color`'s time left after each of their moves.
    pub fn clocks_of(&self, color: Color) -> impl Iterator<Item = Option<Clock>> {
        self.clocks.iter().skip(color as usize).step_by(2).copied()
    }

    /// Whether `color`'s clock fell under a tenth of its start.
    pub(crate) fn short_of_time(&self, color: Color) -> Option<bool> {
        let lowest = self.clocks_of(color).flatten().min()?;
        Some(lowest.seconds() < self.control?.start.seconds() / 10.0)
    }
}

/// A time on a chess clock. It holds hundredths of a second plus one, so that a missing time takes
/// no more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Clock(NonZeroU32);

impl Clock {
    pub fn of_seconds(seconds: f64) -> Self {
        Self::of_hundredths((seconds * 100.0 + 0.5) as u32)
    }

    pub const fn of_hundredths(hundredths: u32) -> Self {
        Self(NonZeroU32::MIN.saturating_add(hundredths))
    }

    pub const fn hundredths(self) -> u32 {
        self.0.get() - 1
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.hundredths()) / 100.0
    }
}

/// What each clock starts with, and what a move adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Control {
    pub start: Clock,
    pub increment: Clock,
}

impl Control {
    pub(crate) fn of_seconds(start: f64, increment: f64) -> Self {
        Self { start: Clock::of_seconds(start), increment: Clock::of_seconds(increment) }
    }
}

/// An engine's view of a position. Above zero favors White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Eval {
    Centipawns(i16),
    MateIn(i8),
}

/// A date such as `2019.??.??`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoughDate {
    pub year: u16,
    pub month: Option<u8>,
}

impl RoughDate {
    pub fn first_day(self) -> Date {
        Date::from_ymd_opt(self.year.into(), self.month.unwrap_or(1).into(), 1).unwrap_or_default()
    }
}
