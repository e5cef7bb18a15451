//! How safe what is saved is, and the file that makes it safe.

use leptos::prelude::*;
use saved::Restored;
use words::counted;

use crate::browser::{self, files, persistence};
use crate::components::FileButton;
use crate::load::Task;
use crate::memory::{Memory, SHELF, use_memory};

const ONLY_HERE: &str = "Events, rosters and followed players are saved only in this browser. Safari on an iPhone, iPad \
    or Mac erases them after seven days of use without a visit here, and any browser may when it \
    is short of room.";
const HOME_SCREEN: &str = "On an iPhone or iPad, tap Share and then “Add to Home Screen”: from \
    there the seven days don’t apply. It starts empty, so restore a backup in it.";
/// A browser's storage holds about 5 MB.
const MOST_BYTES: usize = 20_000_000;

pub fn view() -> AnyView {
    let (memory, task, said) = (use_memory(), Task::new(), RwSignal::new(String::new()));
    let is_granted = RwSignal::new(None);
    Task::new().start(async move { is_granted.set(Some(persistence::is_granted().await)) });
    let promise = move || {
        Some(match is_granted.get()? {
            true => "This browser has agreed not to clear them to make room.",
            false => "This browser has not promised to keep them.",
        })
    };
    let save = |_| {
        let name = format!("chess-stats-backup-{}.json", browser::today());
        browser::download(&name, "application/json", &saved::backup(&SHELF.everything()));
    };
    let open = move |file: web_sys::File| {
        task.start(async move { said.set(restore(&file, memory).await) })
    };
    view! {
        <p>{ONLY_HERE}" "{promise}</p>
        <p>{HOME_SCREEN}</p>
        <div class="row">
            <button type="button" on:click=save>
                "Save a backup file"
            </button>
            <FileButton label="Restore a backup" take=open single=true />
        </div>
        <p role="status">{move || said.get()}</p>
    }
    .into_any()
}

/// Says what it did.
async fn restore(file: &web_sys::File, memory: Memory) -> String {
    let text = match files::text_up_to(file, MOST_BYTES).await {
        Ok(text) => text,
        Err(files::FileError::TooLong(_)) => return saved::NotABackup::Unreadable.to_string(),
        Err(why) => return why.to_string(),
    };
    let restored = saved::restore(SHELF, &text);
    memory.reread();
    match restored {
        Err(why) => why.to_string(),
        Ok(Restored { events, rosters, players, damaged }) => {
            persistence::request();
            let mut things = vec![counted(events, "event"), counted(rosters, "roster")];
            things.extend((players > 0).then(|| counted(players, "player")));
            let added = format!("Added {}.", words::listed(&things));
            match damaged {
                0 => format!("{added} Nothing here was replaced."),
                count => {
                    format!("{added} {} in the file could not be read.", counted(count, "item"))
                }
            }
        }
    }
}
