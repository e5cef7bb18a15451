//! FIDE's three rating lists, and which of them a time control feeds.

use crate::TimeControl;

/// No lower rating is published; a player who falls below it becomes unrated.
pub const MINIMUM: i32 = 1400;

/// One of FIDE's three rating lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Standard,
    Rapid,
    Blitz,
}

/// How FIDE rates a time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    NotRated,
    Blitz,
    Rapid,
    /// With a limit, both players must be rated under it.
    Standard {
        under: Option<i32>,
    },
}

impl Class {
    pub fn of(control: TimeControl) -> Self {
        match control.total() {
            ..=3.0 => Self::NotRated,
            ..=10.0 => Self::Blitz,
            ..60.0 => Self::Rapid,
            _ if control.first_period_moves.is_some_and(|moves| moves < 30) => Self::NotRated,
            ..90.0 => Self::Standard { under: Some(1800) },
            ..120.0 => Self::Standard { under: Some(2400) },
            _ => Self::Standard { under: None },
        }
    }
}
