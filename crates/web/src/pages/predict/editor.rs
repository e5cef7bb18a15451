//! Making edits to the field of the open page, and saying why one was refused.

use leptos::prelude::*;
use links::Address;
use links::predict::field;
use tournament::field::Edit;

use crate::browser;
use crate::link::{Link, use_link};

#[derive(Clone, Copy)]
pub struct Editor {
    link: Link,
    /// Why its last edit was not made.
    pub refusal: RwSignal<Option<String>>,
}

impl Editor {
    pub fn new() -> Self {
        Self { link: use_link(), refusal: RwSignal::new(None) }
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
            self.link.edit(|address| *address = edited);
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
