//! The home page: the search for a player, and what this browser remembers.

use leptos::prelude::*;
use links::{Address, Page};
use words::counted;

use crate::browser;
use crate::components::{Dialog, page_head};
use crate::memory::{Memory, Saved, use_memory};
use crate::shared::picker::player_search;

const FORGET: &str = "Forget everything on this device";

pub fn page() -> AnyView {
    let memory = use_memory();
    let is_empty = Memo::new(move |_| *memory.saved.read() == Saved::default());
    view! {
        {page_head(Page::Home, false)}
        {player_search()}
        {move || (!is_empty.get()).then(|| remembered(memory))}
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
    let link = |class: &'static str, text: &str, to: Address| {
        view! {
            <a class=class href=to.to_string()>
                {text.to_owned()}
            </a>
        }
    };
    let mut all = Vec::new();
    if let Some(event) = &saved.event {
        all.push(link("button primary", "Continue your event", Address::parse(event)));
    }
    for (name, ids) in &saved.rosters {
        all.push(link("chip", name, links::roster::address(name, ids)));
    }
    all.into_any()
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

fn what_would_go(Saved { me, recent, rosters, event }: &Saved) -> Vec<String> {
    let mut things = Vec::new();
    if event.is_some() {
        things.push("Your event in progress, with the results that you entered".to_owned());
    }
    things.extend(rosters.iter().map(|(name, _)| format!("The roster “{name}”")));
    things.extend(me.iter().map(|me| format!("That you are {}", me.name)));
    if !recent.is_empty() {
        things.push(format!("The {} that you last looked at", counted(recent.len(), "player")));
    }
    things
}
