//! FIDE's rounding, in whole numbers.

/// `numerator / denominator` to the nearest whole number, with halves away from zero.
pub const fn rounded(numerator: i64, denominator: i64) -> i32 {
    (numerator.signum() * ((2 * numerator.abs() + denominator) / (2 * denominator))) as i32
}
