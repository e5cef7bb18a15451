//! What a browser keeps, in version 2 of its format. Internal to Chess Stats.
//!
//! Each event, roster and player has a key of its own, so that two tabs never write over each other's
//! work and damage to one costs no other. Data from a newer version is neither used nor changed.

mod backup;
mod in_memory;
mod items;
mod keeper;
mod roster_keeper;
mod store;

pub use backup::{NotABackup, Restored, backup, restore};
pub use in_memory::InMemory;
pub use items::{Event, Person, Player, Profile, Roster, Saved};
pub use keeper::{Keeper, Kept, Opened};
pub use roster_keeper::RosterKeeper;
pub use store::{Problem, Shelf, Store};
