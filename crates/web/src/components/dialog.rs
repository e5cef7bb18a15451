//! A panel over the page.

use leptos::html;
use leptos::prelude::*;

/// Shows `children` while `open` holds. Close and Escape both call `close`.
#[component]
pub fn Dialog(
    label: &'static str,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    Effect::new(move |_| match (node.get(), open.get()) {
        (Some(dialog), false) => dialog.close(),
        (Some(dialog), true) if !dialog.open() => drop(dialog.show_modal()),
        _ => {}
    });
    view! {
        <dialog node_ref=node aria-label=label on:cancel=move |_: leptos::ev::Event| close.run(())>
            <div class="stack">
                <button class="close" on:click=move |_| close.run(())>
                    "Close"
                </button>
                {children()}
            </div>
        </dialog>
    }
}
