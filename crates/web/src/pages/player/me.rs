//! What this browser remembers of a visit to a member's page.

use leptos::prelude::*;
use uschess::Member;

use crate::memory::{self, use_memory};
use crate::shared::keeping;

/// Adds `member` to the recent players, and offers "This is me".
pub fn claim(member: &Member) -> AnyView {
    let (memory, person) = (use_memory(), StoredValue::new(memory::person(member)));
    memory.change(|shelf| shelf.change_profile(|profile| profile.visit(person.get_value())));
    // Only a change that was asked for is worth a message.
    memory.problem.set(None);

    let is_me = move || {
        memory.saved.read().profile.me.as_ref().is_some_and(|me| me.id == person.read_value().id)
    };
    let toggle = move |_| {
        let me = if is_me() { None } else { Some(person.get_value()) };
        memory.change(|shelf| shelf.change_profile(|profile| profile.me = me));
    };
    view! {
        <div class="row no-print">
            <button
                type="button"
                class="chip"
                aria-pressed=move || is_me().to_string()
                aria-label="This is me"
                on:click=toggle
            >
                {move || if is_me() { "✓ This is me" } else { "This is me" }}
            </button>
            <span class="hint">"Fills in other pages, on this device only."</span>
        </div>
        {memory.status()}
        {keeping::events_of(member.id)}
    }
    .into_any()
}
