//! Online analysis: `/chess-com/NAME`, `/lichess/NAME` and `/games`.
//!
//! Only the types of `games` and `study` are used here. Their readers bring the opening book,
//! which no page may link.

mod accounts;
pub mod board;
mod form;
mod params;
pub mod steps;

pub use accounts::{Host, MOST_ACCOUNTS, add_account, has_room_for, remove_account};
pub use form::{Reading, Scope, Wanted, read, tab_of, with_name};
pub use games::internal::date_of;
pub use params::*;
