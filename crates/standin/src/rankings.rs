//! Ranks and top lists, in the schema's shapes. No answer of these routes has been recorded.

use serde_json::{Map, Value, json};

/// Each list's ID and name, and its pool's code.
const TOP_LISTS: [(&str, &str, &str); 3] = [
    ("RegularOverall", "Top Overall", "R"),
    ("QuickOverall", "Top Quick Overall", "Q"),
    ("BlitzOverall", "Top Blitz Overall", "B"),
];
const TOP: usize = 100;
const POOLS: [&str; 6] = ["R", "Q", "B", "OR", "OQ", "OB"];
const JURISDICTIONS: [&str; 4] = ["TX", "OR", "NV", "CA-N"];
const LOWEST_RATING: u32 = 100;

/// A fictional country, with far more players than the club.
pub fn rank(rating: u32, is_in_state: bool) -> u32 {
    let national = ((2800.0 - f64::from(rating)).powi(4) / 2e8) as u32 + 1;
    if is_in_state { national / 12 + 1 } else { national }
}

pub fn max_ranks() -> Value {
    let mut rows = Vec::new();
    for pool in POOLS {
        for place in [None].into_iter().chain(JURISDICTIONS.map(Some)) {
            let most = rank(LOWEST_RATING, place.is_some());
            rows.push(json!({ "ratingSource": pool, "maxRank": most, "jurisdiction": place }));
        }
    }
    rows.into()
}

pub fn rank_table(pool: &str, jurisdiction: Option<&String>) -> Option<Value> {
    let entry = |rating: u32| (rating.to_string(), rank(rating, jurisdiction.is_some()).into());
    let ranks: Map<String, Value> = (LOWEST_RATING..=2800).map(entry).collect();
    POOLS.contains(&pool).then(|| {
        json!({ "ratingSource": pool, "jurisdiction": jurisdiction, "ratingToUnofficialRank": ranks })
    })
}

pub fn index() -> Value {
    let row = |(id, name, pool)| json!({ "id": id, "name": name, "ratingSource": pool, "fideUsaOnly": true });
    json!({ "items": TOP_LISTS.map(row) })
}

/// Every list, as of `date`.
pub fn top_lists(members: &[Value], date: &str) -> Vec<Value> {
    let list = |(id, name, pool)| {
        json!({
            "topPlayerReportDefinitionId": id,
            "name": name,
            "ratingSource": pool,
            "isProvisional": false,
            "reportDate": date,
            "topPlayers": top_players(members, pool),
        })
    };
    TOP_LISTS.map(list).into()
}

fn top_players(members: &[Value], pool: &str) -> Vec<Value> {
    let rating = |member: &Value| {
        let ratings = member["ratings"].as_array()?;
        ratings.iter().find(|entry| entry["ratingSystem"] == pool)?["rating"].as_u64()
    };
    let mut rated: Vec<&Value> = members.iter().filter(|member| rating(member).is_some()).collect();
    rated.sort_by_key(|member| std::cmp::Reverse(rating(member)));
    let row = |(member, ordinal): (&Value, usize)| {
        json!({
            "ordinal": ordinal,
            "id": member["id"],
            "firstName": member["firstName"],
            "lastName": member["lastName"],
            "stateRep": member["stateRep"],
            "rating": rating(member),
        })
    };
    rated.into_iter().zip(1..=TOP).map(row).collect()
}
