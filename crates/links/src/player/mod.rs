//! Individual Stats: `/player` and `/player/ID`.

mod career;
mod params;
mod results;

pub use career::{Career, RatedSection};
pub use params::*;
pub use results::{Group, GroupResult, Run, results, runs};
