//! Notices, and the one view of how loads are doing.

use std::sync::Arc;

use leptos::prelude::*;

use crate::load::{Progress, Query, Stage, use_loads};
use crate::net::LoadError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Warning,
}

#[component]
pub fn Notice(#[prop(optional)] tone: Tone, children: Children) -> impl IntoView {
    let class = if tone == Tone::Warning { "notice warning" } else { "notice" };
    view! { <div class=class>{children()}</div> }
}

#[component]
pub fn Loading(#[prop(into)] what: String) -> impl IntoView {
    view! {
        <p class="loading" role="status">
            {what + "…"}
        </p>
    }
}

/// What went wrong. Retry mends everything on the page that has failed.
#[component]
pub fn Failure(error: LoadError) -> impl IntoView {
    let loads = use_loads();
    view! {
        <div class="notice failure" role="alert">
            <p>{error.message().to_owned()}</p>
            <button type="button" hidden=!error.can_be_retried() on:click=move |_| loads.retry()>
                "Retry"
            </button>
        </div>
    }
}

/// How each of `loads` is doing, and nothing once they are done. A saved copy is not shown here,
/// since the page has one notice for all of them. Nor is any failure but the first that Retry can mend.
pub fn status(loads: impl IntoIterator<Item = Progress>) -> AnyView {
    statuses(loads.into_iter().collect())
}

fn statuses(loads: Vec<Progress>) -> AnyView {
    let one =
        |(index, progress): (usize, &Progress)| one_status(*progress, loads[..index].to_vec());
    loads.iter().enumerate().map(one).collect::<Vec<AnyView>>().into_any()
}

fn has_failed(progress: &Progress) -> bool {
    matches!(&*progress.stage.read(), Stage::Failed(error) if error.can_be_retried())
}

/// For a load that nobody waits for: only a failure that Retry could mend, as `what` and its cause.
pub fn failures(what: &'static str, progress: Progress) -> AnyView {
    let failure = move || match progress.stage.get() {
        Stage::Failed(error) if error.can_be_retried() => {
            view! { <Failure error=error.after(what) /> }.into_any()
        }
        _ => ().into_any(),
    };
    failure.into_any()
}

fn one_status(progress: Progress, earlier: Vec<Progress>) -> AnyView {
    // The meter stays as its numbers change, so that Stop keeps the focus.
    let unless_counting = Memo::new(move |_| match progress.stage.get() {
        Stage::Counting { .. } => None,
        Stage::Failed(_) if earlier.iter().any(has_failed) => Some(Stage::Done),
        other => Some(other),
    });
    let view = move || match unless_counting.get() {
        None => meter(progress),
        Some(Stage::Waiting(what)) => view! { <Loading what /> }.into_any(),
        Some(Stage::Failed(error)) => view! { <Failure error /> }.into_any(),
        Some(Stage::Flawed(text)) => {
            view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any()
        }
        Some(Stage::Stopped(label)) => view! {
            <button type="button" on:click=move |_| progress.resume.run(())>
                {label}
            </button>
        }
        .into_any(),
        Some(Stage::Done | Stage::Stale(_) | Stage::Counting { .. }) => ().into_any(),
    };
    view.into_any()
}

fn meter(progress: Progress) -> AnyView {
    let counts = move || {
        let Stage::Counting { text, done, total } = progress.stage.get() else { return None };
        Some(view! {
            {text}
            <progress max=total.to_string() value=done.to_string()></progress>
        })
    };
    let stop = progress.stop.map(|stop| {
        view! {
            <button type="button" on:click=move |_| stop.run(())>
                "Stop"
            </button>
        }
    });
    view! {
        <div class="meter">
            <label class="hint">{counts}</label>
            {stop}
        </div>
    }
    .into_any()
}

/// The query's status, and what `draw` makes of its value once all of that has come.
pub fn loaded<T: Send + Sync>(
    query: Query<T>,
    draw: impl Fn(Arc<T>) -> AnyView + Send + 'static,
) -> AnyView {
    let drawn = move || query.whole().map(|value| untrack(|| draw(value))).into_any();
    vec![status([query.progress]), drawn.into_any()].into_any()
}

/// While `status` is only progress, it floats at the foot of the screen, so that nothing moves when
/// it ends. Anything else that it shows takes its place in the page.
pub fn floating(status: AnyView) -> AnyView {
    view! { <div class="stack floating">{status}</div> }.into_any()
}
