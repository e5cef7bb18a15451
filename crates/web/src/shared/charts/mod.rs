//! The one chart kit. Positions are percentages, so a chart fits any width without measuring.

mod bars;
mod lines;
mod plot;
mod scale;
mod sparkline;

pub use bars::bars;
pub use lines::{Chart, Point, Series};
pub use sparkline::sparkline;
