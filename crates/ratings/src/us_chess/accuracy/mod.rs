//! How far a one-player estimate lands from the published rating.
//!
//! The test `the_quoted_accuracy_is_what_the_recordings_give` measures the constants here on the
//! recorded sections and fails when they drift. [`likely_error`] rests on far more results, from
//! 2013 and 2014.

mod fitted;
mod spread;

use super::{Prior, Step};
use fitted::ESTIMATE_ERRORS;
pub(super) use fitted::NORM_SHIFTS;
pub use spread::{Experience, LEVELS, Spread, level_of};

/// Errors in rating points, over players who were rated before the event and played in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    pub results: usize,
    pub median: f64,
    pub ninetieth_percentile: f64,
    pub worst: f64,
}

/// With each opponent's rating from before the event.
pub const PRE_EVENT: Accuracy =
    Accuracy { results: 202, median: 2.9, ninetieth_percentile: 12.0, worst: 48.4 };

/// With each opponent's other results entered too.
pub const SECOND_PASS: Accuracy =
    Accuracy { results: 202, median: 0.0, ninetieth_percentile: 0.3, worst: 7.7 };

/// Rows of the recorded sections that whole-section rating reproduces within 0.02.
pub const SECTION_ROWS: usize = 212;

/// Of those, the rows that need an unpublished input, which was fitted to the result.
pub const FITTED_ROWS: usize = 18;

/// For an estimate from the opponents' ratings before the event. `None` for a first rating, whose
/// error could not be measured.
pub fn likely_error(prior: Prior, step: Step) -> Option<Spread> {
    let [few_games, provisional, established] = ESTIMATE_ERRORS[level_of(prior)];
    let Spread { under, over } = match Experience::of(prior)? {
        Experience::FewGames => few_games,
        Experience::Provisional => provisional,
        Experience::Established => established,
    };
    let factor = Spread::factor(step);
    Some(Spread { under: under * factor, over: over * factor })
}
