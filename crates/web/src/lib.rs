//! The Chess Stats app. Views word and lay out what the pure crates compute.
//!
//! A module imports only those before it in this list: `browser`, `link`, `memory`, `net`, `load`,
//! `components`, `shared`, `pages`, `shell`.

mod browser;
mod components;
mod link;
mod load;
mod memory;
mod net;
mod pages;
mod shared;
mod shell;

pub use shell::start;
