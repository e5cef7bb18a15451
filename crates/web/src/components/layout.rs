//! Headings, cards and folds.

use leptos::prelude::*;

const LINKED_NOTE: &str = "linked-note";

/// A page's heading, which is also the tab's title.
#[component]
pub fn PageHead(#[prop(into)] title: String, #[prop(into)] lead: String) -> impl IntoView {
    crate::browser::set_title(&title);
    view! {
        <div class="stack tight">
            <h1>{title}</h1>
            <p class="muted">{lead}</p>
        </div>
    }
}

#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <section class="card"><h2>{title}</h2>{children()}</section> }
}

/// Something one tap away.
#[component]
pub fn Fold(
    #[prop(into)] title: String,
    #[prop(optional, into)] open: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <details open=open>
            <summary>{title}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}

/// A fold whose content is built only when it is first opened.
pub fn lazy_fold(title: &'static str, content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let opened = RwSignal::new(false);
    let open = move |_| {
        if !opened.get_untracked() {
            opened.set(true)
        }
    };
    view! {
        <details on:toggle=open>
            <summary>{title}</summary>
            <div class="stack">{move || opened.get().then(|| untrack(&content))}</div>
        </details>
    }
    .into_any()
}

/// A folded explanation. Each line of `text` is a paragraph. A link whose `#note` is the title
/// opens on it.
pub fn note(title: &str, text: &str) -> AnyView {
    let paragraphs = text.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view();
    let open = crate::link::use_link().peek("#note") == title;
    if open {
        request_animation_frame(|| crate::browser::focus(LINKED_NOTE));
    }
    view! {
        <details open=open>
            <summary id=open.then_some(LINKED_NOTE)>{title.to_owned()}</summary>
            <div class="stack">{paragraphs}</div>
        </details>
    }
    .into_any()
}
