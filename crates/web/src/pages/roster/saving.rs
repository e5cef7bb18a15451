//! The rosters that this browser remembers.

use leptos::prelude::*;
use links::common::{NAME, ROSTER_IDS};
use links::roster::{self, DEFAULT_NAME};

use crate::components::{Field, Fold};
use crate::link::use_link;
use crate::memory::use_memory;

pub fn saved_rosters(is_shown: Signal<bool>) -> AnyView {
    let saved = use_memory().saved;
    let one = |(name, ids): &(String, String)| {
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
    let current =
        move || (link.read(|address| roster::name(address).to_owned()), link.get(ROSTER_IDS));
    let save = move |_| {
        let (name, ids) = current();
        memory.change(|saved| {
            saved.rosters.retain(|(other, _)| *other != name);
            saved.rosters.push((name, ids));
        });
    };
    let is_saved = move || memory.saved.read().rosters.contains(&current());
    view! {
        <Fold title="Save in this browser">
            <div class="inline-form">
                <Field of=NAME label="Roster name" placeholder=DEFAULT_NAME />
                <button on:click=save>"Save"</button>
            </div>
            <p class="hint" role="status">
                {move || is_saved().then_some("Saved. It is on the home page.")}
            </p>
            {memory.status()}
        </Fold>
    }
    .into_any()
}
