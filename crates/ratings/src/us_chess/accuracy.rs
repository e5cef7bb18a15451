//! How far a one-player estimate lands from the published rating.
//!
//! The test `the_quoted_accuracy_is_what_the_recordings_give` measures these figures on the
//! recorded sections and fails when they drift.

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
