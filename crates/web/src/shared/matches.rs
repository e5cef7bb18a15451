//! The people that a search found.

use leptos::prelude::*;

pub struct Match {
    pub name: String,
    pub about: String,
    pub rating: String,
}

/// `choose` gets the index of the one tapped.
pub fn matches(summary: String, rows: Vec<Match>, choose: Callback<usize>) -> AnyView {
    let row = |(at, Match { name, about, rating })| {
        view! {
            <li>
                <button type="button" on:click=move |_| choose.run(at)>
                    <span>
                        <strong>{name}</strong>
                        <span class="hint">{about}</span>
                    </span>
                    <span>{rating}</span>
                </button>
            </li>
        }
    };
    view! {
        <p class="hint" role="status">
            {summary}
        </p>
        <ul class="matches">{rows.into_iter().enumerate().map(row).collect_view()}</ul>
    }
    .into_any()
}
