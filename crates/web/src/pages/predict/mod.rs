//! One event, from its entry list to its prizes: `/predict`.
//!
//! Only My games with no field comes with the page. Every other tab, and each reader of pasted
//! text, is a part of its own.

mod chess_roster;
mod details;
mod editor;
mod event;
mod field;
mod folds;
mod forecast;
mod game;
mod history;
mod keeping;
mod look_ups;
mod me;
mod pasting;
mod people;
mod ranking;
mod receipt;
mod runner;
mod standings;
mod who;

use leptos::prelude::*;
use links::common::SAVED;
use links::predict::{self, Heading, TAB, Tab, lookup};
use links::{Form, Page};
use tournament::field::{Entrant, EntrantId};

use crate::browser;
use crate::components::{Later, PageHead, Tabs, lazy, part};
use crate::load::worker;
use crate::memory::SHELF;
use crate::shared;
use event::Event;

type DrawTab = fn(Event) -> AnyView;

part!(predict_me: DrawTab = me::in_field);
part!(predict_forecast: DrawTab = forecast::tab);
part!(predict_standings: DrawTab = standings::tab);
part!(predict_field: DrawTab = field::tab);
part!(predict_look_ups: DrawTab = look_ups::view);

pub fn page() -> AnyView {
    let event = Event::open();
    let Event { link, reading, receipt, keeping, .. } = event;
    // With no tab named, the one that the link opened on stays, whatever is then typed or cleared.
    let tab = Memo::new(move |before: Option<&Tab>| match before {
        Some(before) if !link.read(|address| address.has(TAB)) => *before,
        _ => link.read(predict::open_tab),
    });
    let has_field = Memo::new(move |_| !reading.read().is_empty());
    let is_solo = Memo::new(move |_| tab.get() == Tab::MyGames && !has_field.get());
    if has_field.get_untracked() && tab.get_untracked() != Tab::Field {
        worker::prepare(runner::WORKER);
    }
    follow_the_family(event);
    Effect::watch(move || tab.get(), move |_, _, _| receipt.forget(), false);

    let draw = move |tab: Tab| match tab {
        Tab::MyGames => lazy(predict_me, move |draw| draw(event)),
        Tab::Forecast => lazy(predict_forecast, move |draw| draw(event)),
        Tab::Standings => lazy(predict_standings, move |draw| draw(event)),
        Tab::Field => lazy(predict_field, move |draw| draw(event)),
    };
    let open_tab = move || match (tab.get(), is_solo.get()) {
        (_, true) => untrack(|| me::solo(event)),
        (tab, false) => view! { <Later>{draw(tab)}</Later> }.into_any(),
    };
    let looks_up = Memo::new(move |did| {
        did == Some(&true) || event.wants_live.get() || lookup::is_needed(&reading.read())
    });
    let is_blank = predict::content(&link.now()) == Page::Predict.address();
    view! {
        {head(event)}
        <Tabs of=TAB open=Signal::derive(move || TAB.spelling(&tab.get())) />
        {keeping.notices()}
        {move || {
            (is_blank && !has_field.get())
                .then(|| untrack(|| shared::keeping::events(link.watch(SAVED).into())))
        }}
        {receipt.view()}
        {move || looks_up.get().then(|| lazy(predict_look_ups, move |draw| draw(event)))}
        {event.flyer_status()}
        <div class="stack event">{open_tab}</div>
    }
    .into_any()
}

fn head(event: Event) -> AnyView {
    let heading =
        Memo::new(move |_| event.link.read(|address| Heading::of(address, &event.reading.read())));
    let freeze = move |()| {
        event.keeping.quietly(|address| predict::field::freeze(address, browser::today()))
    };
    let head = move || {
        let Heading { title, lead } = heading.get();
        view! { <PageHead title lead share=true before_sharing=freeze /> }
    };
    head.into_any()
}

/// Follows the visitor's players when they first turn up in a field in which nobody is followed.
fn follow_the_family(event: Event) {
    let family: Vec<String> = SHELF.everything().followed().into_iter().map(|own| own.id).collect();
    if family.is_empty() {
        return;
    }
    let found = Memo::new(move |_| {
        let field = &event.reading.read().field;
        let entrant = |id: &String| field.entrants().iter().find(|own| own.member_id() == Some(id));
        family.iter().filter_map(entrant).map(Entrant::id).collect::<Vec<EntrantId>>()
    });
    Effect::new(move |were_found: Option<bool>| {
        let (address, found) = (event.link.now(), found.get());
        let is_free =
            Form::new(&address).text(predict::ME).is_empty() && predict::solo::count(&address) == 0;
        if is_free && were_found != Some(true) && !found.is_empty() {
            event.keeping.quietly(|address| {
                for entrant in found.iter().chain(found.first()) {
                    predict::following::turn_to(address, *entrant, browser::today());
                }
            });
        }
        were_found == Some(true) || !found.is_empty()
    });
}
