//! The Tournament Predictor: `/predict`.

mod answer;
mod between_rounds;
mod chances;
mod clubs;
mod editor;
mod entrant;
mod field;
mod followed;
mod game;
mod look_ups;
mod next_round;
mod options;
mod pairings;
mod pasting;
mod path;
mod play_up;
mod prospect;
mod receipt;
mod runner;

use leptos::prelude::*;
use links::Page;
use links::predict::{self, ME, Setup};

use crate::browser;
use crate::components::{Card, Later, Loading, PageHead, floating};
use crate::link::{use_form, use_link};
use crate::memory::{Memory, use_memory};
use receipt::Receipt;
use runner::Runner;

pub fn page() -> AnyView {
    let reading = use_form(|form| predict::read(form, browser::today()));
    let setup = Memo::new(move |_| reading.read().setup.clone());
    let runner = Runner::new(Memo::new(move |_| {
        setup.read().as_ref().map(Setup::scenarios).unwrap_or_default()
    }));
    let (memory, receipt) = (use_memory(), Receipt::new());
    remember(setup, memory);

    let is_empty = Memo::new(move |_| reading.read().is_empty());
    let is_ready = Memo::new(move |_| setup.read().is_some());
    // A link's first forecast would push everything else down, so the rest waits for it.
    let is_starting = Memo::new(move |was| was != Some(&false) && runner.is_starting());
    let starting = || floating(view! { <Loading what="Starting the forecast" /> }.into_any());
    let between_rounds = move || untrack(|| between_rounds::card(setup, receipt, memory));
    let forecast = move || untrack(|| vec![followed::card(runner), chances::card(setup, runner)]);
    view! {
        {head()}
        {receipt.view()}
        {move || is_starting.get().then(starting)}
        <div class="stack predictor" class:unready=is_starting>
            {next_round::card(setup, runner)}
            {options::focus(reading)}
            {answer::card(reading, runner, memory)}
            {move || (!is_empty.get()).then(between_rounds)}
            <Later>{move || is_ready.get().then(forecast)}</Later>
            <div class="columns no-print">
                <Later>
                    <Card title="The field">{field::editor(reading, receipt)}</Card>
                </Later>
                <Later>
                    <Card title="The event">{options::event(reading)}</Card>
                </Later>
            </div>
            {move || is_empty.get().then(between_rounds)}
            {play_up::card(reading, receipt)}
            <Later>{move || setup.get().and_then(path::card)}</Later>
        </div>
    }
    .into_any()
}

fn head() -> AnyView {
    let (link, info) = (use_link(), Page::Predict.info());
    let freeze = move |()| link.edit(|address| predict::field::freeze(address, browser::today()));
    view! { <PageHead title=info.title lead=info.lead share=true before_sharing=freeze /> }
        .into_any()
}

/// Follows the visitor if they are in the field, and saves an event that is under way.
fn remember(setup: Memo<Option<Setup>>, memory: Memory) {
    let link = use_link();
    Effect::new(move |_| {
        let Some(setup) = setup.get() else { return };
        let visitor = memory.saved.get_untracked().me.and_then(|me| me.id.parse().ok());
        if link.peek(ME).is_empty()
            && let Some(person) = visitor.and_then(|member| setup.person_with(member))
        {
            link.set(ME, &(person.row + 1).to_string());
        } else if setup.in_progress {
            let event = predict::to_resume(&link.now()).to_string();
            memory.change(|saved| saved.event = Some(event));
        }
    });
}
