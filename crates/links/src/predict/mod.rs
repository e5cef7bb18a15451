//! One event, from its entry list to its prizes: `/predict`.

pub mod changes;
pub mod chess_roster;
pub mod clubs;
pub mod entrants;
mod event;
pub mod field;
mod followed;
pub mod following;
mod form;
pub mod games;
pub mod glance;
pub mod lookup;
pub mod my_games;
pub mod official;
pub mod outlook;
mod params;
pub mod pasting;
mod plans;
pub mod play_up;
mod replay;
mod setup;
pub mod sheet;
pub mod solo;
pub mod standings;

pub use event::{
    Heading, Summary, announced, content, on_tab_that_matters, open_tab, with_content,
};
pub use form::{PoolField, Reading, pool, read, read_with};
pub use params::*;
pub use replay::{replay_address, results_address};
pub use setup::{Person, Setup};
