//! Calendar dates, as links and services write them.

pub use chrono::NaiveDate as Date;

/// Why a date could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Enter a real date from 1900 on, written like 2026-01-31.")]
pub struct DateError;

/// Reads `YYYY-MM-DD`.
///
/// # Errors
/// For any other form, a day that does not exist, or a year outside 1900 to 9999.
pub fn parse_date(text: &str) -> Result<Date, DateError> {
    let mut parts = text.trim().split('-').map(|part| part.parse::<u16>().ok());
    match (parts.next(), parts.next(), parts.next(), parts.next()) {
        (Some(Some(year @ 1900..=9999)), Some(Some(month)), Some(Some(day)), None) => {
            Date::from_ymd_opt(year.into(), month.into(), day.into()).ok_or(DateError)
        }
        _ => Err(DateError),
    }
}

/// The first of a month, for the dates on which rules changed.
pub(crate) const fn first_of(year: i32, month: u32) -> Date {
    day(year, month, 1)
}

/// A date written in the source.
pub(crate) const fn day(year: i32, month: u32, day: u32) -> Date {
    match Date::from_ymd_opt(year, month, day) {
        Some(date) => date,
        None => Date::MIN,
    }
}
