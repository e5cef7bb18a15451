//! Rated events as compact rows, a page at a time.

use leptos::prelude::*;
use links::events::{self, PAGE};
use links::{Address, section};
use ratings::Date;
use uschess::proxy::Lane;
use uschess::{Event, FromJson, Page, Paging, Request};
use words::counted;

use crate::browser;
use crate::components::loaded;
use crate::link::use_link;
use crate::load::Query;

pub struct EventRow {
    pub name: String,
    pub date: Option<Date>,
    pub about: Vec<String>,
    pub address: Address,
}

impl EventRow {
    pub fn of(event: &Event) -> Self {
        let mut about = vec![event.place.clone()];
        about.extend(event.players.map(|players| counted(players as usize, "player")));
        Self {
            name: event.name.clone(),
            date: event.date,
            about,
            address: section::event_address(event.id),
        }
    }

    fn view(self) -> AnyView {
        let date = self.date.map(|date| words::day(date, browser::today()));
        let about: Vec<String> =
            date.into_iter().chain(self.about).filter(|part| !part.is_empty()).collect();
        link_row(&self.name, &about.join(" · "), &self.address)
    }
}

/// One row of a `rows` list, all of which is a link.
pub fn link_row(name: &str, about: &str, address: &Address) -> AnyView {
    view! {
        <li>
            <a class="leads" href=address.to_string()>
                <strong>{name.to_owned()}</strong>
                " "
                <span class="hint">{about.to_owned()}</span>
            </a>
        </li>
    }
    .into_any()
}

pub fn event_rows(rows: Vec<EventRow>) -> AnyView {
    if rows.is_empty() {
        return view! { <p class="muted">"No rated events match."</p> }.into_any();
    }
    let rows: Vec<AnyView> = rows.into_iter().map(EventRow::view).collect();
    view! {
        <ul class="rows" aria-label="Rated events">
            {rows}
        </ul>
    }
    .into_any()
}

/// The page of events that the address names.
pub fn paged_events<T: FromJson + Send + Sync + 'static>(
    request: impl Fn(Paging) -> Request + Send + 'static,
    row: impl Fn(&T) -> EventRow + Copy + Send + 'static,
) -> AnyView {
    let link = use_link();
    let number = Memo::new(move |_| link.value(PAGE));
    let current = move || {
        let number = number.get();
        let request = request(events::paging(number));
        untrack(|| {
            let query = Query::new("Searching", move |proxy| {
                proxy.request::<Page<T>>(request.clone(), Lane::First)
            });
            loaded(query, move |page| {
                let has_older = page.next(events::paging(number)).is_some();
                vec![
                    event_rows(page.items.iter().map(row).collect()),
                    footer(number, has_older, page.unreadable),
                ]
                .into_any()
            })
        })
    };
    current.into_any()
}

fn footer(number: u32, has_older: bool, unreadable: usize) -> AnyView {
    let unreadable = (unreadable > 0).then(|| format!("{unreadable} more could not be read."));
    view! {
        <p class="hint">{unreadable}</p>
        <div class="row" hidden=number == 1 && !has_older>
            {turn_button("Newer", (number > 1).then(|| number - 1))}
            <span class="hint">{format!("Page {number}")}</span>
            {turn_button("Older", has_older.then_some(number + 1))}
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
