//! The HTML, as a parser reads it.
#![cfg(test)]

use guide::{Files, Site};
use links::common::NOTE;
use links::{Address, Document, Job, Page};
use scraper::{Html, Selector};

fn texts(html: &str, selector: &str) -> Vec<String> {
    let (html, selector) = (Html::parse_document(html), Selector::parse(selector).unwrap());
    html.select(&selector).map(|element| element.text().collect()).collect()
}

fn attributes(html: &str, selector: &str, name: &str) -> Vec<String> {
    let (html, selector) = (Html::parse_document(html), Selector::parse(selector).unwrap());
    html.select(&selector).map(|element| element.attr(name).unwrap().to_owned()).collect()
}

fn site(url: &str) -> Site {
    url.parse().unwrap()
}

fn document_at(path: &str) -> String {
    guide::document(Document::at(&Address::parse(path)), &Files::default())
}

#[test]
fn the_head_is_the_markup_that_the_app_draws() {
    assert_eq!(
        guide::head(Page::Elo),
        "<header class=\"page-head\"><div><h1>Elo Calculator</h1>\
         <p class=\"lead\">Plain Elo, for clubs, websites and learning.</p></div></header>"
    );
}

#[test]
fn the_navigation_marks_the_job_and_the_page() {
    let html = guide::navigation(Page::Predict);
    assert_eq!(texts(&html, "nav[aria-label=Main] a"), ["Home", "Events", "Games", "Tools"]);
    assert_eq!(texts(&html, ".siblings a"), ["Find", "Predictor", "Prizes"]);
    assert_eq!(texts(&html, "[aria-current=true]"), ["Events"]);
    assert_eq!(texts(&html, "[aria-current=page]"), ["Predictor"]);
    assert_eq!(texts(&guide::navigation(Page::Tools), "[aria-current=page]"), ["Tools"]);
    assert!(texts(&guide::navigation(Page::NotFound), "[aria-current]").is_empty());
}

#[test]
fn the_directory_has_every_listed_page_and_tools_leads_with_the_calculators() {
    for page in [Page::Home, Page::Tools, Page::NotFound] {
        let links = texts(&guide::notes(page), "a");
        for (_, listing) in Job::ALL.into_iter().flat_map(Job::listed) {
            let named = links.iter().filter(|link| link.starts_with(listing.name));
            assert_eq!(named.count(), 1, "{}", listing.name);
        }
    }
    let paths = attributes(&guide::notes(Page::Tools), "a", "href");
    assert_eq!(paths[..3], ["us-chess", "fide", "elo"]);
}

#[test]
fn every_link_leads_to_a_page_and_to_a_note_that_it_has() {
    let mut linked_notes = 0;
    for document in Document::all() {
        for href in attributes(&guide::document(document, &Files::default()), "a", "href") {
            let address = Address::parse(href.trim_start_matches("./"));
            let page = Page::at(&address);
            assert_ne!(page, Page::NotFound, "{href}");
            if address.has(NOTE) {
                let titles = texts(&guide::content(page), "summary");
                assert!(titles.iter().any(|title| title == address.get(NOTE)), "{href}");
                linked_notes += 1;
            }
        }
    }
    assert_eq!(linked_notes, 7);
}

#[test]
fn the_notes_figures_are_those_worked_by_hand() {
    for (page, sentence) in [
        // (5 × 1500 + 900) / 6
        (Page::UsChess, "who beat a 500 fell to 1400."),
        // (5 × 1400 + 2 × 1800) / 7
        (Page::Fide, "against 1400s gives 1514,"),
        // FIDE's table 8.1.2 expects 0.92 at a gap of 400, and 0.98 at 600.
        (Page::Fide, "gains 1.6; at the true gap of 600 it would be 0.4."),
        // 700 / 20
        (Page::Fide, "a K of 40 becomes 35."),
        // 100/101 + 1/(1 + √10)
        (Page::Elo, "should score 1.23."),
        // 1/(1 + 1/√10)
        (Page::Predict, "scores 76% on average."),
        // Wilson's interval.
        (Page::Lichess, "anywhere from 41% to 93%."),
    ] {
        assert!(guide::notes(page).contains(sentence), "{sentence}");
    }
}

#[test]
fn a_fixed_page_has_its_own_title_description_heading_and_notes() {
    let html = document_at("us-chess");
    assert_eq!(texts(&html, "title"), ["US Chess Rating Estimator · Chess Stats"]);
    assert_eq!(texts(&html, "main[aria-busy=true] > #page h1"), ["US Chess Rating Estimator"]);
    assert!(texts(&html, "#guide summary").contains(&"How do norms work?".to_owned()));
    assert!(texts(&html, "meta[name=robots]").is_empty());

    let mut descriptions = Vec::new();
    for document in Document::all().into_iter().filter(|document| document.may_be_indexed()) {
        let html = guide::document(document, &Files::default());
        let description = attributes(&html, "meta[name=description]", "content").concat();
        assert!(description.len() > 20 && !descriptions.contains(&description), "{document:?}");
        descriptions.push(description);
    }
}

#[test]
fn a_page_about_a_person_is_not_for_search_engines() {
    for path in ["player/90000001", "compare/1/2", "lichess/ann", "event/1/1", "nowhere"] {
        let html = document_at(path);
        assert_eq!(attributes(&html, "meta[name=robots]", "content"), ["noindex"], "{path}");
        assert!(texts(&html, "link[rel=canonical]").is_empty(), "{path}");
    }
}

#[test]
fn placing_a_document_makes_its_addresses_absolute_and_escapes_them() {
    let fide = Document { page: Page::Fide, has_subject: false };
    let elsewhere = site("https://old.example").place(fide, &document_at("fide"));
    let html = site("https://example.org").in_folder("/a&\"b").place(fide, &elsewhere);
    assert_eq!(attributes(&html, "base", "href"), ["/a&\"b/"]);
    assert_eq!(attributes(&html, "[rel=canonical]", "href"), ["https://example.org/a&\"b/fide"]);
    assert_eq!(
        attributes(&html, "[property='og:image']", "content"),
        ["https://example.org/a&\"b/preview.png"]
    );
}

#[test]
fn the_sitemap_lists_the_fixed_pages() {
    let site = site("https://example.org/chess");
    let listed = texts(&site.sitemap(), "loc");
    for (path, expected) in [("", true), ("elo", true), ("event", false), ("404", false)] {
        assert_eq!(listed.contains(&format!("https://example.org/chess/{path}")), expected);
    }
    assert!(site.robots().contains("\nSitemap: https://example.org/chess/sitemap.xml\n"));
}

#[test]
fn only_a_plain_web_address_is_a_site() {
    for url in ["example.org", "ftp://example.org", "https://", "https://a/?b", "https://a\"><b>"] {
        assert!(url.parse::<Site>().is_err(), "{url}");
    }
}
