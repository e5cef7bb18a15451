//! Notices, and the loading and failed states.

use leptos::prelude::*;

use crate::net::LoadError;
use crate::task::{Load, Loader};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
}

#[component]
pub fn Notice(#[prop(optional)] tone: Tone, children: Children) -> impl IntoView {
    view! { <div class=if tone == Tone::Warning { "notice warning" } else { "notice" }>{children()}</div> }
}

#[component]
pub fn Loading(#[prop(into)] what: String) -> impl IntoView {
    view! { <p class="loading" role="status">{what}"…"</p> }
}

/// What went wrong, with Retry where that could help.
#[component]
pub fn Failure(error: LoadError, #[prop(into)] retry: Callback<()>) -> impl IntoView {
    let passing = matches!(error, LoadError::Failed(_));
    view! {
        <div class="notice failure" role="alert">
            <p>{error.message().to_owned()}</p>
            <button type="button" hidden=!passing on:click=move |_| retry.run(())>"Retry"</button>
        </div>
    }
}

/// `ready`'s view once the value has come; until then the loading or failed view.
pub fn loaded<T: Clone + Send + Sync>(
    loader: Loader<T>,
    what: &'static str,
    ready: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let view = move || match loader.state.get() {
        Load::Waiting => view! { <Loading what /> }.into_any(),
        Load::Failed(error) => view! { <Failure error retry=loader.retry /> }.into_any(),
        Load::Ready(value) => untrack(|| ready(value)),
    };
    view.into_any()
}

/// While `status` is only progress, it floats at the foot of the screen, so that nothing moves when
/// it ends. Anything else that it shows takes its place in the page.
pub fn floating(status: impl IntoView + 'static) -> AnyView {
    view! { <div class="stack floating">{status}</div> }.into_any()
}

/// Real progress as (done, total) `unit`s, with a Stop button.
#[component]
pub fn Meter(
    what: &'static str,
    unit: &'static str,
    #[prop(into)] progress: Signal<(usize, usize)>,
    #[prop(into)] stop: Callback<()>,
) -> impl IntoView {
    let text = move || {
        let (done, total) = progress.get();
        format!("{what}: {} of {}", crate::words::grouped(done), crate::words::counted(total, unit))
    };
    view! {
        <div class="meter">
            <label class="hint">{text}<progress max=move || progress.get().1 value=move || progress.get().0></progress></label>
            <button type="button" on:click=move |_| stop.run(())>"Stop"</button>
        </div>
    }
}
