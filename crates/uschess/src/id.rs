//! Identifiers. Only a parsed one can reach an upstream address.

use std::fmt;
use std::str::FromStr;

use ratings::Date;
use serde::{Deserialize, Serialize};

/// Why an ID was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdError {
    #[error("A US Chess {0} ID has digits only.")]
    NotDigits(&'static str),
    #[error("A US Chess {kind} ID has {wanted} digits; this one has {found}.")]
    WrongLength { kind: &'static str, wanted: usize, found: usize },
}

fn digits(text: &str, kind: &'static str, wanted: usize) -> Result<u64, IdError> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(IdError::NotDigits(kind));
    }
    if text.len() != wanted {
        return Err(IdError::WrongLength { kind, wanted, found: text.len() });
    }
    Ok(text.bytes().fold(0, |id, byte| id * 10 + u64::from(byte - b'0')))
}

/// Whether `text` is letters and digits, and so cannot change an address that it is put in.
pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A member's eight-digit ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(u32);

impl FromStr for MemberId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        digits(text, "member", 8).map(|id| Self(id as u32))
    }
}

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08}", self.0)
    }
}

/// A rated event's twelve-digit ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EventId(u64);

impl EventId {
    /// The event's last day, which the first eight digits spell.
    pub fn end_date(self) -> Option<Date> {
        let day = (self.0 / 10_000) as u32;
        Date::from_ymd_opt((day / 10_000) as i32, day / 100 % 100, day % 100)
    }

    /// The event on the US Chess site.
    pub fn official_page(self) -> String {
        format!("https://ratings.uschess.org/event/{self}")
    }
}

impl FromStr for EventId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        digits(text, "event", 12).map(Self)
    }
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012}", self.0)
    }
}

/// One section of one event. A member can play in two sections of the same event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SectionKey {
    pub event: EventId,
    pub number: u16,
}
