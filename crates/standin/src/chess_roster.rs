//! One running event in the shape of ChessRoster's report, which is known from one client only.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::us_chess::Records;

pub const PREFIX: &str = "/chessroster/api";

/// A seed's opponents, results and colors in three rounds.
type Rounds = ([u32; 3], [&'static str; 3], [&'static str; 3]);

const OPEN: [Rounds; 6] = [
    ([4, 3, 2], ["W", "D", "W"], ["W", "B", "W"]),
    ([5, 6, 1], ["L", "W", "L"], ["B", "W", "B"]),
    ([6, 1, 5], ["W", "D", "W"], ["W", "W", "B"]),
    ([1, 5, 6], ["L", "D", "D"], ["B", "W", "B"]),
    ([2, 4, 3], ["W", "D", "L"], ["W", "B", "W"]),
    ([3, 2, 4], ["L", "L", "D"], ["B", "B", "W"]),
];
const RESERVE: [Rounds; 5] = [
    ([3, 2, 5], ["W", "W", "D"], ["W", "B", "W"]),
    ([4, 1, 0], ["W", "L", "B"], ["B", "W", ""]),
    ([1, 5, 4], ["L", "L", "W"], ["B", "W", "B"]),
    ([2, 0, 3], ["L", "B", "L"], ["W", "", "W"]),
    ([0, 3, 1], ["B", "W", "D"], ["", "B", "B"]),
];

/// After `played` rounds, with the next one paired. Its players are the members from `first` on.
fn section(
    records: &dyn Records,
    name: &str,
    first: u32,
    lines: &[Rounds],
    played: usize,
) -> Value {
    let paired = (played + 1).min(3);
    let player = |((opponents, results, colors), seed): (&Rounds, u32)| {
        let member = records.member(&(90_000_000 + first + seed).to_string()).unwrap_or_default();
        let [first_name, last_name] = ["firstName", "lastName"]
            .map(|part| member[part].as_str().unwrap_or_default().to_owned());
        let result = |round: usize| {
            if round < played || opponents[round] == 0 { results[round] } else { "" }
        };
        json!({
            "pair_number": seed, "name": format!("{last_name}, {first_name}"), "id1": member["id"],
            "rating": member["ratings"][0]["rating"], "ops": opponents[..paired],
            "results": Vec::from_iter((0..paired).map(result)), "colors": colors[..paired],
        })
    };
    // A report need not be in seed order.
    let mut players: Vec<Value> = lines.iter().zip(1..).map(player).collect();
    players.reverse();
    json!({ "section": name, "rounds_paired": paired, "rounds_played": played, "players": players })
}

/// `harvest-open` is a round further on each time that it is asked for. `next-month` has no report yet.
pub fn router(records: Arc<dyn Records>) -> Router {
    let asked = Arc::new(AtomicUsize::new(0));
    let report = async move |Path(id): Path<String>| match id.as_str() {
        "harvest-open" => {
            let played = (asked.fetch_add(1, Ordering::Relaxed) + 1).min(3);
            let sections = [
                section(&*records, "Open", 0, &OPEN, played),
                section(&*records, "Reserve", 12, &RESERVE, played),
            ];
            Ok(Json(json!({ "swisssysReport": { "sections": sections } })))
        }
        "next-month" => Ok(Json(json!({ "swisssysReport": null }))),
        _ => Err(StatusCode::NOT_FOUND),
    };
    Router::new().route("/tournaments/{id}/reports", get(report))
}
