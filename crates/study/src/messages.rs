//! What the page and the games worker say to each other.

use games::Filter;
use games::messages::{Fetch, Status};
use serde::{Deserialize, Serialize};

use crate::{
    Advice, ClockUse, GameId, GameList, GameRow, ListWish, Node, Overview, Repertoire, Roll,
    ViewedGame,
};

/// What the open tab needs, beyond the overview.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Showing {
    #[default]
    Summary,
    /// With the moves to the position on the board.
    Openings(Vec<String>),
    Habits,
    List(ListWish),
    Game(GameId),
}

/// Everything that shapes the page, apart from the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    pub filter: Filter,
    /// Who the player is in files.
    pub names: Vec<String>,
    pub name_search: String,
    pub showing: Showing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Pgn,
    Csv,
}

/// From the page. A number names a source.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Fetch(u32, Fetch),
    /// A file's name. The file travels beside the message.
    File(u32, String),
    Stop(u32),
    /// Goes on after a stop or a failure.
    Resume(u32),
    Remove(u32),
    Wish(Wish),
    /// The game on show, or all that the list on show has found.
    Download(Format),
}

/// Each is `None` while it is not on show, and while it is what was sent last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers {
    pub overview: Option<Overview>,
    /// It holds until the next overview.
    pub advice: Option<Vec<Advice>>,
    pub roll: Option<Roll>,
    pub repertoire: Option<Repertoire>,
    pub node: Option<Node>,
    pub clocks: Option<Vec<ClockUse>>,
    pub list: Option<GameList>,
    /// `Some(None)` when no game has the ID.
    pub game: Option<Option<ViewedGame>>,
}

/// The worker's state, sent whenever it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// How many requests this reflects.
    pub handled: u32,
    pub sources: Vec<Status>,
    pub answers: Answers,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Update(Box<Update>),
    Pgn(String),
    /// For the page to save as CSV.
    Rows(Vec<GameRow>),
}
