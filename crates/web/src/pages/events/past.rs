//! Rated events, by search or by player.

use leptos::prelude::*;
use links::Lens;
use links::events::{self, FROM, KEYWORD, MEMBER, TO, Whose};
use ratings::us_chess::Pool;
use uschess::{EventSearch, Member, MemberId, Route, SectionEntry};

use super::search_form::{search_form, state_field};
use crate::components::{Card, Field, Notice, Tone};
use crate::link::{problem_at, use_form, use_link};
use crate::memory::use_memory;
use crate::shared::event_list::{EventRow, paged_events};
use crate::shared::picker::PlayerPicker;

pub fn search() -> AnyView {
    let fields = view! {
        <Field of=KEYWORD label="Event name" />
        {state_field()}
        <Field of=FROM label="From" />
        <Field of=TO label="To" />
    };
    search_form(events::past, fields.into_any(), found)
}

fn found(search: EventSearch) -> AnyView {
    let listed =
        paged_events(move |paging| Route::Events(search.clone(), paging).into(), EventRow::of);
    view! { <Card title="Rated events">{listed}</Card> }.into_any()
}

/// With nobody chosen, it is the first followed player.
pub fn of_player() -> AnyView {
    let (link, followed, problem) = (use_link(), use_memory().followed(), problem_at(MEMBER));
    let usual = move || {
        followed
            .get()
            .into_iter()
            .find_map(|own| Some(Whose { id: own.id.parse().ok()?, name: own.name }))
    };
    let whose = use_form(move |form| Whose::read_or(form, usual()));
    let pick = move |member: Member| link.edit(|address| Whose::choose(address, &member));
    let wrong_id = move || {
        let has_problem = !problem.read().is_empty();
        has_problem.then(|| view! { <Notice tone=Tone::Warning>{problem}</Notice> })
    };
    let listed = move || {
        let Whose { id, name } = whose.get()?;
        let listed = untrack(|| {
            paged_events(
                move |paging| Route::Sections(id, paging).into(),
                move |entry| row(entry, id),
            )
        });
        Some(view! { <Card title=format!("Events of {name}")>{listed}</Card> })
    };
    view! {
        <PlayerPicker pick />
        {wrong_id}
        {listed}
    }
    .into_any()
}

/// It leads to the section that they played in.
fn row(entry: &SectionEntry, member: MemberId) -> EventRow {
    let pool = Pool::ALL.into_iter().find(|pool| entry.record(*pool).is_some()).unwrap_or_default();
    EventRow {
        name: entry.event_name.clone(),
        date: Some(entry.date),
        about: vec![entry.section_name.clone()],
        address: Lens::from(pool).section(entry.key, Some(member)),
    }
}
