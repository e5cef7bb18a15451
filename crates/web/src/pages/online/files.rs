//! Choosing PGN files.

use leptos::ev::DragEvent;
use leptos::prelude::*;
use links::Keyboard;
use links::common::PGN;

use super::session::Session;
use crate::browser::{self, open_files, open_files::OpenFile};
use crate::components::{FileButton, Fold, TextBox, use_toast};
use crate::link::use_link;

/// The files of an earlier visit to the page, and games that come in the link, are read at once.
pub fn files(session: Session) -> AnyView {
    let in_the_link = pasted("Games in the link", &use_link().peek(PGN));
    open_files::all().into_iter().chain(in_the_link).for_each(|file| session.read_file(file));

    let add = move |file: web_sys::File| {
        session.add_file(OpenFile { name: file.name(), content: file.into() });
    };
    let add_dropped = move |event: DragEvent| {
        event.prevent_default();
        browser::chosen_files(event.data_transfer().and_then(|data| data.files())).for_each(add);
    };
    view! {
        <div class="drop" on:dragover=|event| event.prevent_default() on:drop=add_dropped>
            <FileButton label="Choose PGN files" take=add />
            <p class="hint">
                "Or drop them here. Up to 100 MB. A link or a reload doesn’t keep them."
            </p>
        </div>
        {paste_fold(session)}
    }
    .into_any()
}

fn pasted(name: &str, text: &str) -> Option<OpenFile> {
    let content = browser::blob("text/plain", text).ok().filter(|_| !text.trim().is_empty())?;
    Some(OpenFile { name: name.to_owned(), content })
}

/// The text stays in its box, to be mended if no game is found in it.
fn paste_fold(session: Session) -> AnyView {
    let toast = use_toast();
    let (text, problem) = (RwSignal::new(use_link().peek(PGN)), RwSignal::new(String::new()));
    let is_added = RwSignal::new(!text.read_untracked().is_empty());
    let add = move |_| match pasted("Pasted games", &text.read_untracked()) {
        Some(_) if is_added.get_untracked() => toast.say("These have been added already."),
        Some(file) => {
            session.add_file(file);
            is_added.set(true);
            problem.set(String::new());
            toast.say("Added to the report.");
        }
        None => problem.set("Paste one or more games first.".to_owned()),
    };
    let set = move |new: String| {
        text.set(new);
        is_added.set(false);
    };
    // Once any source has gone, the same text may be wanted again.
    Effect::watch(
        move || session.sources().len(),
        move |now, before, _| is_added.update(|added| *added &= before.is_none_or(|it| it <= now)),
        false,
    );
    view! {
        <Fold title="Paste PGN">
            <TextBox label="PGN text" value=text set problem keyboard=Keyboard::Lines />
            <div>
                <button on:click=add>"Add these games"</button>
            </div>
        </Fold>
    }
    .into_any()
}
