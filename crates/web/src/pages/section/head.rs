//! An event's heading, and the links to its sections.

use leptos::prelude::*;
use links::common::{MONTHS, POOL};
use uschess::{Event, EventId, SectionKey};

use crate::components::PageHead;
use crate::link::use_link;

/// `about` is what the line under the title says before the date and the place.
pub fn head(id: EventId, event: Option<&Event>, mut about: Vec<String>) -> AnyView {
    let title = event.map_or_else(|| format!("Event {id}"), |event| event.name.clone());
    about.extend(id.end_date().map(words::date));
    about.extend(event.map(|event| event.place.clone()));
    about.retain(|part| !part.is_empty());
    view! { <PageHead title lead=about.join(" · ") share=true /> }.into_any()
}

pub fn section_links(event: &Event, current: Option<u16>) -> AnyView {
    let current_link = use_link();
    let link = |(number, name): &(u16, String)| {
        let key = SectionKey { event: event.id, number: *number };
        let href = move || {
            let address = links::section::event_address(key.event).join(key.number);
            address
                .with(POOL, current_link.get(POOL))
                .with(MONTHS, current_link.get(MONTHS))
                .to_string()
        };
        let name = if name.is_empty() { format!("Section {number}") } else { name.clone() };
        let mark = (current == Some(*number)).then_some("page");
        view! {
            <a class="chip" href=href aria-current=mark>
                {name}
            </a>
        }
    };
    let all = event.sections.iter().map(link).collect_view();
    view! {
        <nav class="row" aria-label="Sections">
            {all}
        </nav>
    }
    .into_any()
}
