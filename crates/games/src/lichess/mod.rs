//! Lichess's streamed export: one JSON game a line, newest first.

pub(crate) mod line;

use crate::lines::Lines;
use crate::{Game, LeftOut};
use line::Exported;

/// The value of `Accept`, which Lichess compares whole.
pub const MEDIA_TYPE: &str = "application/x-ndjson";

/// Reads one account's export, over as many connections as it takes.
#[derive(Debug, Default)]
pub struct Stream {
    lines: Lines,
    /// Lines read so far.
    pub count: usize,
    /// In milliseconds.
    oldest: Option<i64>,
}

impl Stream {
    /// Starts a connection, and gives the path for what is still to come. No search filter is
    /// sent: with one, Lichess has returned repeats and gaps.
    pub fn open(&mut self, name: &str, since_seconds: Option<i64>, most: usize) -> String {
        self.lines = Lines::default();
        let since =
            since_seconds.map(|seconds| format!("&since={}", seconds * 1000)).unwrap_or_default();
        let until = self.oldest.map(|oldest| format!("&until={oldest}")).unwrap_or_default();
        format!(
            "api/games/user/{name}?max={}&moves=true&clocks=true{since}{until}",
            most.saturating_sub(self.count)
        )
    }

    /// The games that `chunk` completes.
    pub fn feed(&mut self, chunk: &[u8]) -> Vec<Game> {
        let mut read = Vec::new();
        self.lines.feed(chunk, |line| {
            if line.is_none_or(|line| !line.trim_ascii().is_empty()) {
                read.push(
                    line.ok_or(LeftOut::OverALimit)
                        .and_then(|line| line::read(line).ok_or(LeftOut::Unreadable)),
                );
            }
        });
        self.take(read)
    }

    /// The last game, if it had no line ending. `None` when the stream stopped inside a game.
    pub fn finish(&mut self) -> Option<Vec<Game>> {
        let mut last = None;
        self.lines.finish(|line| {
            last = line.and_then(|line| match line.trim_ascii() {
                [] => Some(Vec::new()),
                line => Some(vec![Ok(line::read(line)?)]),
            });
        });
        last.map(|read| self.take(read))
    }

    fn take(&mut self, read: Vec<Result<Exported, LeftOut>>) -> Vec<Game> {
        self.count += read.len();
        self.oldest = read.iter().flatten().map(|line| line.created).chain(self.oldest).min();
        read.into_iter()
            .map(|line| line.map_or_else(Game::left_out, |it| it.recorded.game))
            .collect()
    }
}

/// Whether a profile is of a closed account.
pub fn is_closed(profile: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(profile).is_ok_and(|json| json["disabled"] == true)
}
