//! Playing through written moves. Replay stops at the first that can't be read or played.

use std::str::SplitAsciiWhitespace;
use std::sync::LazyLock;

use esca::{CLASSIC, Move, Position, Variant};

/// A longer game is not replayed to its end.
pub const LONGEST_PLIES: usize = 1200;

pub fn start() -> Position {
    static START: LazyLock<Position> = LazyLock::new(|| CLASSIC.start_position(0));
    START.clone()
}

/// Yields each move as it is played.
pub struct Replay<'a> {
    pub position: Position,
    pub plies: usize,
    /// The move that stopped it.
    pub unread: Option<&'a str>,
    words: SplitAsciiWhitespace<'a>,
}

impl<'a> Replay<'a> {
    /// `moves` are parted by spaces, without numbers.
    pub fn of(moves: &'a str) -> Self {
        Self { position: start(), plies: 0, unread: None, words: moves.split_ascii_whitespace() }
    }
}

impl Iterator for Replay<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if self.unread.is_some() {
            return None;
        }
        let word = self.words.next()?;
        let played = crate::san::read(&self.position, word).filter(|_| self.plies < LONGEST_PLIES);
        match played {
            Some(played) => {
                self.position = self.position.play(&CLASSIC, played);
                self.plies += 1;
            }
            None => self.unread = Some(word),
        }
        played
    }
}
