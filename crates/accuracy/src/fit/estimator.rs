//! Fits the estimator's range, and the margin within which a norm is called provisional.

use anyhow::{Context, Result};
use ratings::us_chess::accuracy::{Experience, LEVELS, Spread};
use ratings::us_chess::norm::{Level, Norms};

use crate::estimates::{Case, percentile};

/// The share of official ratings that the range leaves out on each side.
const TAIL: f64 = 0.05;
/// The share of overturned verdicts that are to have been marked provisional.
const MARKED: f64 = 0.95;
const SHIFT_STEP: usize = 5;

/// By level, and then by experience.
///
/// # Errors
/// When a kind of player has no results.
pub fn spreads(cases: &[Case]) -> Result<Vec<Vec<Spread>>> {
    let spread = |level: usize, experience: Experience| {
        let mut errors: Vec<f64> = cases
            .iter()
            .filter(|case| case.is_of(level, experience))
            .map(|case| case.error / Spread::factor(case.estimate.step))
            .collect();
        let mut at = |share: f64| percentile(&mut errors, share).context("a level has no results");
        let in_tenths = |points: f64| (points * 10.0).round() / 10.0;
        Ok(Spread { under: in_tenths(-at(TAIL)?), over: in_tenths(at(1.0 - TAIL)?) })
    };
    let of_level = |level: usize| Experience::ALL.into_iter().map(|it| spread(level, it)).collect();
    (0..LEVELS.len()).map(of_level).collect()
}

/// The least that every opponent must move, up and down, for the verdict at `level` to differ.
fn shift_that_marks(case: &Case, level: Level) -> Option<f64> {
    let verdict = |shift: f64| {
        let moved: Vec<f64> = case.opponents.iter().map(|rating| rating + shift).collect();
        Norms::test(&moved, case.estimate.score, case.norms.eligibility).levels[level as usize]
            .verdict
    };
    (0..1000).step_by(SHIFT_STEP).map(f64::from).find(|shift| verdict(*shift) != verdict(-shift))
}

/// For each level of norm.
///
/// # Errors
/// When a level has no overturned verdict.
pub fn norm_shifts(cases: &[Case]) -> Result<Vec<f64>> {
    let shift = |level: Level| {
        let overturned = cases.iter().filter(|case| case.is_overturned(level));
        let mut shifts: Vec<f64> =
            overturned.filter_map(|case| shift_that_marks(case, level)).collect();
        percentile(&mut shifts, MARKED).context("a level of norm has no overturned verdict")
    };
    Level::ALL.into_iter().map(shift).collect()
}
