//! A folded explanation.

use links::Page;
use maud::{Markup, Render, html};
use ratings::Date;

/// The day whose rules the notes' examples follow. Fixed, so that the build and the app agree.
pub const RULES_OF: Date = Date::from_ymd_opt(2026, 12, 1).expect("a real day");

pub struct Note {
    /// A link opens the note by giving this as its `#note`.
    pub title: &'static str,
    pub body: Markup,
}

impl Note {
    /// Each line of `text` is a paragraph.
    pub fn new(title: &'static str, text: &str) -> Self {
        Self { title, body: html! { @for line in text.lines() { p { (line) } } } }
    }

    /// With a link as its last paragraph.
    pub fn leading_to(self, page: Page, label: &str) -> Self {
        let body = html! { (self.body) p { a href=(page.address().to_string()) { (label) } } };
        Self { body, ..self }
    }
}

impl Render for Note {
    fn render(&self) -> Markup {
        html! { details { summary { (self.title) } div { (self.body) } } }
    }
}

/// `notes` under a heading, or nothing if there are none.
pub fn section(heading: &str, notes: &[Note]) -> Markup {
    html! {
        @if !notes.is_empty() {
            section.guide-notes { h2 { (heading) } @for note in notes { (note) } }
        }
    }
}
