//! Lichess's game export. Fictional games trickle out, as the real ones do.

use std::collections::HashMap;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use futures::{StreamExt, stream};
use ratings::Outcome;
use serde_json::{Value, json};

use super::Setting;
use super::games::{Played, history};

/// A prime, so that chunks end in the middle of lines.
const CHUNK: usize = 20_011;

/// One fictional game in this many has been analysed.
const ANALYSED: usize = 10;

fn game(owner: &str, played: &Played) -> Value {
    let side = |at: usize| {
        json!({ "user": { "id": played.names[at], "name": played.names[at] }, "rating": played.before[at],
        "ratingDiff": played.after[at] - played.before[at] })
    };
    let mut game = json!({ "id": format!("{}{:05}", &owner[..3], played.number), "rated": true, "variant": "standard",
        "speed": played.speed, "createdAt": played.start * 1000 + played.number as i64 % 1000, "lastMoveAt": played.end * 1000,
        "status": (["draw", "stalemate", "outoftime"][played.ending]), "players": { "white": side(0), "black": side(1) },
        "moves": played.moves.join(" "), "clock": { "initial": played.base_seconds, "increment": 0 },
        "clocks": played.clocks().map(|left| (left * 100.0) as u32).collect::<Vec<_>>() });
    if played.number.is_multiple_of(ANALYSED) {
        let lead = played.result.score().points() - 0.5;
        let eval = |ply: usize| json!({ "eval": 20 + (lead * 12.0 * ply as f64) as i32 });
        game["analysis"] = (0..played.moves.len()).map(eval).collect();
    }
    if played.result != Outcome::Draw {
        game["status"] = ["resign", "mate", "outoftime"][played.ending].into();
        game["winner"] = if played.result == Outcome::Win { "white" } else { "black" }.into();
    }
    game
}

fn games(setting: &Setting, name: &str) -> Option<Vec<Value>> {
    match setting.recording("lichess", name, ".ndjson") {
        Some(file) => std::fs::read_to_string(file)
            .ok()?
            .lines()
            .map(|line| serde_json::from_str(line).ok())
            .collect(),
        None => {
            Some(history(name, setting.now, 2)?.iter().map(|played| game(name, played)).collect())
        }
    }
}

async fn export(
    State(setting): State<Setting>,
    Path(name): Path<String>,
    Query(params): Query<HashMap<String, String>>,
    headers: HeaderMap,
) -> Response {
    let Some(mut games) = games(&setting, &name) else {
        return (StatusCode::NOT_FOUND, Html("<h1>Page not found</h1>")).into_response();
    };
    if headers.get(header::ACCEPT).is_none_or(|accept| accept != "application/x-ndjson") {
        return "[Event \"This is PGN, which is the default\"]\n".into_response();
    }
    let number = |name: &str| params.get(name).and_then(|value| value.parse::<i64>().ok());
    games.retain(|game| {
        game["createdAt"].as_i64() > number("since")
            && number("until").is_none_or(|until| game["createdAt"].as_i64() < Some(until))
    });
    if params.get("evals").is_none_or(|evals| evals != "true") {
        games
            .iter_mut()
            .filter_map(Value::as_object_mut)
            .for_each(|game| drop(game.remove("analysis")));
    }
    games.sort_by_key(|game| std::cmp::Reverse(game["createdAt"].as_i64()));
    let text: String = games
        .iter()
        .take(number("max").map_or(usize::MAX, |max| max.max(1) as usize))
        .map(|game| format!("{game}\n"))
        .collect();
    let chunks: Vec<Bytes> = text.as_bytes().chunks(CHUNK).map(Bytes::copy_from_slice).collect();
    let trickle = stream::iter(chunks).then(async |chunk| {
        tokio::time::sleep(Duration::from_millis(25)).await;
        Ok::<_, std::io::Error>(chunk)
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(trickle)).into_response()
}

async fn profile(
    State(setting): State<Setting>,
    Path(name): Path<String>,
) -> Result<Json<Value>, StatusCode> {
    let exists = name == "closed" || games(&setting, &name).is_some();
    exists
        .then(|| Json(json!({ "id": name, "disabled": name == "closed" })))
        .ok_or(StatusCode::NOT_FOUND)
}

pub fn router(setting: Setting) -> Router {
    Router::new()
        .route("/api/games/user/{name}", get(export))
        .route("/api/user/{name}", get(profile))
        .with_state(setting)
}
