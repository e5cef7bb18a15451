//! Plain Elo on the 400-point curve.

/// The score that `rating` is expected to make in one game against `opponent`.
pub fn expected(rating: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + libm::exp((opponent - rating) * (std::f64::consts::LN_10 / 400.0)))
}
