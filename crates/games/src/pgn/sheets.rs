//! PGN text, read into games with their scoresheets.

use super::game;
use super::scan::Scanner;
use crate::lines::Lines;
use crate::sheet::Recorded;

#[derive(Default)]
pub struct PgnReader {
    lines: Lines,
    scanner: Scanner,
}

impl PgnReader {
    /// The games that `chunk` completes.
    pub fn feed(&mut self, chunk: &str) -> Vec<Recorded> {
        let mut games = Vec::new();
        self.lines.feed(chunk.as_bytes(), |line| {
            self.scanner.line(line, &mut |found| games.push(game::read(found)));
        });
        games
    }

    /// The games still in hand at the end of the file.
    pub fn finish(mut self) -> Vec<Recorded> {
        let mut games = Vec::new();
        let mut keep = |found: &_| games.push(game::read(found));
        self.lines.finish(|line| self.scanner.line(line, &mut keep));
        self.scanner.end_game(&mut keep);
        games
    }
}
