//! The saved events that are going on now.

use leptos::prelude::*;
use links::common::{NAME, SAVED};
use links::home::Estimated;
use links::predict::glance::Glance;

use crate::browser;
use crate::components::result_chips;
use crate::memory::use_memory;

/// It also gives `estimates` those of the events that are over.
pub fn view(estimates: RwSignal<Vec<Estimated>>) -> AnyView {
    let saved = use_memory().saved;
    let events = Memo::new(move |_| saved.read().events.clone());
    let glances = Memo::new(move |_| {
        let of_event = |event: &saved::Event| {
            Glance::all(&event.address().with(SAVED, &event.id), browser::today())
        };
        events.read().iter().flat_map(of_event).collect::<Vec<Glance>>()
    });
    Effect::new(move |_| {
        estimates.set(glances.read().iter().filter_map(|glance| glance.estimated).collect())
    });
    (move || glances.get().into_iter().filter_map(card).collect::<Vec<AnyView>>()).into_any()
}

fn card(glance: Glance) -> Option<AnyView> {
    let round = glance.next_round?;
    let names = [glance.address.get(NAME).trim(), &glance.section];
    let name = names.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
    let label =
        if name.is_empty() { "In progress".to_owned() } else { format!("In progress · {name}") };
    let view = view! {
        <a class="in-progress" href=glance.address.to_string()>
            <span class="hint">{label}</span>
            " "
            <span class="sentence">{glance.sentence}</span>
            " "
            <span class="row spread">
                {result_chips(&glance.outcomes)} <strong>{format!("Enter round {round}")}</strong>
            </span>
        </a>
    };
    Some(view.into_any())
}
