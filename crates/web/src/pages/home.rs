//! The home page, and the page for an address that has none.

use leptos::prelude::*;

use super::directory::{GROUPS, Tool};
use super::player;
use crate::components::PageHead;

pub fn home() -> AnyView {
    document().set_title("Chess Stats");
    view! {
        <div class="stack hero">
            <h1>"Your chess numbers, between rounds"</h1>
            <p class="muted">
                "Look up any US Chess player, see what this weekend does to a rating, and learn how far to trust each figure."
            </p>
            <div class="card">{player::search()}</div>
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
