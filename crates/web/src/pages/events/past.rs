//! Rated events, by search or by player.

use leptos::prelude::*;
use links::events::{self, FROM, KEYWORD, MEMBER, PAGE, TO, Whose};
use uschess::proxy::Lane;
use uschess::{Event, EventSearch, Member, Page, Paging, Route};

use super::search_form::{search_form, state_field};
use crate::components::{Card, Cell, Field, Notice, Rows, Tone, loaded};
use crate::link::{problem_at, use_form, use_link};
use crate::load::Query;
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
    pages("Rated events".to_owned(), move |paging| Route::Events(search.clone(), paging))
}

pub fn of_player() -> AnyView {
    let (link, whose, problem) = (use_link(), use_form(Whose::read), problem_at(MEMBER));
    let pick = move |member: Member| link.edit(|address| Whose::choose(address, &member));
    let wrong_id = move || {
        let has_problem = !problem.read().is_empty();
        has_problem.then(|| view! { <Notice tone=Tone::Warning>{problem}</Notice> })
    };
    let listed = move || {
        let Whose { id, name } = whose.get()?;
        let route = move |paging| Route::MemberEvents(id, paging);
        Some(untrack(|| pages(format!("Events of {name}"), route)))
    };
    view! {
        <PlayerPicker pick />
        {wrong_id}
        {listed}
    }
    .into_any()
}

/// The page of events that the address names.
fn pages(title: String, route: impl Fn(Paging) -> Route + Send + 'static) -> AnyView {
    let link = use_link();
    let number = Memo::new(move |_| link.value(PAGE));
    let current = move || {
        let number = number.get();
        let route = route(events::paging(number));
        untrack(|| {
            let query =
                Query::new("Searching", move |proxy| proxy.fetch(route.clone(), Lane::First));
            loaded(query, move |page| one_page(&page, number))
        })
    };
    view! { <Card title>{current}</Card> }.into_any()
}

fn one_page(page: &Page<Event>, number: u32) -> AnyView {
    let table = Rows::of(page.items.clone())
        .text("Event", |event| {
            Cell::text(&event.name).link(links::section::event_address(event.id)).note(&event.place)
        })
        .chip("Date", |event| event.date)
        .number("Players", |event| event.players)
        .show_or("Rated events", "No rated events match.");
    let unreadable =
        (page.unreadable > 0).then(|| format!("{} more could not be read.", page.unreadable));
    let newer = (number > 1).then(|| number - 1);
    let older = page.next(events::paging(number)).map(|_| number + 1);
    view! {
        {table}
        <p class="hint">{unreadable}</p>
        <div class="row">
            {turn_button("Newer", newer)} <span class="hint">{format!("Page {number}")}</span>
            {turn_button("Older", older)}
        </div>
    }
    .into_any()
}

fn turn_button(label: &'static str, to: Option<u32>) -> AnyView {
    let link = use_link();
    let turn = move |_| {
        if let Some(number) = to {
            link.set(PAGE, &number.to_string());
        }
    };
    view! {
        <button type="button" class="chip" disabled=to.is_none() on:click=turn>
            {label}
        </button>
    }
    .into_any()
}
