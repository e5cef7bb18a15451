//! Chess.com, Lichess and PGN readers. All yield one [`Game`], and a [`Library`] of them yields one
//! [`report::Report`]. Nothing here touches the network or a clock.

mod account;
mod board;
pub mod chess_com;
pub mod fide_list;
mod findings;
mod game;
mod group;
mod library;
pub mod lichess;
mod lines;
pub mod messages;
pub mod pgn;
pub mod report;
mod san;
mod seen;
mod source;

pub use account::{Account, NameError};
pub use board::prepare_book;
pub use game::{Ending, Game, LeftOut, Pace, Side, Site, Time};
pub use library::{Library, Listed};
pub use seen::Filter;
pub use source::Owner;
