//! The performance rating.

use super::rounding::rounded;
use super::tables;
use crate::{Performance, Score};

/// The opponents' average plus the table's difference for the score, each rounded as the title
/// rules do.
pub fn performance(opponents: &[i32], score: Score) -> Option<Performance> {
    let rating = average(opponents)? + tables::difference_for(score, opponents.len());
    Some(Performance::of(rating.into(), score, opponents.len()))
}

fn average(ratings: &[i32]) -> Option<i32> {
    (!ratings.is_empty())
        .then(|| rounded(ratings.iter().copied().map(i64::from).sum(), ratings.len() as i64))
}
