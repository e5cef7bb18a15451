//! Choosing PGN files, and who the player is in them.

use leptos::ev::DragEvent;
use leptos::prelude::*;
use links::Keyboard;
use links::analysis::PLAYER;
use links::common::PGN;
use words::counted;

use super::session::Session;
use crate::browser;
use crate::components::{FileButton, Fold, Opt, Select, TextBox};
use crate::link::use_link;

pub fn files(session: Session) -> AnyView {
    let add = move |file: web_sys::File| session.add_file(file.name(), &file);
    let add_dropped = move |event: DragEvent| {
        event.prevent_default();
        browser::chosen_files(event.data_transfer().and_then(|data| data.files())).for_each(add);
    };
    view! {
        <div class="drop" on:dragover=|event| event.prevent_default() on:drop=add_dropped>
            <FileButton label="Choose PGN files" take=add />
            <p class="hint">"Or drop them here. Up to 100 MB. A link doesn’t keep them."</p>
        </div>
        {player_chooser(session)}
        {paste_fold(session)}
    }
    .into_any()
}

fn player_chooser(session: Session) -> AnyView {
    let link = use_link();
    let option = |(name, games): &(String, usize)| {
        Opt::new(name, format!("{name} ({})", counted(*games, "game")))
    };
    let players = Memo::new(move |_| session.report.read().names.iter().map(option).collect());
    let value = Signal::derive(move || session.report.read().player.clone());
    let set = move |name: String| link.set(PLAYER, &name);
    let chooser = move || {
        let options: Vec<Opt> = players.get();
        (!options.is_empty())
            .then(|| view! { <Select label="Which player are you?" options value set /> })
    };
    chooser.into_any()
}

/// Games that come in the link are added at once.
fn paste_fold(session: Session) -> AnyView {
    let link = use_link();
    let (text, problem) = (RwSignal::new(link.peek(PGN)), RwSignal::new(String::new()));
    let add = move || {
        let text = text.read_untracked();
        match browser::blob("text/plain", &text) {
            Ok(blob) if !text.trim().is_empty() => {
                session.add_file("Pasted games".to_owned(), &blob);
                problem.set(String::new());
            }
            _ => problem.set("Paste one or more games first.".to_owned()),
        }
    };
    if link.has_any(&[PGN.key()]) {
        add();
    }
    view! {
        <Fold title="Paste PGN">
            <TextBox
                label="PGN text"
                value=text
                set=move |new| text.set(new)
                problem
                keyboard=Keyboard::Lines
            />
            <div>
                <button on:click=move |_| add()>"Add these games"</button>
            </div>
        </Fold>
    }
    .into_any()
}
