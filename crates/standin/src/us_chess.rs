//! The ratings service's routes, with its paging and its silence about unknown parameters.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use ratings::Date;
use serde_json::{Value, json};

use crate::rankings;

pub const PREFIX: &str = "/api/v1";
const LARGEST_PAGE: usize = 100;

/// A source of answers. Lists come whole and newest first; `None` is a 404.
pub trait Records: Send + Sync {
    fn members(&self) -> Vec<Value>;
    /// Members who are in no list, and are found only by a search that finds nobody else.
    fn unlisted_members(&self) -> Vec<Value> {
        Vec::new()
    }
    fn member(&self, id: &str) -> Option<Value>;
    /// `games`, `sections`, `events`, `norms`, `rating-supplements` or `awards`.
    fn member_list(&self, id: &str, list: &str) -> Option<Vec<Value>>;
    fn events(&self) -> Vec<Value>;
    fn event(&self, id: &str) -> Option<Value>;
    fn section(&self, event: &str, number: &str) -> Option<Value>;
    fn standings(&self, event: &str, number: &str) -> Option<Vec<Value>>;
}

type Params = HashMap<String, String>;

#[derive(Clone)]
struct Service {
    records: Arc<dyn Records>,
    today: Date,
}

pub fn router(records: Arc<dyn Records>, today: Date) -> Router {
    Router::new().route("/{*path}", get(answer)).with_state(Service { records, today })
}

async fn answer(
    State(Service { records, today }): State<Service>,
    Path(path): Path<String>,
    Query(params): Query<Params>,
) -> Result<Json<Value>, StatusCode> {
    let paged = |rows: Vec<Value>| page(rows, &params);
    let top_lists =
        || rankings::top_lists(&records.members(), &today.format("%Y-%m-01").to_string());
    let found = match path.split('/').collect::<Vec<_>>()[..] {
        ["members"] => Some(paged(find_members(&*records, &params))),
        ["members", "max-ranks"] => Some(rankings::max_ranks()),
        ["members", "unofficial-rank-lookup", pool] => {
            rankings::rank_table(pool, params.get("jurisdiction"))
        }
        ["members", id] => records.member(id),
        ["members", id, "norms"] => {
            records.member_list(id, "norms").map(|items| json!({ "items": items }))
        }
        ["members", id, "top-player-reports"] => records
            .member(id)
            .map(|_| paged(top_lists().into_iter().filter(|list| is_on(list, id)).collect())),
        ["members", id, list @ ("games" | "sections")] => {
            records.member_list(id, list).map(|rows| paged(filter_results(rows, &params)))
        }
        ["members", id, list] => records.member_list(id, list).map(paged),
        ["rated-events"] => Some(paged(search_events(records.events(), &params))),
        ["rated-events", id] => records.event(id),
        ["rated-events", id, "sections", number] => records.section(id, number),
        ["rated-events", id, "sections", number, "standings"] => {
            records.standings(id, number).map(paged)
        }
        ["top-players"] => Some(rankings::index()),
        ["top-players", id] => {
            top_lists().into_iter().find(|list| list["topPlayerReportDefinitionId"] == id)
        }
        ["affiliates"] => Some(paged(search_affiliates(affiliates(&*records), &params))),
        ["affiliates", id] => affiliates(&*records).remove(id),
        ["affiliates", id, "events"] => {
            let mut events = records.events();
            events.retain(|event| event["affiliate"]["id"] == id);
            (!events.is_empty()).then(|| paged(search_events(events, &params)))
        }
        _ => None,
    };
    found.map(without_nulls).map(Json).ok_or(StatusCode::NOT_FOUND)
}

fn page(rows: Vec<Value>, params: &Params) -> Value {
    let number = |name: &str| params.get(name).and_then(|value| value.parse::<usize>().ok());
    let (offset, size) =
        (number("Offset").unwrap_or(0), number("Size").map(|s| s.min(LARGEST_PAGE)));
    let total = rows.len();
    let items: Vec<Value> = rows.into_iter().skip(offset).take(size.unwrap_or(10)).collect();
    json!({
        "offset": offset,
        "pageSize": size.unwrap_or(0),
        "hasPreviousPage": offset > 0,
        "hasNextPage": offset.saturating_add(items.len()) < total,
        "items": items,
    })
}

fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, v)| !v.is_null())
            .map(|(k, v)| (k, without_nulls(v)))
            .collect(),
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        other => other,
    }
}

fn text<'a>(row: &'a Value, field: &str) -> &'a str {
    row[field].as_str().unwrap_or_default()
}

