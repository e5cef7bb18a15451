//! The move tree, and the lines in it that matter.
//!
//! No tree is built. Each game keeps the positions that it passed through, so a node is one pass
//! over the games, and transpositions are merged because a position is all that is looked for.

mod leads;
mod lines;
mod node;
mod repertoire;
mod walk;

pub use leads::Lead;
pub(crate) use leads::lead_of;
pub use lines::Line;
pub(crate) use lines::{Judge, costliest};
pub use node::{Branch, LegalMove, Node};
pub use repertoire::Repertoire;
pub(crate) use walk::Walk;
