//! The conditions of a norm, and how each stands.

use super::title::Title;
use crate::Score;

/// A condition of a norm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Performance,
    Average,
    /// In half-points.
    Score,
    Games,
    Titled,
    /// Opponents with the title sought or a stronger one.
    TitleHolders,
    OtherFederations,
    /// A maximum.
    OwnFederation,
    /// A maximum.
    OneFederation,
}

/// How a condition or a whole norm stands, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Met,
    /// It depends on titles or federations that were not given.
    Unknown,
    /// Eight games and a free point, which may count as nine once.
    ArbiterDecides,
    /// It rests on games to come, whether entered or not yet paired.
    Open,
    Missed,
}

/// One line of a norm's checklist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub condition: Condition,
    pub have: i32,
    pub need: i32,
    pub status: Status,
}

/// The checklist for one title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Norm {
    pub title: Title,
    pub checks: Vec<Check>,
    /// The lowest score that is enough against these opponents.
    pub score_needed: Option<Score>,
    /// The entered games that count, played or not.
    pub games: usize,
    /// The rating that the lowest opponent was raised to.
    pub raised_to: Option<i32>,
    /// Wins that were left out, as the rules allow in a Swiss: against the lowest opponents that
    /// the norm can spare. In an open norm, some may be games still to be won.
    pub wins_left_out: usize,
}

impl Norm {
    pub fn status(&self) -> Status {
        self.checks.iter().map(|check| check.status).max().unwrap_or(Status::Missed)
    }
}
