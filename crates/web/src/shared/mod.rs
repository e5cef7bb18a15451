//! Views that know about chess, and that more than one page uses.

pub mod calculator;
pub mod career;
pub mod charts;
pub mod crosstable;
pub mod matches;
pub mod paste;
pub mod picker;
