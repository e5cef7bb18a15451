//! A performance rating, as the calculators show it.

use ratings::Performance;

use super::frame::Summary;
use crate::components::{Cell, figure};

/// The formulas go below any rating that exists, and below zero.
const LOWEST_RATING: f64 = 100.0;

fn text(performance: Performance) -> String {
    match performance.rating() {
        rating if rating.round() < LOWEST_RATING => "Under 100".to_owned(),
        rating => words::whole(rating),
    }
}

pub fn performance_fact(performance: Performance) -> Summary {
    let value = figure("performance", performance.rating(), text(performance));
    Summary { label: "Performance", value }
}

pub fn performance_cell(performance: Performance) -> Cell {
    Cell::valued(performance.rating(), text(performance))
}

/// What it means. At a perfect or zero score it is `anchor` plus or minus `reach`.
pub fn performance_note(performance: Performance, anchor: &str, reach: u32) -> String {
    let meaning = format!("{}, the rating that these games were worth.", text(performance));
    match performance {
        Performance::Measured(_) => meaning,
        Performance::AllWins(_) => {
            format!("{meaning} A perfect score has no true one. By convention, {anchor} + {reach}.")
        }
        Performance::AllLosses(_) => {
            format!("{meaning} A zero score has no true one. By convention, {anchor} − {reach}.")
        }
    }
}
