//! What depends on where the site is hosted.

use std::ops::Range;
use std::str::FromStr;

use links::Document;
use maud::{PreEscaped, html};

use crate::PREVIEW_IMAGE;

const BASE: &str = "<base href=\"";
const CANONICAL: &str = "<link rel=\"canonical\" href=\"";
const IMAGE: &str = "<meta property=\"og:image\" content=\"";

/// Where the site is.
#[derive(Clone, Debug)]
pub struct Site {
    /// As in `https://example.org`, or empty when it is not known.
    origin: String,
    /// With a slash at each end.
    folder: String,
}

/// A site at the root of an unknown host.
impl Default for Site {
    fn default() -> Self {
        Self { origin: String::new(), folder: "/".to_owned() }
    }
}

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://example.org/chess/";
        let (scheme, rest) = url.split_once("://").ok_or(EXPECTED)?;
        let (host, folder) = rest.split_once('/').unwrap_or((rest, ""));
        let is_plain = rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._~:[]%/".contains(c));
        if !matches!(scheme, "http" | "https") || host.is_empty() || !is_plain {
            return Err(EXPECTED);
        }
        Ok(Self { origin: format!("{scheme}://{host}"), ..Self::default() }.in_folder(folder))
    }
}

impl Site {
    pub fn in_folder(self, folder: &str) -> Self {
        let folder = match folder.trim_matches('/') {
            "" => "/".to_owned(),
            inner => format!("/{inner}/"),
        };
        Self { folder, ..self }
    }

    /// The folder that a document says the site is in.
    pub fn folder_in(html: &str) -> Option<&str> {
        html.get(value_after(html, BASE)?).filter(|base| base.starts_with('/'))
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn folder(&self) -> &str {
        &self.folder
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{}{path}", self.origin, self.folder)
    }

    /// The `html` of `document`, with its base, its canonical address and its preview image here.
    pub fn place(&self, document: Document, html: &str) -> String {
        let mut html = html.to_owned();
        for (start, value) in [
            (BASE, self.folder.clone()),
            (CANONICAL, self.url(document.page.info().path)),
            (IMAGE, self.url(PREVIEW_IMAGE)),
        ] {
            if let Some(old) = value_after(&html, start) {
                html.replace_range(old, &html! { (value) }.into_string());
            }
        }
        html
    }

    pub fn sitemap(&self) -> String {
        let markup = html! {
            (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
            urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" {
                @for document in Document::all() {
                    @if document.may_be_indexed() {
                        url { loc { (self.url(document.page.info().path)) } }
                    }
                }
            }
        };
        markup.into_string()
    }

    /// Pages about people are not listed here: a crawler has to fetch one to see its `noindex`.
    pub fn robots(&self) -> String {
        let mut robots = format!("User-agent: *\nDisallow: {}api/\n", self.folder);
        if !self.origin.is_empty() {
            robots += &format!("Sitemap: {}\n", self.url("sitemap.xml"));
        }
        robots
    }
}

/// Where the attribute's value is that follows `start`.
fn value_after(html: &str, start: &str) -> Option<Range<usize>> {
    let from = html.find(start)? + start.len();
    Some(from..from + html[from..].find('"')?)
}
