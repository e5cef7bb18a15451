//! The home page: the search for a player, and what this browser remembers.

use leptos::prelude::*;
use links::Page;
use saved::{Profile, Roster, Saved};
use words::counted;

use crate::browser;
use crate::components::{Dialog, page_head};
use crate::memory::{Memory, use_memory};
use crate::shared::keeping;
use crate::shared::picker::player_search;

const FORGET: &str = "Forget everything on this device";

pub fn page() -> AnyView {
    let memory = use_memory();
    let is_empty = Memo::new(move |_| *memory.saved.read() == Saved::default());
    view! {
        {page_head(Page::Home, false)}
        {player_search()}
        {keeping::events(Signal::default())}
        {move || (!is_empty.get()).then(|| remembered(memory))}
        {keeping::backup_fold()}
    }
    .into_any()
}

fn remembered(memory: Memory) -> AnyView {
    let is_asking = RwSignal::new(false);
    view! {
        <div class="row">
            {move || saved_links(&memory.saved.read())}
            <button type="button" class="quiet" on:click=move |_| is_asking.set(true)>
                {FORGET}
            </button>
        </div>
        <Dialog label=FORGET open=is_asking close=move |()| is_asking.set(false)>
            {move || is_asking.get().then(|| confirmation(memory, is_asking))}
        </Dialog>
    }
    .into_any()
}

fn saved_links(saved: &Saved) -> AnyView {
    let link = |Roster { name, ids }: &Roster| {
        view! {
            <a class="chip" href=links::roster::address(name, ids).to_string()>
                {name.clone()}
            </a>
        }
    };
    saved.rosters.iter().map(link).collect_view().into_any()
}

fn confirmation(memory: Memory, is_asking: RwSignal<bool>) -> AnyView {
    let things = what_would_go(&memory.saved.read());
    let forget = move |_| {
        memory.forget();
        // Nothing else can take the focus until the dialog has gone.
        request_animation_frame(|| browser::focus("main"));
    };
    view! {
        <div class="stack forgetting">
            <h2>{FORGET}"?"</h2>
            <p>
                "These will go, and can’t be brought back. Links that you have kept still work."
            </p>
            <ul>{things.into_iter().map(|thing| view! { <li>{thing}</li> }).collect_view()}</ul>
            <div class="row">
                <button type="button" on:click=move |_| is_asking.set(false)>
                    "Keep them"
                </button>
                <button type="button" class="primary" on:click=forget>
                    "Forget them"
                </button>
            </div>
        </div>
    }
    .into_any()
}

fn what_would_go(
    Saved { profile: Profile { me, recent }, rosters, events, .. }: &Saved,
) -> Vec<String> {
    let mut things = Vec::new();
    if !events.is_empty() {
        things.push(format!(
            "Your {}, with the results that you entered",
            counted(events.len(), "saved event")
        ));
    }
    things.extend(rosters.iter().map(|roster| format!("The roster “{}”", roster.name)));
    things.extend(me.iter().map(|me| format!("That you are {}", me.name)));
    if !recent.is_empty() {
        things.push(format!("The {} that you last looked at", counted(recent.len(), "player")));
    }
    things
}
