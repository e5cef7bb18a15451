//! Saving, renaming and deleting a roster. A saved one's address has its ID in `#saved`, and from then
//! on each change is saved as it is made.

use leptos::prelude::*;
use links::Address;
use links::common::{NAME, SAVED};
use links::roster::DEFAULT_NAME;
use saved::{Problem, Roster, RosterKeeper, Shelf};

use crate::browser::{self, persistence};
use crate::components::{Field, Fold, use_toast};
use crate::link::{Link, use_link};
use crate::memory::{Memory, SHELF, use_memory};
use crate::shared::{keeping, roster_list};

const SAVED_HERE: &str = "Saved on this device’s home page. Changes save themselves.";
const MAY_BE_CLEARED: &str = "A browser can clear what it has saved, so keep a backup too.";
const DELETED: &str = "roster-deleted";

#[derive(Clone, Copy)]
pub struct Saving {
    link: Link,
    memory: Memory,
    keeper: StoredValue<RosterKeeper>,
    /// The saved roster of which the link is another version.
    other_version: RwSignal<Option<Roster>>,
    deleted: RwSignal<Option<Roster>>,
}

impl Saving {
    pub fn new() -> Self {
        let (link, memory) = (use_link(), use_memory());
        let mut address = link.now();
        let (keeper, other_version) = RosterKeeper::open(SHELF, &mut address);
        link.set(SAVED, address.get(SAVED));
        let saving = Self {
            link,
            memory,
            keeper: StoredValue::new(keeper),
            other_version: RwSignal::new(other_version),
            deleted: RwSignal::new(None),
        };
        let follow = move || (link.read(Roster::at), memory.saved.read().rosters.clone());
        Effect::watch(follow, move |_, _, _| saving.with_keeper(RosterKeeper::keep_in_step), false);
        saving
    }

    fn with_keeper(
        self,
        act: fn(&mut RosterKeeper, Shelf<'_>, &mut Address, u64) -> Result<(), Problem>,
    ) {
        let mut address = self.link.now();
        if let Err(problem) =
            act(&mut self.keeper.write_value(), SHELF, &mut address, browser::now())
        {
            self.memory.problem.set(Some(problem));
        }
        if address != self.link.now() {
            self.link.edit(|own| *own = address);
        }
        self.memory.reread();
    }

    fn is_saved(self) -> bool {
        self.link.read(|address| address.has(SAVED))
    }

    fn save(self) {
        persistence::request();
        self.memory.problem.set(None);
        self.with_keeper(RosterKeeper::save_as_new);
        self.other_version.set(None);
        self.deleted.set(None);
    }

    fn delete(self) {
        let id = self.link.peek(SAVED);
        self.deleted.set(SHELF.roster(&id));
        SHELF.remove_roster(&id);
        self.memory.reread();
        request_animation_frame(|| browser::focus(DELETED));
    }

    pub fn button(self) -> AnyView {
        let toast = use_toast();
        let save = move |_| {
            self.save();
            if untrack(|| self.is_saved()) {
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
                {move || if self.is_saved() { "Saved" } else { "Save" }}
            </button>
        }
        .into_any()
    }

    /// A deletion with its Undo, another version, and why a change could not be saved.
    pub fn notices(self) -> AnyView {
        let undo = move |_| {
            let Some(roster) = self.deleted.get_untracked() else { return };
            self.memory
                .change(|shelf| shelf.put_roster(&roster).map(|()| self.link.go(roster.address())));
        };
        let deleted = move || {
            self.deleted
                .get()
                .map(|roster| format!("“{}” was deleted from this device.", roster.name))
        };
        let other = move || {
            self.other_version.get().map(|roster| {
                view! {
                    <div class="notice no-print">
                        <p>
                            "This link differs from the roster that you saved. "
                            <a href=roster
                                .address()
                                .to_string()>{format!("Open “{}” as saved", roster.name)}</a>
                        </p>
                    </div>
                }
            })
        };
        view! {
            <div
                class="notice no-print"
                id=DELETED
                tabindex="-1"
                hidden=move || self.deleted.read().is_none()
            >
                <div class="row undo">
                    <p role="status">{deleted}</p>
                    <button type="button" on:click=undo>
                        "Undo"
                    </button>
                </div>
            </div>
            {other}
            {self.memory.status()}
        }
        .into_any()
    }

    pub fn list(self, is_shown: Signal<bool>) -> AnyView {
        (move || is_shown.get().then(|| untrack(|| roster_list::view(self.memory)))).into_any()
    }

    pub fn fold(self) -> AnyView {
        let title = Signal::derive(move || {
            if self.is_saved() { "Rename or delete" } else { "Name and save" }.to_owned()
        });
        view! {
            <Fold title>
                <div class="filters">
                    <Field of=NAME label="Roster name" placeholder=DEFAULT_NAME />
                </div>
                <button type="button" hidden=move || self.is_saved() on:click=move |_| self.save()>
                    "Save this roster"
                </button>
                <button
                    type="button"
                    hidden=move || !self.is_saved()
                    on:click=move |_| self.delete()
                >
                    "Delete this roster"
                </button>
                <p class="hint" role="status">
                    {move || self.is_saved().then(|| format!("{SAVED_HERE} {MAY_BE_CLEARED}"))}
                </p>
                {keeping::backup_fold()}
            </Fold>
        }
        .into_any()
    }
}
