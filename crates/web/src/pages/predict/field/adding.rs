//! One more player, typed or looked up. They miss any rounds that everyone else has played.

use leptos::prelude::*;
use links::predict::lookup;
use tournament::entries::{Entry, Listed};
use tournament::field::Edit;
use uschess::Member;

use crate::components::{TextBox, use_toast};
use crate::pages::predict::editor::Editor;
use crate::pages::predict::event::Event;
use crate::shared::picker::PlayerPicker;

const LATE: &str = "A late entry gets no points for rounds that are over. To give a bye for one, \
    change it under “Enter pairings and results”, in Standings.";

pub fn form(event: Event) -> AnyView {
    let (editor, undo) = (Editor::new(), use_toast().undo);
    let [name, rating, problem] = [(); 3].map(|()| RwSignal::new(String::new()));
    let add = move |entry: Entry| {
        let message = format!(
            "{} was added.",
            if entry.name.is_empty() { "The player" } else { &entry.name }
        );
        let section = event.reading.read_untracked().section.clone();
        editor.apply_with(undo, &message, vec![Edit::LateEntry(Entry { section, ..entry })]);
    };
    let submit = move |submitted: leptos::ev::SubmitEvent| {
        submitted.prevent_default();
        let Some(listed) = Listed::read(rating.read_untracked().trim()) else {
            return problem
                .set("Enter a rating from 100 to 3500, like 1450, 1450/12 or Unr.".to_owned());
        };
        add(Entry {
            name: name.read_untracked().trim().to_owned(),
            rating: Some(listed),
            ..Entry::default()
        });
        if editor.refusal.read_untracked().is_none() {
            [name, rating, problem].into_iter().for_each(|text| text.set(String::new()));
        }
    };
    let pick = move |member: Member| {
        add(lookup::entry(&member, event.reading.read_untracked().rules.pool()))
    };
    view! {
        <form class="stack" on:submit=submit>
            <div class="fields">
                <TextBox label="Their name" value=name set=move |text| name.set(text) />
                <TextBox
                    label="Their rating"
                    value=rating
                    set=move |text| rating.set(text)
                    problem
                />
            </div>
            <button>"Add"</button>
        </form>
        {editor.refusal_view()}
        <PlayerPicker label="Or look them up" pick />
        <p class="hint">{LATE}</p>
    }
    .into_any()
}
