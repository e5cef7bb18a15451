//! What the three calculators share: the list of rounds, looked-up values, and the target.

pub mod draft;
pub mod goal;
pub mod kind;
pub mod own;
pub mod pasting;
pub mod rounds;
pub mod source;
pub mod unfinished;
