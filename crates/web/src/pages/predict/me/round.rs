//! The dialog for one of the player's rounds.

use leptos::prelude::*;
use links::Address;
use links::common::SAVED;
use links::predict::games::{meet_guest, set_games};
use links::predict::{self, field, lookup};
use tournament::Slot;
use tournament::entries::{Entry, Listed};
use uschess::Member;

use crate::browser;
use crate::components::{Dialog, Fold, TextBox, lazy, part, use_toast};
use crate::pages::predict::editor::Editor;
use crate::pages::predict::event::Event;
use crate::pages::predict::game;
use crate::shared::picker::PlayerPicker;

part!(predict_guest_picker: fn(Callback<Member>) -> AnyView = |pick| {
    view! { <PlayerPicker label="Or look them up" pick /> }.into_any()
});

/// `editing` is the game that is open.
pub fn dialog(event: Event, editing: RwSignal<Option<usize>>) -> AnyView {
    let (link, undo, before) = (event.link, use_toast().undo, StoredValue::new(Address::default()));
    let close = move |()| {
        let before = before.get_value().with(SAVED, link.peek(SAVED));
        if !predict::content(&before).is_like(&predict::content(&link.now())) {
            undo.record("The round was changed.", &before);
        }
        editing.set(None);
    };
    let form = move |game: usize| {
        before.set_value(link.now());
        view! {
            {form(event, game)}
            <button type="button" class="primary" on:click=move |_| close(())>
                "Done"
            </button>
        }
    };
    view! {
        <Dialog label="Change a round" open=Signal::derive(move || editing.get().is_some()) close>
            {move || editing.get().map(|game| untrack(|| form(game)))}
        </Dialog>
    }
    .into_any()
}

fn form(event: Event, game: usize) -> Option<AnyView> {
    let (setup, editor) = (event.setup, Editor::new());
    let now = setup.get_untracked()?;
    let me = Memo::new(move |_| setup.read().as_ref()?.me);
    let slot = Signal::derive(move || {
        setup
            .read()
            .as_ref()
            .and_then(|setup| Some(setup.event.players.get(setup.me?)?.slot(game)))
            .unwrap_or_default()
    });
    let set = Callback::new(move |slot: Slot| {
        if let (Some(setup), Some(me)) = (setup.get_untracked(), me.get_untracked()) {
            editor.apply(set_games(&setup, game, &[(me, slot)]));
        }
    });
    let view = view! {
        <h2>{now.game_name(game)}</h2>
        {move || me.get().map(|me| untrack(|| game::fields(setup, me, game, slot, set)))}
        {editor.refusal_view()}
        {now
            .event
            .is_swiss()
            .then(|| {
                view! { <Fold title="Someone who is not in the list">{guest(event, game)}</Fold> }
            })}
    };
    Some(view.into_any())
}

fn guest(event: Event, game: usize) -> AnyView {
    let (rating, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let meet = move |guest: Entry| {
        let (Some(setup), mut field) =
            (event.setup.get_untracked(), event.reading.read_untracked().field.clone())
        else {
            return;
        };
        let met = meet_guest(&mut field, &setup, setup.me.unwrap_or(0), game, guest);
        problem.set(met.as_ref().err().map(ToString::to_string).unwrap_or_default());
        if met.is_ok() {
            event.link.edit(|address| field::write(address, &field, browser::today()));
        }
    };
    let submit = move |submitted: leptos::ev::SubmitEvent| {
        submitted.prevent_default();
        let name = event
            .setup
            .read_untracked()
            .as_ref()
            .map(|setup| format!("{} opponent", setup.game_name(game)));
        match Listed::read(rating.read_untracked().trim()) {
            None => problem.set("Enter a rating from 100 to 3500, or Unr.".to_owned()),
            listed => {
                meet(Entry { name: name.unwrap_or_default(), rating: listed, ..Entry::default() })
            }
        }
    };
    let pick = Callback::new(move |member: Member| {
        meet(lookup::entry(&member, event.reading.read_untracked().rules.pool()))
    });
    view! {
        <form class="inline-form" on:submit=submit>
            <TextBox label="Their rating" value=rating set=move |text| rating.set(text) problem />
            <button>"Use it"</button>
        </form>
        {lazy(predict_guest_picker, move |draw| draw(pick))}
    }
    .into_any()
}
