//! A rating that has been checked against the limits.

use std::fmt;
use std::str::FromStr;

/// A rating from 100 to 3500, possibly with decimals.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub struct Rating(f64);

/// Why a rating was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RatingError {
    #[error("Enter a rating.")]
    Empty,
    #[error("Use digits only, like 1500 or 1499.62.")]
    NotANumber,
    #[error("Ratings run from 100 to 3500.")]
    OutOfRange,
}

impl Rating {
    pub const MIN: Self = Self(100.0);
    pub const MAX: Self = Self(3500.0);

    /// # Errors
    /// Outside 100 to 3500.
    pub fn new(value: f64) -> Result<Self, RatingError> {
        let allowed = Self::MIN.0..=Self::MAX.0;
        if allowed.contains(&value) { Ok(Self(value)) } else { Err(RatingError::OutOfRange) }
    }

    /// The nearest allowed rating, for values that a formula produced.
    pub const fn clamped(value: f64) -> Self {
        Self(value.max(Self::MIN.0).min(Self::MAX.0))
    }

    pub const fn get(self) -> f64 {
        self.0
    }

    /// Rounded to the nearest whole point.
    pub fn whole(self) -> i32 {
        self.0.round() as i32
    }
}

/// The change between two ratings as they are displayed, so that a page's figures add up.
pub fn shown_change(before: f64, after: f64) -> f64 {
    after.round() - before.round()
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(RatingError::Empty);
        }
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        if !unsigned.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
            return Err(RatingError::NotANumber);
        }
        Self::new(text.parse().map_err(|_| RatingError::NotANumber)?)
    }
}

/// At most two decimals, as US Chess publishes them.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_with_the_cause() {
        for (text, error) in [
            (" ", RatingError::Empty),
            ("15oo", RatingError::NotANumber),
            ("NaN", RatingError::NotANumber),
            ("1e3", RatingError::NotANumber),
            ("99.99", RatingError::OutOfRange),
            ("3500.01", RatingError::OutOfRange),
            ("-1500", RatingError::OutOfRange),
        ] {
            assert_eq!(text.parse::<Rating>(), Err(error), "{text}");
        }
        assert_eq!("100".parse(), Ok(Rating::MIN));
        assert_eq!(" 3500 ".parse(), Ok(Rating::MAX));
    }
}
