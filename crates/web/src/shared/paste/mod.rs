//! The one box that takes a paste, and shows what was understood before anything changes.

mod fund;
mod paste_box;
mod pasted;
mod prizes;
mod results;
mod review;
mod table;

pub use fund::{fund_fields, prize_box};
pub use paste_box::{PasteBox, apply_button, has_open_question};
pub use pasted::Pasted;
pub use prizes::prize_lines;
pub use results::rounds_preview;
pub use review::{Doubts, fault_text};
pub use table::table_preview;
