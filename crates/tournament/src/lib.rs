//! Tournaments under US Chess rules. Players are indexes into one list. Nothing here reads a
//! clock, the network or a global random source.

pub mod tiebreak;
mod turn;

pub use turn::{Turn, score};
