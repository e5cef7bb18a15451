//! The rosters that this browser remembers.

use leptos::prelude::*;
use links::common::{NAME, ROSTER_IDS};
use links::roster::{self, DEFAULT_NAME};
use saved::Roster;

use crate::browser::persistence;
use crate::components::{Field, Fold};
use crate::link::use_link;
use crate::memory::use_memory;
use crate::shared::keeping;

pub fn saved_rosters(is_shown: Signal<bool>) -> AnyView {
    let saved = use_memory().saved;
    let one = |Roster { name, ids }: &Roster| {
        view! {
            <a class="chip" href=roster::address(name, ids).to_string()>
                {name.clone()}
            </a>
        }
    };
    view! {
        <div class="row" hidden=move || !is_shown.get() || saved.read().rosters.is_empty()>
            "Saved here:"
            {move || saved.read().rosters.iter().map(one).collect_view()}
        </div>
    }
    .into_any()
}

pub fn save_fold() -> AnyView {
    let (link, memory) = (use_link(), use_memory());
    let current = move || Roster {
        name: link.read(|address| roster::name(address).to_owned()),
        ids: link.get(ROSTER_IDS),
    };
    let is_named = move || link.read(|address| address.has(NAME));
    let save = move |_| {
        persistence::request();
        memory.change(|shelf| match is_named() {
            true => shelf.put_roster(&current()),
            false => shelf.add_roster(&current()).map(|added| link.set(NAME, &added.name)),
        });
    };
    let is_saved = move || memory.saved.read().rosters.contains(&current());
    let would_replace = move || {
        let own = current();
        is_named()
            && memory
                .saved
                .read()
                .rosters
                .iter()
                .any(|other| other.name == own.name && *other != own)
    };
    view! {
        <Fold title="Save in this browser">
            <div class="inline-form">
                <Field of=NAME label="Roster name" placeholder=DEFAULT_NAME />
                <button on:click=save>
                    {move || if would_replace() { "Replace" } else { "Save" }}
                </button>
            </div>
            <p class="hint" role="status">
                {move || {
                    is_saved()
                        .then_some(
                            "Saved. It is on the home page. A browser can clear what it has saved, so bookmark this page too.",
                        )
                }}
            </p>
            {memory.status()}
            {keeping::backup_fold()}
        </Fold>
    }
    .into_any()
}
