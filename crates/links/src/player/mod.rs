//! Individual Stats: `/player` and `/player/ID`.

mod career;
mod params;
mod results;

pub use career::{Career, RatedSection, Timeline};
pub use params::*;
pub use results::{Group, GroupResult, Run, results, runs};
