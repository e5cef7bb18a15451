//! The frame that the calculators share.

use leptos::prelude::*;

use super::{Later, figure};
use crate::words;

/// The answer, the inputs and the working. `ticker` keeps the answer in sight while typing.
#[component]
pub fn Calculator(
    answer: AnyView,
    #[prop(into)] ticker: Signal<String>,
    working: Children,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="calculator">
            <section class="card answer" aria-label="Answer"><Later>{answer}</Later></section>
            <div class="stack inputs">
                {children()}
                <p class="ticker" role="status">{move || Some(ticker.get()).filter(|text| !text.is_empty())}</p>
            </div>
            <div class="stack">{working()}</div>
        </div>
    }
}

/// A new rating, and the change from `before` when there was one.
#[component]
pub fn Headline(
    #[prop(into)] label: String,
    before: Option<f64>,
    after: f64,
    /// The change before rounding, where the rules round it.
    #[prop(optional)]
    change: Option<f64>,
    /// Put after the rating, as in "1500?".
    #[prop(optional)]
    mark: &'static str,
) -> impl IntoView {
    let change = before.map(|before| {
        let text = words::signed(ratings::shown_change(before, after), 0);
        view! {
            <span class=format!("beside {}", words::trend(&text))>{figure("change", change.unwrap_or(after - before), text.clone())}</span>
            <span class="muted">{format!("from {}", words::whole(before))}</span>
        }
    });
    view! {
        <div>
            <h2 class="eyebrow">{label}</h2>
            <p class="headline">
                <span class="big">{figure("new-rating", after, words::whole(after) + mark)}</span>
                {change}
            </p>
        </div>
    }
}

/// The answer's place while the form is empty or wrong.
#[component]
pub fn NoAnswer(wrong: bool, prompt: &'static str, example: Option<&'static str>) -> impl IntoView {
    view! {
        <div>
            <h2 class="eyebrow">"New rating"</h2>
            <p class="big muted" aria-hidden="true">"—"</p>
        </div>
        <p>{if wrong { "Fix the field marked in red, and the answer will appear here." } else { prompt }}</p>
        {example.map(|href| view! { <a class="button" href=href>"Load an example"</a> })}
    }
}
