//! What a player's games show: the move tree, habits and what to work on. Internal to Chess Stats.
//!
//! A [`Study`] lives in the games worker with all the moves. The page sends it a [`Wish`], and gets
//! only what is on show. A page may use the types here, but no function that replays a move, since
//! that would bring the opening book with it.

mod advice;
mod breakdown;
mod clock;
mod diagram;
mod export;
mod listing;
mod messages;
pub mod notation;
mod oddities;
mod openings;
mod overview;
mod selection;
mod slips;
pub mod sources;
mod study;
mod tables;
mod viewer;

pub use advice::{Advice, Makeup};
pub use breakdown::Breakdown;
pub use clock::{ClockUse, Phase, TimeLeft};
pub use diagram::{Diagram, Piece, Role, Shift, Square};
pub use games::internal::{Clock, Control, Doubt, Eval, Name, PgnReader, Recorded, RoughDate};
pub use listing::{GameId, GameList, GameRow, ListWish, Order};
pub use messages::{Answers, Format, Reply, Request, Showing, Update, Wish};
pub use oddities::{OddGames, Oddity};
pub use openings::{Branch, Lead, LegalMove, Line, Node, Repertoire};
pub use overview::{Bound, Overview, Period, Roll};
pub use selection::Selection;
pub use slips::Slip;
pub use study::Study;
pub use tables::{Part, Row, Verdict, points_over_expected};
pub use viewer::{Ply, ViewedGame};
