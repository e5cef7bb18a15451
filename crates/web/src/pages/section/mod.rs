//! A rated event and its sections: `/event/ID` and `/event/ID/N`.

mod explain;
mod head;
mod onward;
mod results;
mod tables;

use std::sync::Arc;

use leptos::prelude::*;
use links::events::View;
use links::section::Subject;
use uschess::proxy::Lane;
use uschess::{Event, EventId, Route, SectionKey};

use crate::components::{Card, PageHead, loaded};
use crate::link::use_link;
use crate::load::Query;

pub fn page() -> AnyView {
    match Subject::of(&use_link().now()) {
        Subject::Event(id) => event(id),
        Subject::Section(key) => results::section(key, load_event(key.event)),
        Subject::Unreadable(why) => not_found(why),
    }
}

fn not_found(why: String) -> AnyView {
    view! {
        <PageHead title="Event not found" lead=why />
        <a class="button" href=links::events::address(View::Past).to_string()>
            "Search past events"
        </a>
    }
    .into_any()
}

fn load_event(id: EventId) -> Query<Event> {
    Query::new("Loading the event", move |proxy| async move {
        let found = proxy.fetch(Route::Event(id), Lane::First).await;
        found.map_err(|error| error.or_missing(format!("US Chess has no rated event {id}.")))
    })
}

/// An event that has one section opens on it.
fn event(id: EventId) -> AnyView {
    let query = load_event(id);
    let sections = move |event: Arc<Event>| {
        let choice = match event.sections[..] {
            [(number, _)] => return results::section(SectionKey { event: id, number }, query),
            [] => view! { <p>"US Chess lists no sections for this event."</p> }.into_any(),
            _ => {
                let links = head::section_links(&event, None);
                view! { <Card title="Choose a section">{links}</Card> }.into_any()
            }
        };
        view! {
            {head::head(id, Some(&event), Vec::new())}
            {choice}
        }
        .into_any()
    };
    view! {
        {move || query.whole().is_none().then(|| head::head(id, None, Vec::new()))}
        {loaded(query, sections)}
    }
    .into_any()
}
