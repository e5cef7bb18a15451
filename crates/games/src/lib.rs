//! Chess.com, Lichess and PGN readers. All yield one [`Game`], and a [`Library`] of them yields one
//! [`report::Report`]. Nothing here touches the network or a clock.

mod account;
mod board;
pub mod chess_com;
mod collection;
pub mod fide_list;
mod findings;
mod game;
mod group;
mod library;
pub mod lichess;
mod lines;
pub mod messages;
mod moves;
pub mod pgn;
mod replay;
pub mod report;
mod san;
mod seen;
mod sheet;
mod tags;

pub use account::{Account, NameError};
pub use board::prepare_book;
pub use collection::{Listed, Owner};
pub use game::{Ending, Game, LeftOut, Pace, Side, Site, Time};
pub use library::Library;
pub use seen::Filter;

/// What the app's own `study` crate builds on. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::family_and_variation;
    pub use crate::chess_com::archive::read_sheets as read_chess_com_month;
    pub use crate::collection::{Cast, Collection, Counted, Doubt, Entry, Name};
    pub use crate::findings::{FEWEST_GAMES, LuckTest};
    pub use crate::game::DAY;
    pub use crate::lichess::line::read as read_lichess_line;
    pub use crate::lines::Lines;
    pub use crate::moves::{Moves, PositionKey, Sought};
    pub use crate::pgn::sheets::PgnReader;
    pub use crate::replay::{Replay, start};
    pub use crate::seen::{Place, Seen, date_of, record_of};
    pub use crate::sheet::{Clock, Control, Eval, Recorded, RoughDate, Sheet};
}
