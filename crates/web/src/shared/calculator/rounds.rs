//! The events and their rounds, as one list that can be changed anywhere.

use leptos::prelude::*;
use links::Page;
use links::RowAt;
use links::calculator::pasting::pasted_results;
use links::calculator::rounds::{GAMES, MOST_EVENTS, Rounds};
use ratings::MAX_GAMES;

use super::editor::{Extras, field_id};
use super::message_box;
use super::row::{List, round_row};
use crate::browser;
use crate::components::{Fold, lazy, part, use_toast};
use crate::link::{problem_at, use_link};

const HINT: &str = "Type each opponent’s rating and tap W, D or L. Leave the result off for a game \
                    to come. Tap ••• for a bye or a forfeit.";

part!(messages: fn() -> AnyView = message_box::message_box);

pub fn rounds_editor(extras: Extras) -> AnyView {
    let link = use_link();
    let rounds = Memo::new(move |_| link.read(Rounds::read));
    let list = List { rounds, opened: RwSignal::new(None), extras };
    let event_count = Memo::new(move |_| rounds.read().event_count());
    let events = move || {
        let count = event_count.get();
        untrack(|| (0..count).map(|index| event(list, index, count)).collect::<Vec<AnyView>>())
    };
    let is_over_limit = Memo::new(move |_| rounds.read().count() > MAX_GAMES);
    let body = move || if is_over_limit.get() { over_limit() } else { events.into_any() };
    view! {
        {body}
        <p class="hint">
            {move || match rounds.read().count() {
                MAX_GAMES => format!("{MAX_GAMES} games is the most that a calculator takes."),
                _ => HINT.to_owned(),
            }}
        </p>
        {extras.add_event.map(|label| add_event(rounds, label))}
        <Fold
            title="Paste results"
            holds=vec![pasted_results(Page::at(&use_link().now())).text.key()]
        >
            {lazy(messages, |draw| draw())}
        </Fold>
    }
    .into_any()
}

fn over_limit() -> AnyView {
    let (problem, undo) = (problem_at(GAMES), use_toast().undo);
    let cut = move |_| {
        undo.change("The later games were removed.", |address| {
            Rounds::edit(address, Rounds::keep_most)
        });
    };
    view! {
        <p class="problem" role="alert">
            {move || problem.get()}
        </p>
        <button type="button" on:click=cut>
            {format!("Keep the first {MAX_GAMES}")}
        </button>
    }
    .into_any()
}

/// One event's rows, with a blank one after them while there is room.
fn event(list: List, event: usize, event_count: usize) -> AnyView {
    let row_count = Memo::new(move |_| {
        let rounds = list.rounds.read();
        rounds.event(event).len() + usize::from(rounds.count() < MAX_GAMES)
    });
    view! {
        {(event_count > 1).then(|| event_heading(list, event))}
        <ol class="rounds">
            <For
                each=move || 0..row_count.get()
                key=|round| *round
                children=move |round| round_row(list, RowAt { event, round })
            />
        </ol>
        <p class="hint event-note">{move || list.extras.event_note?.run(event)}</p>
    }
    .into_any()
}

fn event_heading(list: List, event: usize) -> AnyView {
    let (number, undo) = (event + 1, use_toast().undo);
    let remove = move |_| {
        list.opened.set(None);
        undo.change(&format!("Event {number} was removed."), |address| {
            Rounds::edit(address, |rounds| rounds.remove_event(event));
        });
        browser::focus("main");
    };
    view! {
        <div class="row spread event-heading">
            <h3>{format!("Event {number}")}</h3>
            <button
                type="button"
                class="quiet"
                aria-label=format!("Remove event {number}")
                on:click=remove
            >
                "Remove"
            </button>
        </div>
    }
    .into_any()
}

fn add_event(rounds: Memo<Rounds>, label: &'static str) -> AnyView {
    let link = use_link();
    let is_pointless = move || {
        let rounds = rounds.read();
        rounds.event(rounds.event_count() - 1).is_empty() || rounds.event_count() >= MOST_EVENTS
    };
    let add = move |_| {
        let first_row = RowAt { event: rounds.read_untracked().event_count(), round: 0 };
        link.edit(|address| Rounds::edit(address, Rounds::add_event));
        request_animation_frame(move || browser::focus(&field_id(first_row)));
    };
    view! {
        <button type="button" class="chip" hidden=is_pointless on:click=add>
            {label}
        </button>
    }
    .into_any()
}
