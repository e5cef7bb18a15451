//! The answer, and the open tab: one above the other on a phone, side by side on a wide screen.

use leptos::prelude::*;

use crate::components::{AnswerBlock, use_toast};
use crate::link::use_link;

/// A named value under the answer's sentence.
pub struct Summary {
    pub label: &'static str,
    pub value: AnyView,
}

impl Summary {
    pub fn list(all: Vec<Self>) -> AnyView {
        let one = |Self { label, value }| {
            view! {
                <div>
                    <dt>{label}</dt>
                    <dd>{value}</dd>
                </div>
            }
            .into_any()
        };
        view! { <dl class="summaries">{all.into_iter().map(one).collect::<Vec<AnyView>>()}</dl> }
            .into_any()
    }
}

#[component]
pub fn Calculator(
    answer: AnyView,
    /// The answer in a few words, for when it has scrolled out of sight.
    #[prop(into)]
    ticker: Signal<String>,
    /// It is kept while another tab is open, with its open folds and searches.
    form: AnyView,
    /// What the open tab shows, when that is not the form.
    tab: AnyView,
    #[prop(into)] is_on_form: Signal<bool>,
    /// How look-ups are doing.
    #[prop(optional)]
    status: Option<AnyView>,
    /// The page saves the form, and has its own way to begin another.
    #[prop(optional)]
    is_saved: bool,
) -> impl IntoView {
    view! {
        <div class="calculator">
            <div class="stack answer-side">
                <AnswerBlock>{answer}</AnswerBlock>
                {status}
            </div>
            <p class="ticker" role="status">
                {move || Some(ticker.get()).filter(|text| !text.is_empty())}
            </p>
            <div class="stack inputs" hidden=move || !is_on_form.get()>
                {form}
                {(!is_saved).then(start_over)}
            </div>
            <div class="stack other-tab" hidden=move || is_on_form.get()>
                {tab}
            </div>
        </div>
    }
}

fn start_over() -> AnyView {
    let (link, undo) = (use_link(), use_toast().undo);
    let page = link.page();
    let is_blank = move || link.read(|address| *address == page.address());
    let clear = move |_| undo.change("Cleared the form.", |address| *address = page.address());
    view! {
        <div>
            <button type="button" disabled=is_blank on:click=clear>
                "Start over"
            </button>
        </div>
    }
    .into_any()
}
