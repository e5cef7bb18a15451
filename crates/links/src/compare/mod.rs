//! Compare Players: `/compare/ID/ID`.

mod crosstables;
mod params;
mod verdict;

use uschess::MemberId;
use uschess::career::Played;

pub use crosstables::most_useful_first;
pub use params::*;
pub use verdict::{Edge, Verdict, gap_in_words};

/// The games among `played` that were against `opponent`, newest first.
pub fn meetings(played: &[Played], opponent: MemberId) -> Vec<Played> {
    played.iter().rev().filter(|played| played.game.opponent == Some(opponent)).cloned().collect()
}
