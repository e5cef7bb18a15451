//! The home page, and the page for an address that has none.

use leptos::prelude::*;

use super::directory::{GROUPS, Tool};
use super::player;
use crate::address::Address;
use crate::components::PageHead;
use crate::memory::{Saved, use_memory};

pub fn home() -> AnyView {
    document().set_title("Chess Stats");
    view! {
        <div class="stack hero">
            <h1>"Your chess numbers, between rounds"</h1>
            <p class="muted">
                "Look up any US Chess player, see what this weekend does to a rating, and learn how far to trust each figure."
            </p>
            <div class="card">{player::search()}</div>
            {remembered()}
        </div>
        {tools()}
    }
    .into_any()
}

pub fn not_found() -> AnyView {
    view! {
        <PageHead title="Page not found" lead="There is no page at this address. One of these may be what you wanted." />
        {tools()}
    }
    .into_any()
}

fn tools() -> AnyView {
    let tool = |tool: &Tool| view! { <a href=tool.path><strong>{tool.name}</strong><span class="hint">{tool.line}</span></a> };
    let group = |(name, tools): &(&'static str, &[Tool])| {
        view! { <section class="card"><h2 class="eyebrow">{*name}</h2>{tools.iter().map(tool).collect_view()}</section> }
    };
    view! { <div class="tools">{GROUPS.iter().map(group).collect_view()}</div> }.into_any()
}

/// What this browser remembers, and the button that forgets it.
fn remembered() -> AnyView {
    let memory = use_memory();
    let card = move || {
        let saved = Some(memory.saved.get()).filter(|saved| *saved != Saved::default())?;
        let event = saved.event.map(|href| view! { <a class="button primary" href=Address::parse(&href).to_string()>"Continue your event"</a> });
        let rosters = saved.rosters.iter().map(|(name, ids)| view! { <a class="button" href=super::roster::address(name, ids).to_string()>{name.clone()}</a> });
        Some(view! {
            <div class="row">{event}{rosters.collect_view()}<button class="quiet" on:click=move |_| memory.forget()>"Forget everything on this device"</button></div>
        })
    };
    card.into_any()
}
