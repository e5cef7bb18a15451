//! One game of an export.

use ratings::{Color, Outcome};
use serde::Deserialize;

use crate::game::{first_flaw, plausible_rating};
use crate::sheet::{self, Control, Eval, Recorded, Sheet};
use crate::{Ending, Game, LeftOut, Pace, Side, Site, Time, board, moves};

pub struct Exported {
    pub recorded: Recorded,
    /// In milliseconds. An export is ordered and bounded by it.
    pub created: i64,
    pub is_ongoing: bool,
}

/// `None` when `line` is no game.
pub fn read(line: &[u8]) -> Option<Exported> {
    let raw: Raw = serde_json::from_slice(line).ok()?;
    let is_ongoing = matches!(raw.status.as_str(), "created" | "started");
    Some(Exported { created: raw.created_at, is_ongoing, recorded: game(raw) })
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
    analysis: Option<Vec<Analysis>>,
}

#[derive(Deserialize)]
struct Analysis {
    eval: Option<f64>,
    mate: Option<f64>,
}

impl Analysis {
    fn eval(&self) -> Option<Eval> {
        let mate = self.mate.map(|moves| Eval::MateIn(moves as i8));
        mate.or(self.eval.map(|centipawns| Eval::Centipawns(centipawns as i16)))
    }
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
    rating_diff: Option<i16>,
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
    increment: Option<f64>,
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

fn game(raw: Raw) -> Recorded {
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
    let opened = moves::open(&moves, moves.split_ascii_whitespace().count());
    let clock = |centiseconds: &i64| Some(sheet::Clock::of_seconds(*centiseconds as f64 / 100.0));
    let control = |clock: Clock| Control::of_seconds(clock.initial, clock.increment.unwrap_or(0.0));
    let sheet = Sheet {
        moves: opened.moves,
        // After a flag or a resignation there is one more than there are plies.
        clocks: raw.clocks.iter().flatten().map(clock).collect(),
        evals: raw.analysis.iter().flatten().map(Analysis::eval).collect(),
        control: raw.clock.map(control),
        rating_changes: players.each_ref().map(|player| player.rating_diff.map(i32::from)),
        ..Sheet::default()
    };
    let side = |color: Color, player: Player| Side {
        name: player.user.and_then(|user| user.name.or(user.id)).unwrap_or_default(),
        rating: player.rating.and_then(plausible_rating),
        short_of_time: sheet.short_of_time(color),
    };
    let (result, ending) = result(&raw.status, raw.winner.as_deref(), &moves).unzip();
    let [white, black] = players;
    let game = Game {
        site: Site::Lichess,
        url: raw
            .id
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric())
            .then(|| format!("https://lichess.org/{}", raw.id)),
        sides: [side(Color::White, white), side(Color::Black, black)],
        result,
        ending: ending.unwrap_or_default(),
        pace: Pace::from_word(raw.speed.as_deref().unwrap_or_default()),
        rated: raw.rated,
        time: Time::exact(raw.created_at / 1000, raw.last_move_at.unwrap_or(raw.created_at) / 1000),
        opening: opened.opening,
        flaw,
    };
    Recorded { game, sheet }
}
