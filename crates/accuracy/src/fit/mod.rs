//! The fits. They are given only the half of the corpus that is for fitting.

pub mod estimator;
pub mod games;
mod likelihood;
pub mod pairings;
pub mod withdrawals;
