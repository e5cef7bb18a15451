//! A page's whole HTML file.

use links::{Document, Page};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::navigation::href;

/// The picture in a link's preview. Its name has no hash, since old messages go on asking for it.
pub const PREVIEW_IMAGE: &str = "preview.png";

/// The files that every document refers to, relative to the site's base.
#[derive(Debug, Default)]
pub struct Files {
    pub release: String,
    pub style: String,
    /// The script that starts the app.
    pub loader: String,
    /// The modules that the loader will import.
    pub modules: Vec<String>,
    pub icon: String,
    pub touch_icon: String,
    pub games_worker: String,
    pub forecast_worker: String,
}

/// [`Site::place`](crate::Site::place) makes its addresses absolute.
pub fn document(document: Document, files: &Files) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                // Spelled as `docs/hosting.md` has it, for those who edit it by script.
                (PreEscaped(format!("\n<base href=\"{}\" />\n", base(document))))
                meta name="viewport"
                    content="width=device-width, initial-scale=1, viewport-fit=cover";
                (description(document))
                (resources(files))
            }
            body { (body(document)) }
        }
    };
    markup.into_string()
}

/// A host that serves `elo.html` at `elo` does so in the site's own folder, wherever that is. The
/// other documents answer at any depth.
fn base(document: Document) -> &'static str {
    let has_one_address = document.may_be_indexed() && document.page != Page::Home;
    if has_one_address { "./" } else { "/" }
}

/// What search engines and link previews read.
fn description(document: Document) -> Markup {
    let (page, info) = (document.page, document.page.info());
    let line = info.listing.as_ref().map_or(info.lead, |listing| listing.line);
    html! {
        title { (page.window_title()) }
        meta name="description" content=(line);
        @if document.may_be_indexed() {
            link rel="canonical" href=(href(page));
        } @else {
            meta name="robots" content="noindex";
        }
        // There is no `og:url`: an app that follows it would drop what the shared link holds.
        meta property="og:type" content="website";
        meta property="og:site_name" content="Chess Stats";
        meta property="og:title" content=(info.title);
        meta property="og:description" content=(line);
        meta property="og:image" content=(PREVIEW_IMAGE);
        meta property="og:image:width" content="1200";
        meta property="og:image:height" content="630";
        meta property="og:image:alt" content="Chess Stats: your chess numbers, between rounds";
        meta name="twitter:card" content="summary_large_image";
    }
}

fn resources(files: &Files) -> Markup {
    html! {
        meta name="color-scheme" content="light dark";
        meta name="theme-color" content="#ffffff" media="(prefers-color-scheme: light)";
        meta name="theme-color" content="#15171a" media="(prefers-color-scheme: dark)";
        meta name="games-worker" content=(files.games_worker);
        meta name="forecast-worker" content=(files.forecast_worker);
        meta name="release" content=(files.release);
        script async src=(files.loader) {}
        link rel="stylesheet" href=(files.style);
        @for module in &files.modules { link rel="modulepreload" href=(module); }
        link rel="manifest" href="app.webmanifest";
        link rel="icon" href=(files.icon) type="image/svg+xml";
        link rel="apple-touch-icon" href=(files.touch_icon);
    }
}

fn body(document: Document) -> Markup {
    let page = document.page;
    html! {
        div id="navigation" { (PreEscaped(crate::navigation(page))) }
        main id="main" tabindex="-1" aria-busy="true" {
            div id="page" data-extent=(document.extent().name()) {
                (PreEscaped(crate::head(page)))
                noscript {
                    p { "Chess Stats does its arithmetic in your browser, so it needs JavaScript." }
                }
                p id="splash-status" role="status" { "Loading…" }
            }
            div id="guide" data-page=(page.info().path) { (PreEscaped(crate::content(page))) }
        }
        footer {
            p {
                "Chess Stats is independent of US Chess, FIDE, Chess.com and Lichess. "
                "Estimates are unofficial. No accounts, no tracking. "
                a href=(href(Page::Help)) { "Help" }
                " · "
                a href=(href(Page::Accuracy)) { "Accuracy" }
            }
            p id="offline-ready" hidden { "Ready offline: the calculators work with no network." }
        }
    }
}
