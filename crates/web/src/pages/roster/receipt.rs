//! What the last paste did, at the top of the page.

use leptos::prelude::*;

use crate::browser;
use crate::components::Undo;

const ID: &str = "receipt";

#[derive(Clone, Copy)]
pub struct Receipt {
    pub undo: Undo,
    left_out: RwSignal<Vec<String>>,
}

impl Receipt {
    pub fn new() -> Self {
        Self { undo: Undo::new(), left_out: RwSignal::new(Vec::new()) }
    }

    /// Takes the visitor to it. `left_out` says who could not be added, and why.
    pub fn show(self, left_out: Vec<String>) {
        self.left_out.set(left_out);
        request_animation_frame(|| browser::focus(ID));
    }

    pub fn view(self) -> AnyView {
        let Self { undo, left_out } = self;
        let item = |reason: String| view! { <li>{reason}</li> };
        view! {
            <section
                class="notice receipt no-print"
                id=ID
                tabindex="-1"
                aria-label="What changed"
                hidden=move || !undo.has_step()
            >
                {undo.view()}
                <ul class="plain problem" hidden=move || !undo.stands()>
                    {move || left_out.get().into_iter().map(item).collect_view()}
                </ul>
            </section>
        }
        .into_any()
    }
}
