//! Turns the US Chess page of upcoming tournaments into JSON. Only text and checked links leave here.

use reqwest::Url;
use scraper::{ElementRef, Html, Selector};
use serde_json::{Value, json};

use crate::error::ApiError;

fn select<'a>(within: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    Selector::parse(selector).map(|selector| within.select(&selector).collect()).unwrap_or_default()
}

fn text(row: ElementRef<'_>, selector: &str) -> String {
    let text: String =
        select(row, selector).first().map(|found| found.text().collect()).unwrap_or_default();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn event(row: ElementRef<'_>, page: &Url) -> Option<Value> {
    let url = page
        .join(select(row, "h3.title3 > a").first()?.attr("href")?)
        .ok()
        .filter(|url| url.origin() == page.origin())?;
    let days: Vec<&str> = select(row, "div.dates time")
        .iter()
        .filter_map(|time| time.attr("datetime")?.get(..10))
        .collect();
    let address = text(row, "div.address");
    let place: Vec<&str> =
        address.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    Some(json!({
        "name": text(row, "h3.title3 > a"),
        "url": url.as_str(),
        "start": days.first()?,
        "end": days.last()?,
        "place": place.join(", "),
        "organizer": text(row, "div.organizer-name"),
        "summary": text(row, "div.information"),
    }))
}

/// The search keeps series that have finished, with a name and a link and nothing for a date.
fn is_finished_series(row: ElementRef<'_>) -> bool {
    let is_named = !text(row, "h3.title3 > a[href]").is_empty();
    is_named && select(row, "time").is_empty() && text(row, "div.dates").is_empty()
}

/// `{"items": […], "hasNextPage": …}` for the page at `url`. A row that cannot be read is `null`.
pub fn convert(url: &str, body: Vec<u8>) -> Result<Vec<u8>, ApiError> {
    let url = Url::parse(url).map_err(|_| ApiError::BadAnswer)?;
    let document = Html::parse_document(&String::from_utf8_lossy(&body));
    let root = document.root_element();
    let (finished, rows): (Vec<_>, Vec<_>) =
        select(root, "div.views-row").into_iter().partition(|row| is_finished_series(*row));
    let items: Vec<Option<Value>> = rows.into_iter().map(|row| event(row, &url)).collect();
    // A search with no results has not been recorded. It is taken to be the search form with
    // nothing that looks like a result; any other page without events is a changed layout.
    let has = |selector| !select(root, selector).is_empty();
    let searched = url.query_pairs().any(|(name, value)| name != "page" || value != "0");
    let no_results = searched
        && has("input[name=combine], .view-empty")
        && !has(".view-content, .views-row, time[datetime]");
    let only_finished = items.is_empty() && !finished.is_empty();
    if !no_results && !only_finished && items.iter().all(Option::is_none) {
        return Err(ApiError::LayoutChanged);
    }
    let page =
        |url: &Url| url.query_pairs().find(|(name, _)| name == "page")?.1.parse::<u32>().ok();
    let last = select(root, "a[href*='page=']")
        .iter()
        .filter_map(|link| page(&url.join(link.attr("href")?).ok()?))
        .max();
    Ok(json!({ "items": items, "hasNextPage": last > page(&url) }).to_string().into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str, html: &str) -> Result<Value, ApiError> {
        let json = convert(&format!("http://127.0.0.1/upcoming-tournaments?{query}"), html.into())?;
        Ok(serde_json::from_slice(&json).unwrap())
    }

    #[test]
    fn a_changed_layout_is_not_an_empty_list() {
        let form = "<input name=combine>";
        assert_eq!(read("combine=x&page=0", form).unwrap()["items"], json!([]));
        assert_eq!(read("page=0", form), Err(ApiError::LayoutChanged));
        for html in [
            "<h1>Just a moment</h1>",
            "<input name=combine><article><time datetime=2026-01-01>",
            "<div class=views-row>x</div>",
        ] {
            assert_eq!(read("combine=x&page=0", html), Err(ApiError::LayoutChanged), "{html}");
        }
    }

    #[test]
    fn markup_and_foreign_links_are_not_relayed() {
        let row = |href| {
            format!(
                "<div class=views-row><h3 class=title3><a href='{href}'>A <b>B</b></a></h3><div class=address>, Reno,, Nevada</div><div class=dates><time datetime=2026-01-01T0></time></div></div>"
            )
        };
        let found =
            read("page=0", &["/a", "javascript:alert(1)", "//example.org/"].map(row).concat())
                .unwrap();
        assert_eq!(
            (&found["items"][0]["name"], &found["items"][0]["place"]),
            (&json!("A B"), &json!("Reno, Nevada"))
        );
        assert!(found["items"][1].is_null() && found["items"][2].is_null());
    }

    #[test]
    fn a_date_in_another_form_is_not_taken_for_none() {
        for dates in ["<div class=dates>May 5</div>", "<p><time datetime=2026-05-05></time></p>"] {
            let row = format!("<div class=views-row><h3 class=title3><a href=/a>A</a></h3>{dates}");
            assert_eq!(read("page=0", &row), Err(ApiError::LayoutChanged), "{dates}");
        }
    }

    /// The page, with the first `rows` dates taken out.
    fn without_dates(html: &str, rows: usize) -> String {
        let mut html = html.to_owned();
        for _ in 0..rows {
            let (start, end) = (html.find("<time").unwrap(), html.find("</time>").unwrap());
            html.replace_range(start..end + "</time>".len(), "");
        }
        html
    }

    recordings::tests! {
        fn rows_with_no_date_are_skipped_and_paging_goes_on() {
            let html = recordings::text("us-chess/api/tla/upcoming-page.html");
            for (dateless, left) in [(0, 30), (6, 24), (30, 0)] {
                let url = "https://new.uschess.org/upcoming-tournaments?page=0";
                let json = convert(url, without_dates(&html, dateless).into()).unwrap();
                let found: Value = serde_json::from_slice(&json).unwrap();
                let items = found["items"].as_array().unwrap();
                assert_eq!((items.len(), &found["hasNextPage"]), (left, &json!(true)));
                assert!(items.iter().all(Value::is_object));
            }
        }

        fn the_recorded_listing() {
            let html = recordings::text("us-chess/api/tla/upcoming_search.html");
            let found = read("page=0", &html).unwrap();
            assert_eq!(found["items"][1]["url"], "http://127.0.0.1/ica-glen-rock-quads-112");
            assert_eq!((&found["items"][2]["start"], &found["items"][2]["end"]), (&json!("2020-03-29"), &json!("2050-12-31")));
            assert_eq!((&found["hasNextPage"], &read("page=3", &html).unwrap()["hasNextPage"]), (&json!(true), &json!(false)));
        }
    }
}
