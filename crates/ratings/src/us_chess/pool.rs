//! The six rating pools, and which of them a time control feeds.

use crate::TimeControl;

/// One of a member's six independent ratings.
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
pub enum Pool {
    #[default]
    Regular,
    Quick,
    Blitz,
    OnlineRegular,
    OnlineQuick,
    OnlineBlitz,
}

impl Pool {
    pub const ALL: [Self; 6] = [
        Self::Regular,
        Self::Quick,
        Self::Blitz,
        Self::OnlineRegular,
        Self::OnlineQuick,
        Self::OnlineBlitz,
    ];

    /// As US Chess abbreviates it.
    pub const fn code(self) -> &'static str {
        ["R", "Q", "B", "OR", "OQ", "OB"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Regular", "Quick", "Blitz", "Online Regular", "Online Quick", "Online Blitz"]
            [self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pool| pool.code().eq_ignore_ascii_case(code))
    }

    /// The kind of event that is rated in this pool alone.
    pub const fn kind(self) -> EventKind {
        [EventKind::Regular, EventKind::Quick, EventKind::Blitz][self as usize % 3]
    }

    pub const fn is_online(self) -> bool {
        matches!(self, Self::OnlineRegular | Self::OnlineQuick | Self::OnlineBlitz)
    }
}

/// How an event is rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum EventKind {
    Regular,
    /// Rated twice, as Regular and as Quick.
    Dual,
    Quick,
    Blitz,
}

impl EventKind {
    /// `None` when the control is too fast to be rated.
    pub fn of(control: TimeControl, online: bool) -> Option<Self> {
        match control.total() {
            ..5.0 => None,
            ..=10.0 => Some(Self::Blitz),
            ..30.0 => Some(Self::Quick),
            ..=65.0 if !online => Some(Self::Dual),
            _ => Some(Self::Regular),
        }
    }

    /// The pool that an estimate is for. For a dual-rated event that is the Regular side.
    pub const fn pool(self, online: bool) -> Pool {
        match (self, online) {
            (Self::Regular | Self::Dual, false) => Pool::Regular,
            (Self::Quick, false) => Pool::Quick,
            (Self::Blitz, false) => Pool::Blitz,
            (Self::Regular | Self::Dual, true) => Pool::OnlineRegular,
            (Self::Quick, true) => Pool::OnlineQuick,
            (Self::Blitz, true) => Pool::OnlineBlitz,
        }
    }
}
