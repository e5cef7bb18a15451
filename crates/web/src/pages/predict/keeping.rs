//! Saves the open event as it is edited, and follows what other tabs do to it.

use leptos::prelude::*;
use links::{Address, Page, predict};
use saved::{Keeper, Kept, Problem};

use crate::browser::{self, persistence};
use crate::components::{Toast, use_toast};
use crate::link::{Link, use_link};
use crate::memory::{SHELF, on_outside_change};

const TWO_VERSIONS: &str = "Another tab had changed this event, so both versions are saved.";

#[derive(Clone, Copy)]
pub struct Keeping {
    link: Link,
    toast: Toast,
    keeper: StoredValue<Keeper>,
    pub is_kept: RwSignal<bool>,
    problem: RwSignal<Option<Problem>>,
    /// The link that was opened, where the saved event is shown in its place.
    older: RwSignal<Option<Address>>,
}

impl Keeping {
    /// Puts the saved event in the address, if the address names one.
    pub fn start() -> Self {
        let link = use_link();
        let opened = Keeper::open(SHELF, &link.now(), browser::today());
        let keeping = Self {
            link,
            toast: use_toast(),
            is_kept: RwSignal::new(opened.keeper.is_kept()),
            keeper: StoredValue::new(opened.keeper),
            problem: RwSignal::new(None),
            older: RwSignal::new(opened.older),
        };
        keeping.show(opened.address);
        let visit = link.visits.get_untracked();
        Effect::new(move |_| {
            link.read(|_| ());
            // The next page's address is not this event's.
            if link.visits.get_untracked() == visit {
                keeping.write(false);
            }
        });
        on_outside_change(move || keeping.catch_up());
        keeping
    }

    fn show(self, address: Address) {
        if !self.link.now().is_like(&address) {
            self.link.edit(|own| *own = address);
        }
    }

    fn write(self, even_if_unedited: bool) {
        let (mut address, today, now) = (self.link.now(), browser::today(), browser::now());
        let mut keeper = self.keeper.get_value();
        let kept = match even_if_unedited {
            true => keeper.keep(SHELF, &mut address, today, now),
            false => keeper.save(SHELF, &mut address, today, now),
        };
        self.is_kept.set(keeper.is_kept());
        self.keeper.set_value(keeper);
        self.show(address);
        match kept {
            Ok(Kept::Unchanged) => return,
            Ok(Kept::AsNew) => persistence::request(),
            Ok(Kept::AsCopy) => self.toast.say(TWO_VERSIONS),
            Ok(Kept::Updated) | Err(_) => {}
        }
        self.problem.set(kept.err());
    }

    fn catch_up(self) {
        let news = self.keeper.write_value().news(SHELF, &self.link.now(), browser::today());
        if let Some(address) = news {
            self.show(address);
        }
    }

    /// Makes a change that is no reason to keep somebody else's event.
    pub fn quietly(self, change: impl FnOnce(&mut Address)) {
        let before = self.link.now();
        self.link.edit(change);
        self.keeper.write_value().overlook(&before, &self.link.now());
    }

    pub fn notices(self) -> AnyView {
        let is_blank =
            move || self.link.read(|address| predict::content(address) == Page::Predict.address());
        // It follows `is_kept`, which is set once an edit has been dealt with, and not the edit itself.
        let offers_to_keep = Memo::new(move |_| !self.is_kept.get() && !untrack(is_blank));
        let offer = move || {
            let text = self
                .problem
                .get()
                .map_or("Not saved on this device.".to_owned(), |why| why.to_string());
            view! {
                <div class="keep no-print">
                    <p role="status">{text}</p>
                    <button type="button" class="quiet" on:click=move |_| self.write(true)>
                        "Keep it"
                    </button>
                </div>
            }
        };
        let older = move |address: Address| {
            view! {
                <div class="keep no-print">
                    <p>
                        "This is your saved event as it is now. "
                        <a href=address.to_string()>"See the link’s version"</a>
                    </p>
                    <button type="button" class="quiet" on:click=move |_| self.older.set(None)>
                        "Hide"
                    </button>
                </div>
            }
        };
        view! {
            {move || offers_to_keep.get().then(offer)}
            {move || self.older.get().map(older)}
        }
        .into_any()
    }
}
