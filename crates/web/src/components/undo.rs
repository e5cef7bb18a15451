//! Taking a change back.

use leptos::prelude::*;
use links::common::SAVED;
use links::{Address, Difference};

use crate::link::{Link, use_link};

#[derive(Clone, Debug)]
struct Step {
    message: String,
    /// What the parameters that it changed were before; or, once it is undone, after.
    other: Difference,
    is_undone: bool,
    /// The address that it left.
    result: Address,
}

/// An event gets its ID just after its first change, which is no further change.
fn is_same_work(now: &Address, then: &Address) -> bool {
    now == then || *now == then.clone().with(SAVED, now.get(SAVED))
}

/// The last change that was made through it. Undoing can be undone too, so neither loses anything.
#[derive(Clone, Copy)]
pub struct Undo {
    link: Link,
    step: RwSignal<Option<Step>>,
}

impl Undo {
    pub fn new() -> Self {
        Self { link: use_link(), step: RwSignal::new(None) }
    }

    /// Changes the address, and says `message` beside the button that takes the change back.
    pub fn change(self, message: &str, change: impl FnOnce(&mut Address)) {
        let before = self.link.now();
        self.link.edit(change);
        self.record(message, &before);
    }

    /// The same, for all that has changed since the address was `before`.
    pub fn record(self, message: &str, before: &Address) {
        let result = self.link.now();
        let other = before.difference_from(&result);
        self.step.set(Some(Step { message: message.to_owned(), other, is_undone: false, result }));
    }

    /// Whether there is a change, and it stands.
    pub fn stands(self) -> bool {
        self.step.read().as_ref().is_some_and(|step| !step.is_undone)
    }

    pub fn has_step(self) -> bool {
        self.step.read().is_some()
    }

    /// Whether there is a change, and nothing else has changed since.
    pub fn is_latest(self) -> bool {
        let step = self.step.read();
        step.as_ref()
            .is_some_and(|step| self.link.read(|address| is_same_work(address, &step.result)))
    }

    pub fn forget(self) {
        self.step.set(None);
    }

    fn swap(self) {
        let Some(mut step) = self.step.get_untracked() else { return };
        self.link.edit(|address| address.swap(&mut step.other));
        self.step.set(Some(Step { is_undone: !step.is_undone, result: self.link.now(), ..step }));
    }

    pub fn view(self) -> AnyView {
        let message = move || match self.step.get() {
            Some(step) if step.is_undone => "Undone.".to_owned(),
            Some(step) => step.message,
            None => String::new(),
        };
        let label = move || if self.stands() { "Undo" } else { "Redo" }.to_owned();
        view! {
            <div class="row undo no-print" hidden=move || !self.has_step()>
                <p role="status">{message}</p>
                <button type="button" on:click=move |_| self.swap()>
                    {label}
                </button>
            </div>
        }
        .into_any()
    }
}
