//! A private note of a member's online names. They are only ever typed, never guessed.

use leptos::prelude::*;
use links::Address;
use links::analysis::Host;
use saved::Player;

use crate::components::{Card, TextBox};
use crate::memory::{self, Memory, use_memory};
use crate::shared::career::Found;

const PRIVATE: &str = "If you know their username, note it here. It stays on this device, and is in no link to this page.";

const fn note_of(player: &mut Player, host: Host) -> &mut String {
    match host {
        Host::ChessCom => &mut player.chess_com,
        Host::Lichess => &mut player.lichess,
    }
}

pub fn card(found: Found) -> AnyView {
    let memory = use_memory();
    view! {
        <Card title="Their online games">
            <p class="hint">{PRIVATE}</p>
            <div class="fields">{Vec::from(Host::ALL.map(|host| field(found, host, memory)))}</div>
            {memory.status()}
        </Card>
    }
    .into_any()
}

/// Saved as it is typed, right or wrong.
fn field(found: Found, host: Host, memory: Memory) -> AnyView {
    let saved = memory.saved.read_untracked().player(&found.id.to_string()).cloned();
    let text = RwSignal::new(
        saved.map(|mut player| note_of(&mut player, host).clone()).unwrap_or_default(),
    );
    let set = move |typed: String| {
        let person = memory::person(&found.member.read_untracked());
        memory.change(|shelf| {
            shelf.change_player(&person, |player| typed.trim().clone_into(note_of(player, host)))
        });
        text.set(typed);
    };
    let site = host.site().name();
    let onward = move || match host.account(&text.read()) {
        Ok(account) => {
            let href = host.address(&account.name, &Address::default()).to_string();
            view! {
                <a class="chip" href=href>
                    {format!("Open {site} games")}
                </a>
            }
            .into_any()
        }
        Err(_) if text.read().trim().chars().count() < 2 => ().into_any(),
        Err(why) => view! { <p class="hint">{why.to_string()}</p> }.into_any(),
    };
    view! {
        <div class="stack tight">
            <TextBox label=format!("{site} name") value=text set />
            {onward}
        </div>
    }
    .into_any()
}
