//! The rosters that this browser keeps, each with its last digest.

use leptos::prelude::*;
use links::roster::Note;
use saved::Roster;

use super::event_list::link_row;
use crate::load::Task;
use crate::memory::Memory;
use crate::net::kept;

pub fn view(memory: Memory) -> AnyView {
    let rosters = Memo::new(move |_| memory.saved.read().rosters.clone());
    view! {
        <section class="group" hidden=move || rosters.read().is_empty()>
            <h2>"Rosters"</h2>
            <ul class="rows">
                {move || rosters.get().into_iter().map(row).collect::<Vec<AnyView>>()}
            </ul>
        </section>
    }
    .into_any()
}

fn row(roster: Roster) -> AnyView {
    let (key, note) = (Note::key(&roster.ids), RwSignal::new(None::<Note>));
    untrack(|| Task::new().start(async move { note.set(kept::recall(&key).await) }));
    let players =
        words::counted(roster.ids.split(',').filter(|id| !id.trim().is_empty()).count(), "player");
    let row = move || {
        let about = note.get().map_or_else(|| players.clone(), |note| note.in_words(kept::now()));
        link_row(&roster.name, &about, &roster.address())
    };
    row.into_any()
}
