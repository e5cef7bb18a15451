//! The one table. Typed columns over the data give phone rows, the wide table and CSV.
//!
//! ```ignore
//! Rows::of(games)
//!     .text("Opponent", |game| game.name.clone())
//!     .lead("Result", |game| game.outcome)
//!     .number("Rating", |game| game.rating)
//!     .show("Games")
//! ```

mod arrange;
mod cell;
mod csv;
mod grid;
mod live;
mod rows;
mod sorting;
mod view;

pub use cell::Cell;
pub use live::LiveTable;
pub use rows::Rows;
