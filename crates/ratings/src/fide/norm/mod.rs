//! Norms for the four titles that need them, as far as one player's games can show.

mod checklist;
mod opponents;
mod points;
mod search;
mod title;
mod totals;
mod verdict;

pub use checklist::{Check, Condition, Norm, Status};
pub use search::{norms, outlooks};
pub use title::Title;
pub use totals::NormGame;
pub use verdict::{Outlook, Verdict};
