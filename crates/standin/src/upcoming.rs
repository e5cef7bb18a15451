//! The page of upcoming tournaments: 30 rows a page, out of date order, with repeats and finished events.

use std::collections::HashMap;

use axum::Router;
use axum::extract::Query;
use axum::response::Html;
use axum::routing::get;
use chrono::Duration;
use ratings::Date;

pub const PATH: &str = "/upcoming-tournaments";
/// Town, state code, state, and miles from wherever one asks.
const PLACES: [(&str, &str, &str, u32); 4] = [
    ("Maple Hollow", "TX", "Texas", 5),
    ("Cedar Bend", "TX", "Texas", 80),
    ("Red Mesa", "NM", "New Mexico", 450),
    ("Harbor City", "OR", "Oregon", 1700),
];
const KINDS: [&str; 5] = [
    "Saturday Quads",
    "Scholastic Championship",
    "Weekend Open",
    "Blitz Night",
    "Class Championships",
];

fn row(number: usize, today: Date, params: &HashMap<String, String>) -> Option<String> {
    // The last few repeat the first few.
    let number = number % 42;
    let (town, code, state, miles) = PLACES[number % PLACES.len()];
    let start = today + Duration::days((number as i64 * 37) % 120 - 6);
    let (name, start, end) = match number {
        7 => ("=Rooks, &lt;b&gt;Pawns&lt;/b&gt;; \"Kings\"".to_owned(), start, start),
        8 => (
            "Tuesday Night Ladder".to_owned(),
            today - Duration::days(900),
            today + Duration::days(9000),
        ),
        _ => (
            format!("{town} {}", KINDS[number % KINDS.len()]),
            start,
            start + Duration::days(i64::from(number % 5 == 2)),
        ),
    };
    let given = |name: &str| params.get(name).filter(|value| !value.is_empty() && *value != "All");
    let wanted = given("combine")
        .is_none_or(|word| name.to_lowercase().contains(&word.to_lowercase()))
        && given("field_event_address_administrative_area").is_none_or(|chosen| chosen == code)
        && given("field_geofield_proximity[value]")
            .is_none_or(|most| most.parse().is_ok_and(|most: u32| miles <= most));
    wanted.then(|| {
        format!(
            "<div class=\"views-row\"><h3 class=\"title3\"><a href=\"/event-{number}\">{name}</a></h3>\
             <div class=\"address\">{town}, {state}</div><div class=\"dates\"><span class=\"date-recur-occurrences\">\
             <time datetime=\"{start}T07:00:00Z\"></time> - <time datetime=\"{end}T07:00:00Z\"></time></a></div>\
             <div class=\"organizer-name\">{town} Chess Club</div>\
             <div class=\"information\">A fictional rated event, with sections for <em>all</em> levels.</div></div>"
        )
    })
}

pub fn router(today: Date) -> Router {
    let page = async move |Query(params): Query<HashMap<String, String>>| {
        let rows: Vec<String> = (0..45).filter_map(|number| row(number, today, &params)).collect();
        let page = params.get("page").and_then(|page| page.parse().ok()).unwrap_or(0);
        let content = rows.chunks(30).nth(page).map(|shown| {
            let last = (rows.len() - 1) / 30;
            format!("<div class=\"view-content\">{}</div><nav class=\"pager\"><a href=\"?page={last}\">Last</a></nav>", shown.concat())
        });
        Html(format!("<form><input name=\"combine\"></form>{}", content.unwrap_or_default()))
    };
    Router::new().route(PATH, get(page))
}
