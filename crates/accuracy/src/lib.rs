//! Fits the forecasts to real sections, and measures them on others. Internal to Chess Stats.

pub mod constants;
pub mod corpus;
mod estimates;
mod fit;
pub mod measure;
mod next_round;
pub mod replay;
pub mod report;
