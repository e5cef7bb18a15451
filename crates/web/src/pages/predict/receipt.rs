//! What the last big change did, at the top of the tab where it was made.

use leptos::prelude::*;
use links::Address;

use crate::browser;
use crate::components::Undo;

const RECEIPT: &str = "receipt";

/// What is said under a change's headline.
#[derive(Clone, Default)]
pub struct Details {
    pub changes: Vec<String>,
    pub faults: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Receipt {
    undo: Undo,
    details: RwSignal<Details>,
}

pub fn list_items(lines: Vec<String>) -> AnyView {
    lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view().into_any()
}

impl Receipt {
    pub fn provide() -> Self {
        let receipt = Self { undo: Undo::new(), details: RwSignal::default() };
        provide_context(receipt);
        receipt
    }

    pub fn is_on_show(self) -> bool {
        self.undo.stands()
    }

    /// After a later edit, its Undo would take that back too.
    pub fn forget(self) {
        self.undo.forget();
    }

    /// Changes the page to `changed`, says `headline` with an Undo, and brings that into view.
    pub fn change_to(self, changed: Address, headline: &str, details: Details) {
        self.details.set(details);
        self.undo.change(headline, |address| *address = changed);
        request_animation_frame(|| browser::focus(RECEIPT));
    }

    pub fn view(self) -> AnyView {
        let is_undone = move || !self.undo.stands();
        view! {
            <section
                class="notice receipt no-print"
                id=RECEIPT
                tabindex="-1"
                aria-label="What changed"
                hidden=move || !self.undo.has_step()
            >
                {self.undo.view()}
                <button type="button" class="quiet" on:click=move |_| self.undo.forget()>
                    "Hide"
                </button>
                <ul class="plain" hidden=is_undone>
                    {move || list_items(self.details.get().changes)}
                </ul>
                <ul class="plain problem" hidden=is_undone>
                    {move || list_items(self.details.get().faults)}
                </ul>
            </section>
        }
        .into_any()
    }
}
