//! Making edits to the field of the open page, and saying why one was refused.

use leptos::prelude::*;
use links::Address;
use links::predict::field;
use tournament::field::Edit;

use super::receipt::Receipt;
use crate::browser;
use crate::components::Undo;
use crate::link::{Link, use_link};

#[derive(Clone, Copy)]
pub struct Editor {
    link: Link,
    receipt: Receipt,
    /// Why its last edit was not made.
    pub refusal: RwSignal<Option<String>>,
}

impl Editor {
    pub fn new() -> Self {
        Self { link: use_link(), receipt: expect_context(), refusal: RwSignal::new(None) }
    }

    /// The address as the edits would leave it. `None` when one is refused.
    pub fn address_after(self, edits: Vec<Edit<'_>>) -> Option<Address> {
        let mut address = self.link.now();
        let result = field::edit(&mut address, edits, browser::today());
        self.refusal.set(result.as_ref().err().map(ToString::to_string));
        result.is_ok().then_some(address)
    }

    /// Makes all the edits, or none.
    pub fn apply(self, edits: Vec<Edit<'_>>) {
        if let Some(edited) = self.address_after(edits) {
            self.receipt.forget();
            self.link.edit(|address| *address = edited);
        }
    }

    /// The same, with `message` beside the button that takes them back.
    pub fn apply_with(self, undo: Undo, message: &str, edits: Vec<Edit<'_>>) {
        if let Some(edited) = self.address_after(edits) {
            self.receipt.forget();
            undo.change(message, |address| *address = edited);
        }
    }

    pub fn refusal_view(self) -> AnyView {
        view! {
            <p class="problem" role="alert">
                {move || self.refusal.get()}
            </p>
        }
        .into_any()
    }
}
