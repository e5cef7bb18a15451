//! The development coefficient K.

use chrono::Datelike;

use crate::Date;

/// What K depends on, on one list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KFacts {
    /// Rated games before the event. `None` is 30 or more.
    pub games: Option<u32>,
    /// `None` is an adult.
    pub birth_year: Option<i32>,
    pub ever_2300: bool,
    pub ever_2400: bool,
}

/// The rule that decides K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KReason {
    Reached2400,
    Junior,
    Newcomer,
    Ordinary,
}

/// K before the 700 rule. The first rule that applies decides.
pub fn k_factor(rating: i32, facts: KFacts, date: Date) -> (u32, KReason) {
    let junior = facts.birth_year.is_some_and(|year| date.year() - year <= 18);
    if facts.ever_2400 || rating >= 2400 {
        (10, KReason::Reached2400)
    } else if junior && !facts.ever_2300 && rating < 2300 {
        (40, KReason::Junior)
    } else if facts.games.is_some_and(|games| games < 30) {
        (40, KReason::Newcomer)
    } else {
        (20, KReason::Ordinary)
    }
}
