//! Two fictional clubs with differently shaped APIs. `clubs.toml` maps them.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use chrono::Days;
use ratings::Date;
use serde_json::{Value, json};

use crate::us_chess::Records;

pub const FILE: &str = include_str!("../clubs.toml");

/// Twelve members, from the one with this index.
fn field(records: &dyn Records, first: u32) -> Vec<Value> {
    (first..first + 12)
        .filter_map(|index| records.member(&(90_000_001 + index).to_string()))
        .collect()
}

fn nested_event(records: &dyn Records) -> Value {
    let entry = |section: &str, (at, member): (usize, Value)| {
        json!({ "firstName": member["firstName"], "lastName": member["lastName"], "sectionName": section,
            "uscfId": member["id"].as_str().and_then(|id| id.parse::<u32>().ok()).filter(|_| at != 11).unwrap_or(0),
            "primaryRating": if at == 11 { "559/24".to_owned() } else { member["ratings"][0]["rating"].to_string() },
            "byeRequests": if at == 5 { "Round 1" } else { "" } })
    };
    let section = |(name, first)| {
        field(records, first).into_iter().enumerate().map(move |member| entry(name, member))
    };
    let entries: Vec<Value> =
        [("Open", 0), ("Reserve", 12)].into_iter().flat_map(section).collect();
    json!({ "timeControl": "G/60 d5", "eventFormat": "4SS", "sections": ["Open", "Reserve"], "entries": entries })
}

pub fn router(records: Arc<dyn Records>, today: Date) -> Router {
    let answer = async move |Path(path): Path<String>,
                             Query(query): Query<HashMap<String, String>>| {
        let soon = |days| format!("{}T10:00:00", today + Days::new(days));
        let player = |member: Value| {
            let name = format!(
                "{} {}",
                member["firstName"].as_str().unwrap_or_default(),
                member["lastName"].as_str().unwrap_or_default()
            );
            json!({ "person": { "fullName": name, "member": member["id"] }, "rating": member["ratings"][0]["rating"] })
        };
        Ok(Json(match path.as_str() {
            "maple-hollow/events" => {
                json!([{ "eventId": 1, "title": "Saturday Swiss", "startDate": soon(8) }, { "eventId": 2, "title": "Lecture Night", "startDate": soon(11) }])
            }
            "maple-hollow/event/1" => nested_event(&*records),
            "maple-hollow/event/2" => json!({ "sections": null, "entries": [] }),
            "cedar-bend/tournaments" => {
                json!({ "data": { "items": [{ "slug": "river-open", "label": "River Open", "when": { "starts": soon(15) } }] } })
            }
            "cedar-bend/tournaments/river-open/sections" => json!([
                { "key": 24, "label": "Championship", "clock": "G/90;+30", "roundCount": 5 },
                { "key": 36, "label": "Under 1600", "clock": "G/25;d5", "roundCount": 4 },
            ]),
            "cedar-bend/entries" => {
                let first = query
                    .get("section")
                    .and_then(|key| key.parse::<u8>().ok())
                    .ok_or(StatusCode::NOT_FOUND)?;
                json!({ "players": field(&*records, first.into()).into_iter().map(player).collect::<Vec<_>>() })
            }
            _ => return Err(StatusCode::NOT_FOUND),
        }))
    };
    Router::new().route("/{*path}", get(answer))
}
