//! The monthly rating list.

use chrono::{Datelike, Months, Weekday};

use crate::Date;

/// A monthly list of official ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthlyList {
    /// The first of the month in which events use it.
    pub takes_effect: Date,
    /// The third Wednesday of the month before. Events rated later wait for the next list.
    pub cut_off: Date,
}

impl MonthlyList {
    /// The list that follows the one in force on `today`.
    pub fn after(today: Date) -> Option<Self> {
        Some(Self {
            takes_effect: today.with_day(1)?.checked_add_months(Months::new(1))?,
            cut_off: Date::from_weekday_of_month_opt(today.year(), today.month(), Weekday::Wed, 3)?,
        })
    }
}
