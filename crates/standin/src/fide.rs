//! Lichess's FIDE routes, with a few fictional players.

use std::collections::HashMap;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

fn players() -> [Value; 4] {
    [
        json!({ "id": 99_000_001, "name": "Okafor, Maya", "federation": "USA", "year": 2011, "standard": 1842, "rapid": 1760 }),
        json!({ "id": 99_000_002, "name": "Lindqvist, Soren", "federation": "SWE", "year": 1984, "title": "IM", "standard": 2371, "blitz": 2310 }),
        json!({ "id": 99_000_003, "name": "Iyer, Nikhil", "federation": "IND", "year": 1999, "title": "GM", "standard": 2562, "inactive": true }),
        json!({ "id": 99_000_004, "name": "Okafor, Ben", "federation": "NGR", "year": null }),
    ]
}

fn player(id: u64) -> Result<Value, StatusCode> {
    players().into_iter().find(|player| player["id"] == id).ok_or(StatusCode::NOT_FOUND)
}

/// Matches whole words only.
async fn search(Query(params): Query<HashMap<String, String>>) -> Json<Value> {
    let words = |text: &str| -> Vec<String> {
        text.to_lowercase().replace(',', " ").split_whitespace().map(str::to_owned).collect()
    };
    let wanted = words(params.get("q").map_or("", String::as_str));
    let matches = |player: &Value| {
        words(player["name"].as_str().unwrap_or_default()).iter().any(|word| wanted.contains(word))
    };
    Json(players().into_iter().filter(matches).collect())
}

/// Four years that climb to a peak 60 above today's rating, and fall back.
async fn history(Path(id): Path<u64>) -> Result<Json<Value>, StatusCode> {
    let player = player(id)?;
    let points = |list: &str| -> Vec<i64> {
        let point = |now: i64, step: i64| {
            let month = (2023 + step / 6) * 100 + step % 6 * 2 + 1;
            month * 10_000 + now + 60 - 15 * (step - 19).abs() - step % 3 * 9 * i64::from(step < 19)
        };
        player[list]
            .as_i64()
            .into_iter()
            .flat_map(|now| (0..24).map(move |step| point(now, step)))
            .collect()
    };
    Ok(Json(
        json!({ "standard": points("standard"), "rapid": points("rapid"), "blitz": points("blitz") }),
    ))
}

pub fn router() -> Router {
    Router::new()
        .route("/api/fide/player", get(search))
        .route("/api/fide/player/{id}", get(async |Path(id): Path<u64>| player(id).map(Json)))
        .route("/api/fide/player/{id}/ratings", get(history))
}
