//! What is under a round's •••.

use leptos::prelude::*;
use links::RowAt;
use links::calculator::kind::Kind;
use links::calculator::rounds::Rounds;

use super::editor::{Editor, Extras, field_id, row_name};
use crate::browser;
use crate::components::{Opt, Select, TextBox, use_toast};

pub fn round_options(editor: Editor, extras: Extras, close: impl Fn() + 'static) -> AnyView {
    let (at, undo) = (editor.at, use_toast().undo);
    let kinds = Kind::all(at.round);
    let options = kinds.iter().map(|kind| Opt::new(kind.label(), kind.label())).collect();
    let value = Signal::derive(move || Kind::of(&editor.draft.read()).label());
    let set = move |label: String| {
        if let Some(kind) = kinds.iter().find(|kind| kind.label() == label) {
            editor.change(|row| kind.apply(row));
        }
    };
    let is_own_game = Memo::new(move |_| Kind::of(&editor.draft.read()) == Kind::Game);
    let opponent =
        move || is_own_game.get().then(|| untrack(|| opponent(editor, extras))).into_any();
    let remove = move |_| {
        close();
        undo.change(&format!("{} was removed.", row_name(at)), |address| {
            Rounds::edit(address, |rounds| rounds.remove_row(at));
        });
        browser::focus(&field_id(RowAt { round: at.round.saturating_sub(1), ..at }));
    };
    view! {
        <Select label="This round was" options value set />
        {opponent}
        <button type="button" on:click=remove>
            "Remove this round"
        </button>
    }
    .into_any()
}

fn opponent(editor: Editor, extras: Extras) -> AnyView {
    let value = Signal::derive(move || editor.draft.read().name.clone());
    let set = move |name: String| editor.change(|row| row.name = name);
    view! {
        <TextBox label="Opponent’s name (optional)" value set />
        {extras.details.map(|details| details.run(editor))}
    }
    .into_any()
}
