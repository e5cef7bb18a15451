//! A coach's roster: `/roster`.

mod digest;
mod list;

pub use digest::{Digest, Ending, Note, Week};
pub use list::*;
