//! Saving, renaming and deleting a roster. A saved one's address has its ID in `#saved`, and nothing
//! is written over until the visitor says so.

use leptos::prelude::*;
use links::common::{NAME, ROSTER_IDS, SAVED};
use links::roster::{self, DEFAULT_NAME};
use saved::Roster;

use crate::browser::{self, persistence};
use crate::components::{Field, Fold, use_toast};
use crate::link::{Link, use_link};
use crate::memory::{Memory, use_memory};
use crate::shared::{keeping, roster_list};

const SAVED_HERE: &str = "Saved on this device’s home page.";
const MAY_BE_CLEARED: &str = "A browser can clear what it has saved, so bookmark this page too.";

/// A saved roster as it was before it was changed or deleted.
#[derive(Clone)]
struct Earlier {
    message: String,
    roster: Roster,
}

#[derive(Clone, Copy)]
pub struct Saving {
    link: Link,
    memory: Memory,
    /// The page's roster, as it would be saved.
    current: Memo<Roster>,
    /// The saved one that it came from.
    stored: Memo<Option<Roster>>,
    earlier: RwSignal<Option<Earlier>>,
}

impl Saving {
    pub fn new() -> Self {
        let (link, memory) = (use_link(), use_memory());
        let current = Memo::new(move |_| Roster {
            id: link.get(SAVED),
            name: link.read(|address| roster::name(address).to_owned()),
            ids: link.get(ROSTER_IDS),
        });
        let stored = Memo::new(move |_| {
            memory.saved.read().rosters.iter().find(|own| own.id == current.read().id).cloned()
        });
        // A bookmark has no ID, but may be a saved roster all the same.
        let Roster { name, ids, .. } = current.get_untracked();
        let same = memory
            .saved
            .read_untracked()
            .rosters
            .iter()
            .find(|own| own.name == name && own.ids == ids)
            .cloned();
        if let Some(same) = same.filter(|_| stored.read_untracked().is_none()) {
            link.set(SAVED, &same.id);
        }
        Self { link, memory, current, stored, earlier: RwSignal::new(None) }
    }

    fn is_saved(self) -> bool {
        let current = self.current.read();
        self.stored.read().as_ref() == Some(&*current)
    }

    fn save_as_new(self) {
        persistence::request();
        let new = Roster { id: format!("{:x}", browser::now()), ..self.current.get_untracked() };
        self.memory.change(|shelf| {
            let added = shelf.add_roster(&new)?;
            self.link.set(NAME, &added.name);
            self.link.set(SAVED, &added.id);
            Ok(())
        });
        self.earlier.set(None);
    }

    fn save(self) {
        let Some(roster) = self.stored.get_untracked() else { return self.save_as_new() };
        self.memory.change(|shelf| {
            shelf.put_roster(&self.current.get_untracked())?;
            self.earlier
                .set(Some(Earlier { message: "Your changes are saved.".to_owned(), roster }));
            Ok(())
        });
    }

    fn delete(self) {
        let Some(roster) = self.stored.get_untracked() else { return };
        self.memory.change(|shelf| {
            shelf.remove_roster(&roster.id);
            Ok(())
        });
        self.earlier.set(Some(Earlier {
            message: format!("“{}” was deleted from this device.", roster.name),
            roster,
        }));
        request_animation_frame(|| browser::focus("roster-undo"));
    }

    pub fn button(self) -> AnyView {
        let toast = use_toast();
        let label = move || match self.is_saved() {
            true => "Saved",
            false if self.stored.read().is_some() => "Save changes",
            false => "Save",
        };
        let save = move |_| {
            self.save();
            if self.is_saved() && self.earlier.read().is_none() {
                toast.say(SAVED_HERE);
            }
        };
        view! {
            <button
                type="button"
                class="chip follow"
                disabled=move || self.is_saved()
                on:click=save
            >
                {label}
            </button>
        }
        .into_any()
    }

    /// The last change to what is saved, with its Undo; and why one could not be made.
    pub fn notices(self) -> AnyView {
        let undo = move |_| {
            if let Some(Earlier { roster, .. }) = self.earlier.write().take() {
                self.memory.change(|shelf| shelf.put_roster(&roster));
            }
        };
        view! {
            <div
                class="notice no-print"
                id="roster-undo"
                tabindex="-1"
                hidden=move || self.earlier.read().is_none()
            >
                <div class="row undo">
                    <p role="status">{move || self.earlier.get().map(|earlier| earlier.message)}</p>
                    <button type="button" on:click=undo>
                        "Undo"
                    </button>
                </div>
            </div>
            {self.memory.status()}
        }
        .into_any()
    }

    pub fn list(self, is_shown: Signal<bool>) -> AnyView {
        (move || is_shown.get().then(|| untrack(|| roster_list::view(self.memory)))).into_any()
    }

    pub fn fold(self) -> AnyView {
        let is_new = move || self.stored.read().is_none();
        let title = Signal::derive(move || {
            if is_new() { "Name and save" } else { "Rename or delete" }.to_owned()
        });
        view! {
            <Fold title>
                <div class="filters">
                    <Field of=NAME label="Roster name" placeholder=DEFAULT_NAME />
                </div>
                <div class="row">
                    <button
                        type="button"
                        disabled=move || self.is_saved()
                        on:click=move |_| self.save()
                    >
                        "Save this roster"
                    </button>
                    <button
                        type="button"
                        hidden=move || self.is_saved() || is_new()
                        on:click=move |_| self.save_as_new()
                    >
                        "Save as a new one"
                    </button>
                    <button
                        type="button"
                        class="quiet"
                        hidden=is_new
                        on:click=move |_| self.delete()
                    >
                        "Delete this roster"
                    </button>
                </div>
                <p class="hint" role="status">
                    {move || self.is_saved().then(|| format!("{SAVED_HERE} {MAY_BE_CLEARED}"))}
                </p>
                {keeping::backup_fold()}
            </Fold>
        }
        .into_any()
    }
}
