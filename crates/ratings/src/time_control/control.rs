//! A time control, reduced to what the rating rules ask of it.

/// The time that each player has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeControl {
    /// Minutes in all periods together.
    pub minutes: f64,
    /// Delay or increment, in seconds a move.
    pub extra_seconds: f64,
    /// Moves to make in the first period, when it has a count.
    pub first_period_moves: Option<u32>,
}

/// Why a time control could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    #[error("Write it like G/60;d5, G/90+30, 3+2 or 40/90,SD/30;d5.")]
    Unreadable,
    #[error("A time control can have at most 600 minutes a period and 600 seconds a move.")]
    TooLong,
}

impl TimeControl {
    /// Minutes plus seconds a move: the time for 60 moves, which US Chess and FIDE both go by.
    pub fn total(self) -> f64 {
        self.minutes + self.extra_seconds
    }
}
