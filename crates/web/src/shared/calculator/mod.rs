//! What the three calculators have in common.

mod editor;
mod frame;
mod look_ups;
mod message_box;
mod needs;
mod options;
mod own;
mod performance;
mod rounds;
mod row;

pub use editor::{Editor, Extras};
pub use frame::{Calculator, Summary};
pub use look_ups::{LookUps, once_wanted};
pub use needs::{goal, score_cell};
pub use own::{rating_field, source_line, unrated_box, use_is_unrated};
pub use performance::{performance_cell, performance_fact, performance_note};
pub use rounds::rounds_editor;
