//! What this browser remembers of a visit to a member's page.

use leptos::prelude::*;

use crate::browser::{self, persistence};
use crate::components::use_toast;
use crate::memory::{self, use_memory};
use crate::shared::career::Found;

const FOLLOWED: &str = "They’re on your home page, on this device only.";

/// Adds the member to the recent players, and offers Follow.
pub fn button(found: Found) -> AnyView {
    let (memory, toast) = (use_memory(), use_toast());
    let person = move || memory::person(&found.member.read_untracked());
    memory.change(|shelf| shelf.change_profile(|profile| profile.visit(person())));
    // Only a change that was asked for is worth a message.
    memory.problem.set(None);
    let is_followed = Memo::new(move |_| {
        memory
            .saved
            .read()
            .player(&found.id.to_string())
            .is_some_and(|own| own.followed_at.is_some())
    });
    let toggle = move |_| {
        let followed_at = (!is_followed.get_untracked()).then(browser::now);
        memory.change(|shelf| shelf.change_player(&person(), |own| own.followed_at = followed_at));
        if is_followed.get_untracked() {
            persistence::request();
            toast.say(FOLLOWED);
        }
    };
    view! {
        <button
            type="button"
            class="chip follow"
            aria-pressed=move || is_followed.get().to_string()
            on:click=toggle
        >
            {move || if is_followed.get() { "Following" } else { "Follow" }}
        </button>
        {memory.status()}
    }
    .into_any()
}
