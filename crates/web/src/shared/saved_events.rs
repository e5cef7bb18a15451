//! The events that this browser keeps.

use leptos::prelude::*;
use links::Address;
use links::common::SAVED;
use links::predict::{self, Summary};
use saved::Event;
use uschess::MemberId;

use crate::browser;
use crate::memory::{Memory, use_memory};

/// Where an event opens.
fn address(event: &Event) -> Address {
    predict::on_tab_that_matters(event.address(), browser::today()).with(SAVED, &event.id)
}

/// Every event but the one whose ID is `open`, newest first.
pub fn list(open: Signal<String>) -> AnyView {
    let (memory, removed) = (use_memory(), RwSignal::new(Vec::<Event>::new()));
    let events = Memo::new(move |_| {
        let mut events = memory.saved.read().events.clone();
        events.retain(|event| event.id != *open.read());
        events
    });
    let damaged = move || match memory.saved.read().damaged {
        0 => None,
        count => Some(format!(
            "{} could not be read. The rest are safe.",
            words::counted(count, "saved item")
        )),
    };
    let is_empty =
        move || events.read().is_empty() && removed.read().is_empty() && damaged().is_none();
    view! {
        <section class="stack tight saved-events no-print" hidden=is_empty>
            <h2>"Your events"</h2>
            <ul class="listing">
                {move || {
                    removed
                        .get()
                        .into_iter()
                        .map(|event| gone(event, memory, removed))
                        .collect_view()
                }}
                {move || {
                    events.get().into_iter().map(|event| row(event, memory, removed)).collect_view()
                }}
            </ul>
            <p class="hint">{damaged}</p>
            {memory.status()}
        </section>
    }
    .into_any()
}

fn row(event: Event, memory: Memory, removed: RwSignal<Vec<Event>>) -> AnyView {
    let (Summary { name, about, .. }, href) =
        (Summary::of(&event.address()), address(&event).to_string());
    let label = format!("Remove {name}");
    let remove = move |_| {
        memory.change(|shelf| {
            removed.write().extend(shelf.event(&event.id));
            shelf.remove_event(&event.id);
            Ok(())
        });
    };
    view! {
        <li>
            <a href=href>
                <strong>{name}</strong>
                <span class="hint">{about}</span>
            </a>
            <button type="button" class="quiet" aria-label=label on:click=remove>
                "Remove"
            </button>
        </li>
    }
    .into_any()
}

fn gone(event: Event, memory: Memory, removed: RwSignal<Vec<Event>>) -> AnyView {
    let text = format!("“{}” was removed.", Summary::of(&event.address()).name);
    let undo = move |_| {
        memory.change(|shelf| {
            shelf.put_event(&event).map(|()| removed.write().retain(|other| other.id != event.id))
        });
    };
    view! {
        <li>
            <p role="status">{text}</p>
            <button type="button" on:click=undo>
                "Undo"
            </button>
        </li>
    }
    .into_any()
}

/// Links to the events that are kept for one member.
pub fn of_member(member: MemberId) -> AnyView {
    let link = |event: &Event| {
        let Summary { name, members, .. } = Summary::of(&event.address());
        members.contains(&member).then(|| {
            view! {
                <a class="chip" href=address(event).to_string()>
                    {name}
                </a>
            }
        })
    };
    let links: Vec<_> =
        use_memory().saved.read_untracked().events.iter().filter_map(link).collect();
    let is_empty = links.is_empty();
    view! {
        <div class="row no-print" hidden=is_empty>
            <span class="hint">"Your saved events:"</span>
            {links}
        </div>
    }
    .into_any()
}
