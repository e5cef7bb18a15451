//! Form controls. Those in `controls` take any value; those in `bound` are tied to a parameter of
//! the address, and take from it their keyboard, their choices and their problem.

mod bound;
mod controls;

pub use bound::{Check, Choice, ControlField, Field, Look, Options, TOO_LONG_FOR_THE_LINK, Typed};
pub use controls::{FileButton, Opt, OutcomeButtons, Segments, Select, TextBox, TickBox};
