//! The Elo calculator: `/elo`.

mod answer;
mod controls;
mod form;
mod working;

use leptos::prelude::*;
use links::calculator::own::RATING;
use links::common::CONTROL;
use links::elo::{self, Mode, Reading, TAB, Tab};
use links::{Form, Page};

use crate::components::{Tabs, lazy, page_head, part, use_tab};
use crate::link::{use_form, use_link};
use crate::shared::calculator::Calculator;

part!(elo_working: fn(Memo<Reading>) -> AnyView = working::tab);
part!(elo_controls: fn() -> AnyView = controls::tab);

pub fn page() -> AnyView {
    let link = use_link();
    if link.has_any(&[CONTROL.key()]) && !link.has_any(&[TAB.key(), RATING.key()]) {
        link.edit(|address| address.choose(TAB, Tab::TimeControls));
    }
    let open = use_tab(TAB);
    let is_on_controls = Memo::new(move |_| open.get() == Tab::TimeControls);
    let content = move || match is_on_controls.get() {
        true => lazy(elo_controls, |draw| draw()),
        false => untrack(|| calculator(open)),
    };
    view! {
        {page_head(Page::Elo, true)}
        <Tabs of=TAB />
        {content}
    }
    .into_any()
}

fn calculator(open: Memo<Tab>) -> AnyView {
    let link = use_link();
    // Emptying the list of games must not flip the page to another mode.
    let mode = Memo::new(move |last: Option<&Mode>| {
        let named = link.read(|address| elo::mode(&mut Form::new(address)));
        named.or(last.copied()).unwrap_or(Mode::One)
    });
    let reading = use_form(move |form| elo::read(form, mode.get()));
    let tab = move || match open.get() {
        Tab::Working => lazy(elo_working, move |draw| draw(reading)),
        Tab::Calculator | Tab::TimeControls => ().into_any(),
    };
    view! {
        <Calculator
            answer=(move || answer::answer(&reading.read())).into_any()
            ticker=Signal::derive(move || answer::ticker(&reading.read()))
            form=form::form(reading, mode)
            tab=tab.into_any()
            is_on_form=Signal::derive(move || open.get() == Tab::Calculator)
        />
    }
    .into_any()
}
