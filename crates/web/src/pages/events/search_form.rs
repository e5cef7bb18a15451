//! A form that searches when it opens and when it is submitted, never while typing.

use leptos::prelude::*;
use links::Form;
use links::events::{PAGE, STATE};

use crate::components::{Choice, Options};
use crate::link::{use_form, use_link};
use crate::shared::picker::state_options;

/// `read` gives `None` while a field is wrong.
pub fn search_form<T: Clone + PartialEq + Send + Sync + 'static>(
    read: fn(&mut Form<'_>) -> Option<T>,
    fields: AnyView,
    results: fn(T) -> AnyView,
) -> AnyView {
    let link = use_link();
    let submitted = RwSignal::new(use_form(read).get_untracked());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        link.set(PAGE, "");
        submitted.set(read(&mut Form::new(&link.now())));
    };
    view! {
        <form class="stack" on:submit=submit>
            <div class="fields">{fields}</div>
            <button class="primary">"Search"</button>
        </form>
        {move || submitted.get().map(|search| untrack(|| results(search)))}
    }
    .into_any()
}

pub fn state_field() -> AnyView {
    view! { <Choice of=Options::new(STATE, state_options()) label="State" /> }.into_any()
}
