//! Naming and choosing the people of a field.

use leptos::prelude::*;
use links::predict::Setup;
use tournament::person::fold;

use crate::components::{Cell, Opt, Select, TextBox};

/// A longer list gets a search box, and shows only this many.
const MOST_LISTED: usize = 80;

/// What to know before playing someone, where their ID is known.
pub fn page_of(setup: &Setup, player: usize) -> Option<links::Address> {
    Some(links::Lens::from(setup.event.rules.pool()).prepare(setup.people.get(player)?.member?))
}

pub fn name_cell(setup: &Setup, player: usize) -> Cell {
    let cell = Cell::text(setup.name(player));
    match page_of(setup, player) {
        Some(address) => cell.link(address),
        None => cell,
    }
}

pub fn name_link(setup: &Setup, player: usize) -> AnyView {
    let name = setup.name(player).to_owned();
    match page_of(setup, player) {
        Some(address) => view! {
            <a class="name" href=address.to_string()>
                {name}
            </a>
        }
        .into_any(),
        None => view! { <span class="name">{name}</span> }.into_any(),
    }
}

/// A drop-down of people, in the order of their names.
#[component]
pub fn PersonSelect(
    #[prop(into)] label: String,
    #[prop(into)] people: Signal<Vec<Opt>>,
    /// Options that are not people, which come before them.
    #[prop(optional)]
    first: Vec<Opt>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
) -> impl IntoView {
    let sought = RwSignal::new(String::new());
    let is_long = Memo::new(move |_| people.read().len() > MOST_LISTED);
    let options = Memo::new(move |_| {
        let sought = fold(sought.read().trim());
        let mut found = people.get();
        found.retain(|person| {
            person.value == *value.read() || fold(&person.label).contains(&sought)
        });
        found.sort_by_cached_key(|person| {
            (is_long.get() && person.value != *value.read(), person.label.to_lowercase())
        });
        found.truncate(MOST_LISTED);
        [first.clone(), found].concat()
    });
    let search = move || {
        let hint = format!("The list below shows the first {MOST_LISTED} who match.");
        view! { <TextBox label="Find a name" hint value=sought set=move |text| sought.set(text) /> }
    };
    view! {
        {move || is_long.get().then(search)}
        {move || view! { <Select label=label.clone() options=options.get() value set /> }}
    }
}
