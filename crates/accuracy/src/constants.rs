//! All the fits, written out as the source files that hold their results.

use anyhow::Result;
use tournament::forecast::Assumptions;

use crate::corpus::Section;
use crate::estimates::cases;
use crate::fit;

const HEADING: &str = "//! Written by `cargo xtask accuracy`.";

pub struct SourceFile {
    /// From the workspace's folder.
    pub path: &'static str,
    /// It has yet to be formatted.
    pub source: String,
}

/// # Errors
/// When a fit fails.
pub fn fit(sections: &[Section]) -> Result<[SourceFile; 2]> {
    Ok([of_forecasts(sections)?, of_estimates(sections)?])
}

// A struct of numbers prints for debugging just as it is written in Rust.

fn of_forecasts(sections: &[Section]) -> Result<SourceFile> {
    let games = fit::games::fit(sections)?;
    let withdrawals = fit::withdrawals::fit(sections, &games)?;
    let mut assumptions = Assumptions::default();
    assumptions.measured = Some(games);
    assumptions.withdrawals = Some(withdrawals);
    let doubt = fit::pairings::fit(sections, &games, assumptions)?;
    let source = format!(
        "{HEADING}

        use super::constants::{{ByLevel, BySpeed, Constants, Provisional, Unrated}};
        use super::doubt::{{Doubt, PairingDoubt}};
        use super::withdrawals::Withdrawals;

        pub const FITTED: Constants = {games:?};

        pub const WITHDRAWALS: Withdrawals = {withdrawals:?};

        pub const PAIRING_DOUBT: PairingDoubt = {doubt:?};"
    );
    Ok(SourceFile { path: "crates/tournament/src/measured/fitted.rs", source })
}

fn of_estimates(sections: &[Section]) -> Result<SourceFile> {
    let cases = cases(sections);
    let (spreads, shifts) =
        (fit::estimator::spreads(&cases)?, fit::estimator::norm_shifts(&cases)?);
    let source = format!(
        "{HEADING}

        use super::spread::Spread;

        /// By level, and then by experience.
        pub const ESTIMATE_ERRORS: [[Spread; 3]; 5] = {spreads:?};

        /// By level of norm.
        pub const NORM_SHIFTS: [f64; 7] = {shifts:?};"
    );
    Ok(SourceFile { path: "crates/ratings/src/us_chess/accuracy/fitted.rs", source })
}
