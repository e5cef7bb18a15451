//! One month of a player's games.

use std::borrow::Cow;

use ratings::{Color, Outcome};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::game::{first_flaw, plausible_rating};
use crate::pgn::{Scanner, control, is_engine};
use crate::sheet::{Recorded, Sheet};
use crate::{Ending, Game, LeftOut, Pace, Side, Site, Time, board, moves};

pub struct MonthRead {
    /// Newest first.
    pub games: Vec<Recorded>,
    pub has_more: bool,
}

#[derive(Deserialize)]
struct Archive<T> {
    games: Vec<T>,
}

#[derive(Deserialize)]
struct Raw<'a> {
    url: Option<String>,
    pgn: Option<String>,
    end_time: i64,
    start_time: Option<i64>,
    rated: Option<bool>,
    #[serde(borrow)]
    rules: Cow<'a, str>,
    time_class: Option<String>,
    initial_setup: Option<String>,
    white: RawSide,
    black: RawSide,
}

#[derive(Deserialize)]
struct RawSide {
    username: Option<String>,
    rating: Option<i64>,
    result: Option<String>,
}

/// The newest `most` games of a month that ended at or after `since`.
/// `None` when the body has no list of games.
pub fn read_sheets(body: &[u8], since: i64, most: usize) -> Option<MonthRead> {
    // Game by game only when one of them is malformed, since that scans the text twice.
    let one_by_one = || {
        let archive: Archive<&RawValue> = serde_json::from_slice(body).ok()?;
        Some(archive.games.iter().map(|raw| serde_json::from_str(raw.get()).ok()).collect())
    };
    let parsed = serde_json::from_slice::<Archive<Option<Raw<'_>>>>(body)
        .ok()
        .map(|all| all.games)
        .or_else(one_by_one)?;
    let mut recent =
        parsed.into_iter().rev().filter(|raw| raw.as_ref().is_none_or(|raw| raw.end_time >= since));
    let games = recent
        .by_ref()
        .take(most)
        .map(|raw| raw.map_or_else(|| Game::left_out(LeftOut::Unreadable).into(), game))
        .collect();
    Some(MonthRead { games, has_more: recent.next().is_some() })
}

/// White's result and the ending. An unknown pair of codes is never taken for a draw.
fn result(white: &str, black: &str) -> Option<(Outcome, Ending)> {
    let lost = |code| match code {
        "checkmated" => Some(Ending::Checkmate),
        "resigned" => Some(Ending::Resignation),
        "timeout" => Some(Ending::Clock),
        "abandoned" => Some(Ending::Abandoned),
        "lose" => Some(Ending::Unrecorded),
        _ => None,
    };
    let drawn = |code| match code {
        "agreed" => Some(Ending::Agreement),
        "repetition" => Some(Ending::Repetition),
        "stalemate" => Some(Ending::Stalemate),
        "insufficient" => Some(Ending::NoMaterial),
        "50move" => Some(Ending::FiftyMoves),
        "timevsinsufficient" => Some(Ending::Clock),
        _ => None,
    };
    match (white, black) {
        ("win", code) => Some((Outcome::Win, lost(code)?)),
        (code, "win") => Some((Outcome::Loss, lost(code)?)),
        (code, same) => Some((Outcome::Draw, drawn(code).filter(|_| code == same)?)),
    }
}

fn game(raw: Raw<'_>) -> Recorded {
    let pgn = Scanner::default().single(raw.pgn.as_deref().unwrap_or_default());
    let pace = Pace::from_word(raw.time_class.as_deref().unwrap_or_default());
    let (result, ending) = raw
        .white
        .result
        .as_deref()
        .zip(raw.black.result.as_deref())
        .and_then(|(w, b)| result(w, b))
        .unzip();
    let opened = moves::open(&pgn.moves, pgn.plies);
    let sheet = Sheet {
        tags: pgn.tags(),
        moves: opened.moves,
        clocks: pgn.clocks.as_slice().into(),
        control: control::read(pgn.tag("TimeControl"), Site::ChessCom, &[]).control,
        ..Sheet::default()
    };
    let side = |color: Color, side: RawSide| Side {
        name: side.username.unwrap_or_default(),
        rating: side.rating.and_then(plausible_rating),
        short_of_time: sheet.short_of_time(color),
    };
    let sides = [side(Color::White, raw.white), side(Color::Black, raw.black)];
    let flaw = first_flaw(&[
        (raw.rules != "chess", LeftOut::Variant),
        (raw.initial_setup.as_deref().is_some_and(board::is_custom_start), LeftOut::CustomStart),
        (sides.iter().any(|side| is_engine(&side.name)), LeftOut::Computer),
        (raw.pgn.is_some() && pgn.plies < 2, LeftOut::Aborted),
    ]);
    let game = Game {
        site: Site::ChessCom,
        url: raw.url.filter(|url| url.starts_with("https://")),
        sides,
        result,
        ending: ending.unwrap_or_default(),
        pace,
        rated: raw.rated,
        time: Time::exact(
            raw.start_time.or(pgn.moment("UTCDate", "UTCTime")).unwrap_or(raw.end_time),
            raw.end_time,
        ),
        opening: opened.opening,
        flaw: flaw.into_iter().chain(pgn.flaw()).min(),
    };
    Recorded { game, sheet }
}
