//! A short message at the foot of the screen, for something that happened out of sight.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::undo::Undo;

const SHOWN_MS: u32 = 5000;

#[derive(Clone, Copy)]
pub struct Toast {
    /// For a change that leaves no place for an Undo of its own, such as removing a row. It is
    /// offered until the next change.
    pub undo: Undo,
    message: RwSignal<Option<String>>,
    /// Dropping it calls it off.
    end: StoredValue<Option<Timeout>, LocalStorage>,
}

pub fn use_toast() -> Toast {
    expect_context()
}

impl Toast {
    pub fn provide() -> Self {
        let toast = Self {
            undo: Undo::new(),
            message: RwSignal::new(None),
            end: StoredValue::new_local(None),
        };
        provide_context(toast);
        toast
    }

    pub fn say(self, message: &str) {
        self.message.set(Some(message.to_owned()));
        self.end.set_value(Some(Timeout::new(SHOWN_MS, move || self.message.set(None))));
    }

    pub fn view(self) -> AnyView {
        let message = move || {
            self.message.get().map(|message| view! { <p class="snack">{message}</p> }).into_any()
        };
        let is_offered = Memo::new(move |_| self.undo.is_latest());
        let undo = move || is_offered.get().then(|| self.undo_bar()).into_any();
        vec![message.into_any(), undo.into_any()].into_any()
    }

    fn undo_bar(self) -> AnyView {
        view! {
            <div class="snack">
                {self.undo.view()}
                <button type="button" aria-label="Dismiss" on:click=move |_| self.undo.forget()>
                    "×"
                </button>
            </div>
        }
        .into_any()
    }
}
