//! Chess.com's published-data API, with its post-game ratings.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::sync::{Arc, Mutex, PoisonError};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use chrono::DateTime;
use ratings::Outcome;
use serde_json::{Value, json};

use super::Setting;
use super::games::{Played, history};

/// Each month's body, by `YYYY/MM`.
type Months = Arc<BTreeMap<String, Bytes>>;

fn stamp(seconds: i64, format: &str) -> String {
    DateTime::from_timestamp(seconds, 0).unwrap_or_default().format(format).to_string()
}

fn game(played: &Played) -> Value {
    let (lost, drawn) = (
        ["resigned", "checkmated", "timeout"][played.ending],
        ["repetition", "agreed", "timevsinsufficient"][played.ending],
    );
    let (mark, codes) = match played.result {
        Outcome::Win => ("1-0", ["win", lost]),
        Outcome::Draw => ("1/2-1/2", [drawn; 2]),
        Outcome::Loss => ("0-1", [lost, "win"]),
    };
    let url = format!("https://www.chess.com/game/live/{}{}", played.start, played.number);
    let [white, black] = &played.names;
    let mut pgn = format!(
        "[Event \"Live Chess\"]\n[Site \"Chess.com\"]\n[Date \"{day}\"]\n[Round \"-\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\
         [Result \"{mark}\"]\n[Timezone \"UTC\"]\n[UTCDate \"{day}\"]\n[UTCTime \"{time}\"]\n[WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n\
         [TimeControl \"{}\"]\n[StartTime \"{time}\"]\n[Link \"{url}\"]\n\n",
        played.after[0],
        played.after[1],
        played.base_seconds,
        day = stamp(played.start, "%Y.%m.%d"),
        time = stamp(played.start, "%H:%M:%S"),
    );
    for (ply, (san, left)) in played.moves.iter().zip(played.clocks()).enumerate() {
        let tenths = (left * 10.0) as u32;
        let dots = [".", "..."][ply % 2];
        write!(
            pgn,
            "{}{dots} {san} {{[%clk 0:{:02}:{:02}.{}]}} ",
            ply / 2 + 1,
            tenths / 600,
            tenths / 10 % 60,
            tenths % 10
        )
        .unwrap_or_default();
    }
    let side = |at: usize| json!({ "username": played.names[at], "rating": played.after[at], "result": codes[at] });
    json!({ "url": url, "pgn": pgn + mark, "time_control": played.base_seconds.to_string(), "end_time": played.end, "rated": true,
        "initial_setup": "", "time_class": played.speed, "rules": "chess", "white": side(0), "black": side(1) })
}

fn months(setting: &Setting, name: &str) -> Option<Months> {
    if let Some(folder) = setting.recording("chess-com", name, "") {
        let month = |file: std::fs::DirEntry| {
            let month = file
                .file_name()
                .to_str()?
                .strip_suffix(".json")
                .filter(|stem| stem.contains('-'))?
                .replace('-', "/");
            Some((month, std::fs::read(file.path()).ok()?.into()))
        };
        return Some(Arc::new(
            std::fs::read_dir(folder).ok()?.flatten().filter_map(month).collect(),
        ));
    }
    let mut months: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for played in history(name, setting.now, 1)? {
        // Archive months follow US Pacific time.
        months.entry(stamp(played.end - 8 * 3600, "%Y/%m")).or_default().push(game(&played));
    }
    Some(Arc::new(
        months
            .into_iter()
            .map(|(month, games)| (month, json!({ "games": games }).to_string().into()))
            .collect(),
    ))
}

fn answer(months: Option<Months>, name: &str, rest: &str, now: i64) -> Response {
    let body = match (months, rest) {
        (_, "") if name == "closed" => {
            json!({ "username": name, "status": "closed" }).to_string().into()
        }
        (None, _) => {
            return (StatusCode::NOT_FOUND, r#"{"code":0,"message":"User not found."}"#)
                .into_response();
        }
        (Some(_), "") => {
            json!({ "username": name, "status": "basic", "joined": now - 400 * 86_400 })
                .to_string()
                .into()
        }
        (Some(months), "games/archives") => {
            let urls: Vec<String> = months
                .keys()
                .map(|month| format!("https://api.chess.com/pub/player/{name}/games/{month}"))
                .collect();
            json!({ "archives": urls }).to_string().into()
        }
        (Some(months), month) => months
            .get(month.trim_start_matches("games/"))
            .cloned()
            .unwrap_or(Bytes::from(r#"{"games":[]}"#)),
    };
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

pub fn router(setting: Setting) -> Router {
    let made: Arc<Mutex<HashMap<String, Option<Months>>>> = Arc::default();
    let player = async move |Path(path): Path<String>| {
        let (name, rest) = path.split_once('/').unwrap_or((&path, ""));
        let months = made
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(name.to_owned())
            .or_insert_with(|| months(&setting, name))
            .clone();
        answer(months, name, rest, setting.now)
    };
    Router::new().route("/player/{*path}", get(player))
}
