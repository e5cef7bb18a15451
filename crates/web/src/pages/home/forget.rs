//! Forgetting all that this browser remembers, once the visitor has seen what that is.

use leptos::prelude::*;
use saved::Saved;
use words::counted;

use crate::browser;
use crate::components::Dialog;
use crate::memory::Memory;

const FORGET: &str = "Forget everything on this device";

pub fn button(memory: Memory) -> AnyView {
    let is_asking = RwSignal::new(false);
    view! {
        <button type="button" class="quiet" on:click=move |_| is_asking.set(true)>
            {FORGET}
        </button>
        <Dialog label=FORGET open=is_asking close=move |()| is_asking.set(false)>
            {move || is_asking.get().then(|| confirmation(memory, is_asking))}
        </Dialog>
    }
    .into_any()
}

fn confirmation(memory: Memory, is_asking: RwSignal<bool>) -> AnyView {
    let things = what_would_go(&memory.saved.read());
    let forget = move |_| {
        memory.forget();
        is_asking.set(false);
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

fn what_would_go(saved: &Saved) -> Vec<String> {
    let Saved { profile, rosters, events, players, .. } = saved;
    let mut things = Vec::new();
    if !events.is_empty() {
        things.push(format!(
            "Your {}, with the results that you entered",
            counted(events.len(), "saved event")
        ));
    }
    things.extend(rosters.iter().map(|roster| format!("The roster “{}”", roster.name)));
    things.extend(saved.followed().iter().map(|person| format!("That you follow {}", person.name)));
    if let notes @ 1.. = players.iter().filter(|player| player.has_note()).count() {
        things.push(format!("Your notes on {}", counted(notes, "player")));
    }
    if !profile.recent.is_empty() {
        things.push(format!(
            "The {} that you last looked at",
            counted(profile.recent.len(), "player")
        ));
    }
    things.push("This device’s copies of players’ records and online games".to_owned());
    things
}
