//! Views that know about chess, and that more than one page uses.

mod backup;
pub mod calculator;
pub mod career;
pub mod charts;
pub mod crosstable;
pub mod estimator;
pub mod event_list;
pub mod keeping;
pub mod matches;
pub mod paste;
pub mod payouts;
pub mod picker;
pub mod roster_list;
mod saved_events;
