//! What the site says about its pages, as HTML. Internal to Chess Stats.
//!
//! The build puts these pieces into each page's document, and the app puts the same ones in place
//! when it goes to another page. All of them derive from [`links::Page`].

mod accuracy;
mod directory;
mod document;
mod help;
pub mod hosting;
mod navigation;
mod note;
mod notes;
mod site;

use links::Page;
use maud::html;

pub use document::{Files, PREVIEW_IMAGE, document};
pub use navigation::navigation;
pub use site::Site;

/// A page's heading and the line under it.
pub fn head(page: Page) -> String {
    let info = page.info();
    html! { header.page-head { div { h1 { (info.title) } p.lead { (info.lead) } } } }.into_string()
}

/// The content of `#guide`: the text under a page that is the same for everyone. It comes from one
/// of the two functions below, which the app downloads apart.
pub fn content(page: Page) -> String {
    if page == Page::Accuracy { accuracy() } else { notes(page) }
}

pub fn accuracy() -> String {
    accuracy::page().into_string()
}

pub fn notes(page: Page) -> String {
    let markup = match page {
        Page::Home | Page::Tools | Page::NotFound => directory::directory(page),
        Page::Help => help::help(),
        _ => note::section("Good to know", &notes::of(page)),
    };
    markup.into_string()
}
