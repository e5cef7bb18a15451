//! The parts of the document that are outside the app's own view.

use leptos::ev;
use leptos::prelude::*;
use links::common::NOTE;
use links::{Document, Page};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser;
use crate::components::{floating, lazy, part};
use crate::link::{Link, when_settled};
use crate::load::Activity;

const NOINDEX: &str = r#"<meta name="robots" content="noindex">"#;

part!(guide: fn(Page) -> String = ::guide::notes);
part!(guide_accuracy: fn() -> String = ::guide::accuracy);

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector) {
        drop(element.set_attribute(name, value));
    }
}

fn set_html(selector: &str, html: &str) {
    if let Some(element) = find(selector) {
        element.set_inner_html(html);
    }
}

/// Keeps `<main>`'s `aria-busy` and the word to search engines true, and works the skip button.
pub fn follow(link: Link, activity: Activity) {
    Effect::new(move |_| set_attribute("#main", "aria-busy", &activity.is_busy().to_string()));
    let may_be_indexed = Memo::new(move |_| link.read(links::may_be_indexed));
    Effect::new(move |_| match (may_be_indexed.get(), find("meta[name=robots]"), find("head")) {
        (true, Some(meta), _) => meta.remove(),
        (false, None, Some(head)) => drop(head.insert_adjacent_html("beforeend", NOINDEX)),
        _ => {}
    });
    window_event_listener(ev::click, |click| {
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.is_some_and(|target| target.matches(".skip") == Ok(true)) {
            browser::focus("main");
        }
    });
}

/// Gives the page its navigation and its notes, unless it arrived with them.
pub fn surround(link: Link) -> AnyView {
    let (page, note) = (link.page(), link.peek(NOTE));
    set_attribute("#page", "data-extent", Document::at(&link.now()).extent().name());
    let shown = find("#guide").and_then(|guide| guide.get_attribute("data-page"));
    if shown.as_deref() == Some(page.info().path) {
        open_note(&note);
        return ().into_any();
    }
    set_html("#navigation", &::guide::navigation(page));
    set_html("#guide", "");
    find("#guide").inspect(|guide| drop(guide.remove_attribute("data-page")));
    let show = move |html: String| {
        set_html("#guide", &html);
        set_attribute("#guide", "data-page", page.info().path);
        open_note(&note);
        ().into_any()
    };
    floating(match page {
        Page::Accuracy => lazy(guide_accuracy, move |draw| show(draw())),
        _ => lazy(guide, move |notes| show(notes(page))),
    })
}

/// Opens the note that has this title, and goes to it once the page above it is drawn.
fn open_note(title: &str) {
    let Ok(all) = document().query_selector_all("#guide summary") else { return };
    let mut summaries = (0..all.length()).filter_map(|index| all.item(index));
    let Some(summary) = summaries.find(|one| one.text_content().as_deref() == Some(title)) else {
        return;
    };
    if let Some(note) = summary.parent_element() {
        drop(note.set_attribute("open", ""));
    }
    when_settled(move || drop(summary.unchecked_ref::<HtmlElement>().focus()));
}
