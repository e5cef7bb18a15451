//! What this browser remembers. The format and its rules are the `saved` crate's.
//!
//! Storage may be blocked, full or damaged; none of that breaks a page.

use leptos::prelude::*;
use saved::{Person, Problem, Saved, Shelf, Store};

struct LocalStorage;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        storage().into_iter().for_each(|storage| drop(storage.remove_item(key)));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }
}

pub const SHELF: Shelf<'static> = Shelf(&LocalStorage);

pub fn person(member: &uschess::Member) -> Person {
    Person { id: member.id.to_string(), name: member.name.clone() }
}

/// Calls `follow` whenever another tab may have changed what is saved, for as long as the view lasts.
/// A tab that was asleep is not told, so waking counts too.
pub fn on_outside_change(follow: impl Fn() + Copy + 'static) {
    for event in ["storage", "visibilitychange", "pageshow"] {
        let listener = window_event_listener_untyped(event, move |_| follow());
        on_cleanup(move || listener.remove());
    }
}

#[derive(Clone, Copy)]
pub struct Memory {
    pub saved: RwSignal<Saved>,
    /// Why the last change was not kept, or nothing.
    pub problem: RwSignal<Option<Problem>>,
}

thread_local! {
    /// Not read until a page needs it, so that a calculator's first load needs no JSON parser.
    static SAVED: ArcRwSignal<Saved> = ArcRwSignal::default();
}

pub fn use_memory() -> Memory {
    let memory =
        Memory { saved: SAVED.with(|saved| saved.clone().into()), problem: RwSignal::new(None) };
    memory.reread();
    on_outside_change(move || memory.reread());
    memory
}

impl Memory {
    pub fn reread(self) {
        let now = SHELF.everything();
        if *self.saved.read_untracked() != now {
            self.saved.set(now);
        }
    }

    pub fn change(self, change: impl FnOnce(Shelf<'_>) -> Result<(), Problem>) {
        self.problem.set(change(SHELF).err());
        self.reread();
    }

    /// In the order in which they were followed.
    pub fn followed(self) -> Memo<Vec<Person>> {
        Memo::new(move |_| self.saved.read().followed())
    }

    pub fn forget(self) {
        SHELF.forget_everything();
        copies::clear();
        crate::browser::open_files::clear();
        self.reread();
    }

    pub fn status(self) -> AnyView {
        view! {
            <p class="problem" role="status">
                {move || self.problem.get().map(|problem| problem.to_string())}
            </p>
        }
        .into_any()
    }
}
