//! A line of moves, played out from the start.

use esca::{CLASSIC, Move, Position, openings};
use games::internal::{Replay, start};

pub struct Walk {
    /// In standard notation, however they were written.
    pub moves: Vec<String>,
    pub position: Position,
    /// The position before the last move, and that move.
    pub last: Option<(Position, Move)>,
    /// The last name that a position on the way has.
    pub opening: Option<&'static str>,
    /// The move that could not be played, where the walk stopped.
    pub refused: Option<String>,
}

impl Walk {
    pub fn along(moves: &[String]) -> Self {
        Self::through(&moves.join(" "), usize::MAX)
    }

    /// The first `plies` of a game's moves.
    pub fn through(text: &str, plies: usize) -> Self {
        let mut replay = Replay::of(text);
        let mut walk =
            Self { moves: Vec::new(), position: start(), last: None, opening: None, refused: None };
        while walk.moves.len() < plies
            && let Some(played) = replay.next()
        {
            let before = std::mem::replace(&mut walk.position, replay.position.clone());
            walk.moves.push(before.san(&CLASSIC, played));
            walk.last = Some((before, played));
            walk.opening = openings::lookup(&walk.position).map(|it| it.name).or(walk.opening);
        }
        Self { refused: replay.unread.map(str::to_owned), ..walk }
    }
}