fn has_words(haystack: &str, words: Option<&String>) -> bool {
    let haystack = haystack.to_lowercase();
    words.is_none_or(|words| words.to_lowercase().split(' ').all(|word| haystack.contains(word)))
}

fn find_members(records: &dyn Records, params: &Params) -> Vec<Value> {
    let listed = search_members(records.members(), params);
    if listed.is_empty() { search_members(records.unlisted_members(), params) } else { listed }
}

/// With no `Fuzzy`, as with a misspelt one, this is the top-rated list.
fn search_members(mut members: Vec<Value>, params: &Params) -> Vec<Value> {
    members.retain(|member| {
        let name = format!("{} {}", text(member, "firstName"), text(member, "lastName"));
        has_words(&name, params.get("Fuzzy"))
            && params.get("StateRep").is_none_or(|state| state == text(member, "stateRep"))
    });
    members.sort_by_key(|member| std::cmp::Reverse(member["ratings"][0]["rating"].as_u64()));
    members
}

fn search_events(mut events: Vec<Value>, params: &Params) -> Vec<Value> {
    events.retain(|event| {
        has_words(text(event, "name"), params.get("Name"))
            && params.get("StateCode").is_none_or(|state| state == text(event, "stateCode"))
            && params.get("FromDate").is_none_or(|from| text(event, "endDate") >= from.as_str())
            && params.get("ToDate").is_none_or(|to| text(event, "startDate") <= to.as_str())
    });
    events
}

/// A member's games or sections. Regular takes in dual-rated ones, as has been seen live.
fn filter_results(mut rows: Vec<Value>, params: &Params) -> Vec<Value> {
    rows.retain(|row| {
        let system = text(row, "ratingSystem");
        let is_in = |pool: &String| pool == system || (pool == "R" && system == "D");
        params.get("OnOrAfterDate").is_none_or(|day| text(&row["event"], "endDate") >= day.as_str())
            && params.get("OpponentId").is_none_or(|id| id == text(&row["opponent"], "id"))
            && params.get("RatingSource").is_none_or(is_in)
    });
    rows
}

fn is_on(top_list: &Value, member: &str) -> bool {
    top_list["topPlayers"].as_array().into_iter().flatten().any(|player| player["id"] == member)
}

/// Those that have held an event, by ID. Each is in the state of its newest.
fn affiliates(records: &dyn Records) -> BTreeMap<String, Value> {
    let mut found = BTreeMap::new();
    for event in records.events().iter().filter(|event| event["affiliate"].is_object()) {
        let mut affiliate = event["affiliate"].clone();
        affiliate["stateCode"] = event["stateCode"].clone();
        found.entry(text(&affiliate, "id").to_owned()).or_insert(affiliate);
    }
    found
}

fn search_affiliates(affiliates: BTreeMap<String, Value>, params: &Params) -> Vec<Value> {
    let is_wanted = |affiliate: &Value| {
        has_words(text(affiliate, "name"), params.get("Fuzzy"))
            && params.get("StateCode").is_none_or(|state| state == text(affiliate, "stateCode"))
    };
    affiliates.into_values().filter(is_wanted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Club;

    const PIP: &str = "90000900";

    fn club() -> Club {
        Club::generate(ratings::parse_date("2026-06-02").unwrap())
    }

    fn finds_pip(club: &Club, words: &str) -> bool {
        let params = Params::from([("Fuzzy".to_owned(), words.to_owned())]);
        find_members(club, &params).iter().any(|member| member["id"] == PIP)
    }

    #[test]
    fn the_beginner_is_found_by_name_and_joins_no_other_list() {
        let club = club();
        for words in ["pip", "Lowell", "Pip Lowell"] {
            assert!(finds_pip(&club, words), "{words}");
        }
        for words in ["", "p", "lo"] {
            assert!(!finds_pip(&club, words), "{words}");
        }
        let event = &club.member_list(PIP, "events").unwrap()[0];
        assert!(club.events().iter().all(|listed| listed["id"] != event["id"]));
    }

    #[test]
    fn the_beginner_is_rated_400_on_five_losses() {
        let club = club();
        let official = &club.member(PIP).unwrap()["ratings"][0];
        assert_eq!((&official["rating"], &official["gamesPlayed"]), (&json!(400), &json!(5)));
        let games = club.member_list(PIP, "games").unwrap();
        assert_eq!(games.len(), 5);
        assert!(games.iter().all(|game| game["player"]["outcome"] == "Loss"));
        let section = &club.member_list(PIP, "sections").unwrap()[0];
        assert_eq!(section["ratingRecords"][0]["postRating"], 400);
        assert_eq!(club.standings(text(&section["event"], "id"), "1").unwrap().len(), 6);
    }
}
