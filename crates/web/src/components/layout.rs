//! Sections and folds.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use links::{Key, Spot};

use crate::link::{use_forms, use_link};
use crate::load::Task;

/// A section of a page, under its title.
#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// `children`, built the first time that `wanted` holds.
fn once(wanted: RwSignal<bool>, children: Children) -> AnyView {
    let was_wanted = Memo::new(move |was| was == Some(&true) || wanted.get());
    let mut children = Some(children);
    (move || children.take_if(|_| was_wanted.get()).map(untrack).into_any()).into_any()
}

/// Draws `children` in a task of their own, in turn. A browser compiles each function when it is
/// first called, so a long page drawn in one go would leave a phone deaf to taps for half a second.
#[component]
pub fn Later(children: Children) -> impl IntoView {
    let (due, timer) = (RwSignal::new(false), TimeoutFuture::new(0));
    Task::new().start(async move {
        timer.await;
        due.set(true);
    });
    once(due, children)
}

/// Something one tap away. It is built when it is first opened, and only the visitor closes it.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    /// It opens whenever this comes to hold.
    #[prop(optional, into)]
    open: Signal<bool>,
    /// The fields inside. It opens when one of them gets a value or a problem.
    #[prop(optional, into)]
    holds: Vec<Key>,
    children: Children,
) -> impl IntoView {
    let (link, forms) = (use_link(), use_forms());
    // Each further reason opens it again.
    let reasons = Memo::new(move |_| {
        let problems = forms.problems();
        let wrong = holds.iter().filter(|key| problems.get(Spot::Param(**key)).is_some()).count();
        let has_value = holds.iter().any(|key| link.read(|address| address.has(*key)));
        usize::from(open.get()) + usize::from(has_value) + wrong
    });
    let is_open = RwSignal::new(reasons.get_untracked() > 0);
    Effect::new(move |before: Option<usize>| {
        let now = reasons.get();
        if before.is_some_and(|before| now > before) {
            is_open.set(true);
        }
        now
    });
    // A browser opens it for a search of the page, too.
    let follow = move |event: leptos::ev::Event| {
        is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    let toggle = move |click: leptos::ev::MouseEvent| {
        click.prevent_default();
        is_open.set(!is_open.get_untracked());
    };
    view! {
        <details open=move || is_open.get() on:toggle=follow>
            <summary on:click=toggle>{move || title.get()}</summary>
            <div class="stack">{once(is_open, children)}</div>
        </details>
    }
}

/// A folded explanation. Each line of `text` is a paragraph.
pub fn note(title: &str, text: &str) -> AnyView {
    let paragraphs = text.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view();
    view! {
        <details>
            <summary>{title.to_owned()}</summary>
            <div class="stack">{paragraphs}</div>
        </details>
    }
    .into_any()
}
