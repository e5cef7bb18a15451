//! Online analysis: `/chess-com/NAME`, `/lichess/NAME` and `/games`.
//!
//! Only the messages and the report of `games` are used here. Its readers bring the opening book,
//! which no page may link.

mod accounts;
mod breakdown;
mod form;
mod params;

pub use accounts::{Host, MOST_ACCOUNTS, add_account, remove_account};
pub use breakdown::{Breakdown, ReportRow, endings, variations};
pub use form::{LISTED, Reading, Scope, Wanted, date_of, read};
pub use params::*;
