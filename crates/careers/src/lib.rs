//! Members' records as a browser keeps them, and the fewest calls that bring one up to date.
//! Internal to Chess Stats.
//!
//! All of it is a copy of what US Chess has, so an item that can't be read is simply asked for again.

mod bytes;
mod crosstable;
mod list;
mod member;
mod moment;
mod need;
mod news;
mod refresh;
mod row;

pub use bytes::{from_bytes, to_bytes};
pub use crosstable::KeptStandings;
pub use list::{KeptList, Worth};
pub use member::KeptMember;
pub use moment::Moment;
pub use need::{Depth, Need};
pub use news::{News, Rerate};
pub use refresh::{Call, Refresh};
pub use row::Row;
