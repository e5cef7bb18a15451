//! A paste box's text and answers.

use leptos::prelude::*;
use links::Address;
use links::common::PasteParams;
use ratings::pasted::TooLong;
use ratings::review::{Answers, Key};

use crate::browser::clipboard;
use crate::link::{Link, use_link};

/// A pasted text and the answers to its questions, both kept in the address.
#[derive(Clone, Copy)]
pub struct Pasted {
    link: Link,
    params: PasteParams,
    pub text: Memo<String>,
    pub answers: Memo<Answers>,
}

impl Pasted {
    pub fn new(params: PasteParams) -> Self {
        let link = use_link();
        let answers = Memo::new(move |_| link.read(|address| params.answers_in(address)));
        Self { link, params, text: link.watch(params.text), answers }
    }

    /// What `read` makes of the text, kept up to date. `None` while it is blank or too long.
    pub fn read<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&str, &Answers) -> Result<T, TooLong> + Send + Sync + 'static,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| {
            let text = self.text.read();
            if text.trim().is_empty() { None } else { read(&text, &self.answers.read()).ok() }
        })
    }

    pub fn answer(self, key: Key, option: usize) {
        self.link
            .set(self.params.answers, &self.answers.get_untracked().with(key, option).to_string());
    }

    /// Puts `text` in the box, in `address`. With the text gone, its answers go too.
    pub fn put(self, address: &mut Address, text: &str) {
        self.params.put(address, text);
    }

    /// Whether the text is too long to be written into the link.
    pub(super) fn is_left_out(self) -> bool {
        self.link.read(|address| address.leaves_out(self.params.text))
    }

    pub(super) fn set(self, text: &str) {
        self.link.edit(|address| self.put(address, text));
    }

    /// Puts what was pasted where the cursor is, with any table in it taken from its HTML.
    pub(super) fn take_tables(self, event: &web_sys::ClipboardEvent) {
        let Some(text) = clipboard::with_tables(event) else { return };
        let area: web_sys::HtmlTextAreaElement = event_target(event);
        let [start, end] =
            [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        if area.set_range_text_with_start_and_end_and_mode(&text, start, end, "end").is_ok() {
            event.prevent_default();
            self.set(&area.value());
        }
    }
}
