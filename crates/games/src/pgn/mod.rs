//! PGN as people really have it, read a chunk at a time.

pub(crate) mod control;
mod game;
mod origin;
mod scan;
pub(crate) mod sheets;

use crate::Game;
use crate::sheet::bare;
pub(crate) use game::is_engine;
pub(crate) use origin::lichess_id;
pub(crate) use scan::Scanner;
use sheets::PgnReader;

/// The largest file.
pub const MAX_BYTES: usize = 100_000_000;
/// The most games, in all files together.
pub const MAX_GAMES: usize = 100_000;

/// Reads one file, in any encoding. Feed it every chunk, and then finish it.
#[derive(Default)]
pub struct Reader {
    decoder: decoding::PgnDecoder,
    text: TextReader,
}

impl Reader {
    /// The games that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<Game> {
        self.text.feed(&self.decoder.feed(chunk))
    }

    /// The games still in hand at the end of the file.
    pub fn finish(mut self) -> Vec<Game> {
        let mut games = self.text.feed(&self.decoder.finish());
        games.extend(self.text.finish());
        games
    }
}

/// Like [`Reader`], for a file that is text already. It leaves out the encodings' large tables.
#[derive(Default)]
pub struct TextReader(PgnReader);

impl TextReader {
    /// The games that `chunk` completes.
    pub fn feed(&mut self, chunk: &str) -> Vec<Game> {
        bare(self.0.feed(chunk))
    }

    /// The games still in hand at the end of the file.
    pub fn finish(self) -> Vec<Game> {
        bare(self.0.finish())
    }
}
