//! Three fictional clubs with differently shaped APIs. `clubs.toml` maps two; Birch Point is left for
//! `check-club` to work out.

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

/// Entries inside their sections, among fields that look like the wanted ones.
fn divided_event(records: &dyn Records) -> Value {
    let entry = |(member, row): (Value, u32)| {
        json!({ "reg_no": 41_000_000 + row, "fide_id": 30_900_000 + row, "uscf_no": member["id"],
            "given_name": member["firstName"], "family_name": member["lastName"], "school_name": "Birch Elementary",
            "ratings": { "fide": 1400 + row, "quick": 900 + row, "regular": member["ratings"][0]["rating"] },
            "bye_rounds": if row == 2 { json!([1, 3]) } else { json!([]) } })
    };
    let division = |name: &str, first: u32, rounds: u32| {
        let roster: Vec<Value> =
            field(records, first).into_iter().take(6).zip(1..).map(entry).collect();
        json!({ "division_name": name, "max_rating": 1800, "num_rounds": rounds, "tc": "G/45;d5", "roster": roster })
    };
    json!({ "result": { "notices": ["Bring a clock"], "divisions": [division("K-12", 0, 5), division("K-5", 6, 4)] } })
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
            "birch-point/calendar" => {
                let event = |id: u32, code: &str, name: &str, days: u64| {
                    json!({ "id": id, "short_code": code, "event_name": name, "venue_name": "Town Hall",
                        "created_at": "2020-01-02T09:00:00", "starts_on": soon(days) })
                };
                json!({ "tags": ["kids", "adults", "blitz"],
                    "results": [event(801, "talk", "Endgame Talk", 3), event(802, "spring", "Spring Scholastic", 9)] })
            }
            "birch-point/calendar/talk" => json!({ "result": { "divisions": [] } }),
            "birch-point/calendar/spring" => divided_event(&*records),
            _ => return Err(StatusCode::NOT_FOUND),
        }))
    };
    Router::new().route("/{*path}", get(answer))
}
