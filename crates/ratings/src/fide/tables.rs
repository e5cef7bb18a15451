//! The Handbook's tables 8.1.1 and 8.1.2.

use super::rounding::rounded;
use crate::Score;

/// 8.1.1: the rating difference for each percentage from 50 to 100.
const DIFFERENCES: [i16; 51] = [
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
];

/// 8.1.2: the widest gap at which the higher-rated player expects each percentage from 50 to 99.
const WIDEST_GAPS: [i16; 50] = [
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162,
    170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374,
    391, 411, 432, 456, 484, 517, 559, 619, 735,
];

/// The expected score in hundredths, for a player who is `gap` above the opponent.
pub fn expected(gap: i32) -> i32 {
    50 + gap.signum() * WIDEST_GAPS.partition_point(|widest| i32::from(*widest) < gap.abs()) as i32
}

/// The rating difference for a score of `percent`.
pub fn difference(percent: i32) -> i32 {
    let above = percent.clamp(0, 100) - 50;
    above.signum() * i32::from(DIFFERENCES[above.unsigned_abs() as usize])
}

/// The difference for `score` out of `games`, with the percentage rounded half up.
pub(crate) fn difference_for(score: Score, games: usize) -> i32 {
    difference(percent(score, games))
}

pub(super) fn percent(score: Score, games: usize) -> i32 {
    rounded(50 * i64::from(score.halves()), games.max(1) as i64)
}

/// The difference for a score `share` from 0 to 1, in a straight line between rows.
pub fn interpolated(share: f64) -> f64 {
    let percent = share.clamp(0.0, 1.0) * 100.0;
    let (low, high) = (difference(percent as i32), difference(percent as i32 + 1));
    f64::from(low) + percent.fract() * f64::from(high - low)
}

/// How many of the 101 percentages come back unchanged through both tables.
pub fn rows_that_invert() -> usize {
    (0..=100).filter(|percent| expected(difference(*percent)) == *percent).count()
}
