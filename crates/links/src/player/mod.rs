//! Individual Stats: `/player` and `/player/ID`.

mod career;
mod headline;
mod params;
pub mod prepare;
mod rank;
mod results;
mod wants;

pub use career::{Career, RatedSection, Timeline};
pub use headline::{LastMove, NextList, main_pool, pools_played};
pub use params::*;
pub use rank::rank_in_words;
pub use results::{Group, GroupResult, Run, award_name, results, runs};
pub use wants::{Wants, has_a_call_to_spare};
