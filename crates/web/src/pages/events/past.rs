//! Rated events, by search or by player.

use leptos::prelude::*;
use uschess::proxy::Lane;
use uschess::{Event, EventSearch, Member, MemberId, Page, Paging, Route};

use crate::address::Address;
use crate::components::{
    Card, Cell, Choice, Field, Keyboard, Notice, PlayerPicker, Row, Table, Tone, loaded,
    state_options,
};
use crate::form::Form;
use crate::link::use_link;
use crate::net::use_proxy;
use crate::task::Loader;

const PAGE: u8 = 25;

pub fn search() -> AnyView {
    let read = |form: &mut Form<'_>| {
        let (from, to) = (form.date("from"), form.date("to"));
        if from.zip(to).is_some_and(|(from, to)| from > to) {
            form.refuse("to", "This must not be before the first date.");
        }
        EventSearch {
            name: super::search_text(form, "keyword"),
            state: super::state(form),
            from,
            to,
        }
    };
    let fields = || {
        view! {
            <Field label="Event name" param="keyword" />
            <Choice label="State" param="state" options=state_options() />
            <Field label="From" param="from" keyboard=Keyboard::Date />
            <Field label="To" param="to" keyboard=Keyboard::Date />
        }
        .into_any()
    };
    super::search_form(read, fields, |search| {
        pages(
            "Rated events".to_owned(),
            Callback::new(move |paging| Route::Events(search.clone(), paging)),
        )
    })
}

pub fn of_player() -> AnyView {
    let link = use_link();
    let pick = move |member: Member| {
        link.edit(|at| {
            *at = at.clone().with("member", member.id).with("#name", member.name).with("page", "")
        })
    };
    let id = link.watch("member");
    let events = move || {
        let id = Some(id.get()).filter(|id| !id.is_empty())?;
        let name = Some(link.peek("#name"))
            .filter(|name| !name.is_empty())
            .unwrap_or(format!("member {id}"));
        Some(match id.parse::<MemberId>() {
            Ok(id) => untrack(|| {
                pages(
                    format!("Events of {name}"),
                    Callback::new(move |paging| Route::MemberEvents(id, paging)),
                )
            }),
            Err(why) => view! { <Notice tone=Tone::Warning>{why.to_string()}</Notice> }.into_any(),
        })
    };
    view! { <div class="card"><PlayerPicker pick /></div> {events} }.into_any()
}

fn pages(title: String, route: Callback<Paging, Route>) -> AnyView {
    let (link, proxy) = (use_link(), use_proxy());
    let number = Memo::new(move |_| {
        link.get("page").parse::<u32>().unwrap_or(1).clamp(1, Paging::MAX_OFFSET / u32::from(PAGE))
    });
    let row = |event: &Event| {
        let name =
            Cell::text(&event.name).link(Address::parse("event").join(event.id)).note(&event.place);
        Row::new(vec![
            name,
            event.date.map_or_else(Cell::none, Cell::date),
            event.players.map_or_else(Cell::none, |count| Cell::number(count, 0)),
        ])
    };
    let page = move || {
        let number = number.get();
        let paging = Paging { offset: (number - 1) * u32::from(PAGE), size: PAGE };
        let shown = move |page: Page<Event>| {
            let turn = move |to: u32| move |_| link.set("page", &to.to_string());
            view! {
                {Table::new("Rated events", "~Event|Date|#Players").or_else("No rated events match.", page.items.iter().map(row).collect())}
                <p class="hint">{(page.unreadable > 0).then(|| format!("{} more could not be read.", page.unreadable))}</p>
                <div class="row">
                    <button disabled=number == 1 on:click=turn(number - 1)>"Newer"</button>
                    <span class="hint">"Page "{number}</span>
                    <button disabled=page.next(paging).is_none() on:click=turn(number + 1)>"Older"</button>
                </div>
            }
            .into_any()
        };
        loaded(Loader::new(move || proxy.fetch(route.run(paging), Lane::First)), "Searching", shown)
    };
    view! { <Card title>{page}</Card> }.into_any()
}
