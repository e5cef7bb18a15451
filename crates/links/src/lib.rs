//! Every page, its parameters and its form. Internal to Chess Stats.
//!
//! The address is the app's state. A page's module here names its parameters, reads them into a
//! plain struct, and builds the addresses that lead to it. Nothing here touches a browser.

mod address;
pub mod common;
mod document;
mod form;
mod lens;
mod pace;
mod page;
mod param;

pub use address::{Address, Difference, LONGEST_LINK, Step};
pub use document::{Document, may_be_indexed};
pub use form::{Detail, Form, Problem, Problems, RowAt, Spot};
pub use lens::Lens;
pub use pace::Pace;
pub use page::{Extent, Info, Job, Listing, Page, window_title};
pub use param::{Choice, Key, Keyboard, Param, Setting, choice, count, not_a_choice};

pub mod analysis;
pub mod calculator;
pub mod club;
pub mod compare;
pub mod elo;
pub mod events;
pub mod fide;
pub mod home;
pub mod paste;
pub mod player;
pub mod predict;
pub mod prizes;
pub mod roster;
pub mod section;
pub mod top;
pub mod us_chess;
