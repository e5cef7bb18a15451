//! A PGN file, a piece at a time.

use games::messages::Trouble;
use games::{Owner, pgn};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use study::{PgnReader, Recorded};
use web_sys::Blob;

use crate::decoder;
use crate::http::Body;
use crate::sink::{Progress, Sink};

/// A file is read in pieces of this size, with a look at the page's requests every so often.
const PIECE: usize = 64_000;
const BREATHE_MS: f64 = 200.0;
/// Every picture, PDF or database has a zero or a mark of its own within so many characters.
const HEAD: usize = 1000;

fn is_text(start: &str) -> bool {
    !start.starts_with("%PDF") && !start.chars().take(HEAD).any(|c| c == '\0')
}

pub async fn read(file: &Blob, sink: &Sink) -> Result<(), Trouble> {
    let total = file.size() as usize;
    if total > pgn::MAX_BYTES {
        return Err(Trouble::TooLarge);
    }
    let decoder = decoder::for_pgn().await.ok_or(Trouble::Broken)?;
    sink.clear();
    let (mut reader, mut has_begun) = (PgnReader::default(), false);
    let mut games_in = |text: String| {
        let is_refused = !has_begun && !is_text(&text);
        has_begun |= !text.is_empty();
        if is_refused { Err(Trouble::BadAnswer) } else { Ok(reader.feed(&text)) }
    };
    let add = |mut games: Vec<Recorded>, done: usize| {
        let room = pgn::MAX_GAMES.saturating_sub(sink.games(|games| games.read_from_files()));
        let fits = games.len() <= room;
        games.truncate(room);
        sink.add(&Owner::Chosen, games, Progress { done, total });
        if fits { Ok(()) } else { Err(Trouble::TooManyGames) }
    };
    let mut body = Body::of(Some(file.stream()));
    let (mut done, mut breathed) = (0, Date::now());
    while let Some(chunk) = body.next().await? {
        for piece in chunk.chunks(PIECE) {
            done += piece.len();
            add(games_in(decoder.feed(piece))?, done)?;
            if Date::now() - breathed > BREATHE_MS {
                TimeoutFuture::new(0).await;
                breathed = Date::now();
            }
        }
    }
    add(games_in(decoder.finish())?, total)?;
    add(reader.finish(), total)
}
