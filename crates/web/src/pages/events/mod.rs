//! Find Tournaments: `/events`.

mod past;
mod upcoming;

use leptos::prelude::*;
use uschess::State;
use uschess::name::MAX_SEARCH_CHARS;

use crate::components::{Choice, PageHead};
use crate::form::{Form, Problems, not_a_choice, options};
use crate::link::use_link;

type Tab = fn() -> AnyView;

const VIEWS: [(&str, &str, Tab); 3] = [
    ("upcoming", "Upcoming", upcoming::view),
    ("past", "Past", past::search),
    ("player", "By player", past::of_player),
];

pub fn page() -> AnyView {
    let link = use_link();
    let chosen = link.watch("view");
    let shown = move || {
        untrack(VIEWS.iter().find(|(value, ..)| *value == *chosen.read()).unwrap_or(&VIEWS[0]).2)
    };
    Problems::provide(move || {
        let address = link.address();
        let mut form = Form::new(&address);
        form.choice("view", &VIEWS);
        form.problems
    });
    view! {
        <PageHead title="Find Tournaments" lead="Events announced through US Chess, and the results of rated ones." />
        <div class="filters"><Choice label="Show" param="view" options=options(&VIEWS) buttons=true /></div>
        {shown}
    }
    .into_any()
}

fn search_text(form: &mut Form<'_>, field: &str) -> Option<String> {
    form.read(field, |text| {
        let text = text.split(char::is_control).collect::<Vec<_>>().join(" ");
        if text.chars().count() <= MAX_SEARCH_CHARS {
            Ok(text)
        } else {
            Err("Use at most 80 characters.")
        }
    })
}

fn state(form: &mut Form<'_>) -> Option<State> {
    form.read("state", |code| State::from_code(code).ok_or(not_a_choice(code)))
}

/// A form that searches when it opens and when it is submitted, never while typing.
fn search_form<T: Clone + Send + Sync + 'static>(
    read: fn(&mut Form<'_>) -> T,
    fields: fn() -> AnyView,
    results: fn(T) -> AnyView,
) -> AnyView {
    let link = use_link();
    let reading = move || {
        let address = link.address();
        let mut form = Form::new(&address);
        (read(&mut form), form.problems)
    };
    Problems::provide(move || reading().1);
    let valid = move || {
        Some(untrack(reading)).filter(|(_, problems)| problems.is_empty()).map(|(search, _)| search)
    };
    let submitted = RwSignal::new(valid());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        link.set("page", "");
        submitted.set(valid());
    };
    view! {
        <form class="card" on:submit=submit><div class="fields">{fields()}</div><button class="primary">"Search"</button></form>
        {move || submitted.get().map(|search| untrack(|| results(search)))}
    }
    .into_any()
}
