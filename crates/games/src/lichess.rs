//! Lichess's streamed export: one JSON game a line, newest first.

use ratings::Outcome;
use serde::Deserialize;

use crate::game::{first_flaw, plausible_rating, short_of_time};
use crate::lines::Lines;
use crate::{Ending, Game, LeftOut, Pace, Side, Site, Time, board};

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
        let mut raws = Vec::new();
        self.lines.feed(chunk, |line| {
            if line.is_none_or(|line| !line.trim_ascii().is_empty()) {
                raws.push(
                    line.ok_or(LeftOut::OverALimit)
                        .and_then(|line| serde_json::from_slice(line).or(Err(LeftOut::Unreadable))),
                );
            }
        });
        self.take(raws)
    }

    /// The last game, if it had no line ending. `None` when the stream stopped inside a game.
    pub fn finish(&mut self) -> Option<Vec<Game>> {
        let mut last = None;
        self.lines.finish(|line| {
            last = line.and_then(|line| match line.trim_ascii() {
                [] => Some(Vec::new()),
                line => Some(vec![Ok(serde_json::from_slice(line).ok()?)]),
            });
        });
        last.map(|raws| self.take(raws))
    }

    fn take(&mut self, raws: Vec<Result<Raw, LeftOut>>) -> Vec<Game> {
        self.count += raws.len();
        self.oldest = raws.iter().flatten().map(|raw| raw.created_at).chain(self.oldest).min();
        raws.into_iter().map(|raw| raw.map_or_else(Game::left_out, game)).collect()
    }
}

/// Whether a profile is of a closed account.
pub fn is_closed(profile: &[u8]) -> bool {
    serde_json::from_slice::<serde_json::Value>(profile).is_ok_and(|json| json["disabled"] == true)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Raw {
    id: String,
    rated: Option<bool>,
    variant: String,
    speed: Option<String>,
    created_at: i64,
    last_move_at: Option<i64>,
    status: String,
    players: Players,
    winner: Option<String>,
    initial_fen: Option<String>,
    moves: Option<String>,
    clock: Option<Clock>,
    clocks: Option<Vec<i64>>,
}

#[derive(Deserialize)]
struct Players {
    white: Player,
    black: Player,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Player {
    user: Option<User>,
    rating: Option<i64>,
    ai_level: Option<i64>,
}

#[derive(Deserialize)]
struct User {
    id: Option<String>,
    name: Option<String>,
    title: Option<String>,
}

#[derive(Deserialize)]
struct Clock {
    initial: f64,
}

/// White's result and the ending. Here `timeout` is leaving the game, and `outoftime` is the clock.
fn result(status: &str, winner: Option<&str>, moves: &str) -> Option<(Outcome, Ending)> {
    let outcome = match winner {
        Some("white") => Outcome::Win,
        Some("black") => Outcome::Loss,
        None => Outcome::Draw,
        Some(_) => return None,
    };
    let ending = match (status, winner.is_some()) {
        ("mate", true) => Ending::Checkmate,
        ("resign", true) => Ending::Resignation,
        ("cheat", true) => Ending::Ruling,
        ("unknownFinish", true) => Ending::Unrecorded,
        ("timeout", _) => Ending::Abandoned,
        ("outoftime", _) => Ending::Clock,
        ("stalemate", false) => Ending::Stalemate,
        ("insufficientMaterialClaim", false) => Ending::NoMaterial,
        ("draw", false) => board::drawn_by(moves).unwrap_or(Ending::Agreement),
        _ => return None,
    };
    Some((outcome, ending))
}

fn game(raw: Raw) -> Game {
    let moves = raw.moves.unwrap_or_default();
    let players = [raw.players.white, raw.players.black];
    let is_bot = |player: &Player| {
        player.ai_level.is_some()
            || player.user.as_ref().is_some_and(|u| u.title.as_deref() == Some("BOT"))
    };
    let flaw = first_flaw(&[
        (raw.variant != "standard" && raw.variant != "fromPosition", LeftOut::Variant),
        (
            raw.variant == "fromPosition"
                || raw.initial_fen.as_deref().is_some_and(board::is_custom_start),
            LeftOut::CustomStart,
        ),
        (players.iter().any(is_bot), LeftOut::Computer),
        (players.iter().any(|player| player.user.is_none()), LeftOut::Anonymous),
        (
            matches!(raw.status.as_str(), "aborted" | "noStart")
                || moves.split_whitespace().nth(1).is_none(),
            LeftOut::Aborted,
        ),
    ]);
    let side = |index: usize, player: Player| {
        let lowest = raw
            .clocks
            .iter()
            .flatten()
            .skip(index)
            .step_by(2)
            .min()
            .map(|centiseconds| *centiseconds as f64 / 100.0);
        Side {
            name: player.user.and_then(|user| user.name.or(user.id)).unwrap_or_default(),
            rating: player.rating.and_then(plausible_rating),
            short_of_time: short_of_time(lowest, raw.clock.as_ref().map(|clock| clock.initial)),
        }
    };
    let (result, ending) = result(&raw.status, raw.winner.as_deref(), &moves).unzip();
    let [white, black] = players;
    Game {
        site: Site::Lichess,
        url: raw
            .id
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric())
            .then(|| format!("https://lichess.org/{}", raw.id)),
        sides: [side(0, white), side(1, black)],
        result,
        ending: ending.unwrap_or_default(),
        pace: Pace::from_word(raw.speed.as_deref().unwrap_or_default()),
        rated: raw.rated,
        time: Time::exact(raw.created_at / 1000, raw.last_move_at.unwrap_or(raw.created_at) / 1000),
        opening: board::opening(&moves),
        flaw,
    }
}
