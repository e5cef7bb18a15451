//! How a figure is stored.

/// To so many decimals that the figures' file does not change with the last bits of a sum.
pub fn rounded(value: f64) -> f64 {
    (value * 10_000.0).round() / 10_000.0
}
