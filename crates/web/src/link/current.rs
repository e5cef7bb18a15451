//! The current address, which pages read and forms write.

use leptos::ev;
use leptos::prelude::*;
use links::calculator::unfinished::Unfinished;
use links::{Address, Form, Key, Lens, Page, Setting, Step};
use wasm_bindgen::JsCast;

use super::{history, scroll};
use crate::browser;

#[derive(Clone, Copy)]
pub struct Link {
    address: RwSignal<Address>,
    /// Counts navigations. The page is rebuilt when it changes, and not when a form is edited.
    pub visits: RwSignal<u32>,
    unfinished: StoredValue<Unfinished>,
    /// The visit whose page lasts through Back and Forward between its own steps.
    lasting_visit: StoredValue<Option<u32>>,
}

pub fn use_link() -> Link {
    expect_context()
}

impl Link {
    /// Starts following the address bar and the site's own links.
    pub fn provide() -> Self {
        let entry = history::enter();
        let link = Self {
            address: RwSignal::new(entry.address),
            visits: RwSignal::new(0),
            unfinished: StoredValue::default(),
            lasting_visit: StoredValue::default(),
        };
        provide_context(link);
        scroll::yield_to_visitor();
        if entry.scroll > 0.0 {
            scroll::restore(entry.scroll);
        }
        window_event_listener_untyped("pagehide", |_| history::unload());
        window_event_listener_untyped("popstate", move |_| {
            history::leave();
            let entry = history::enter();
            if link.lasts_through(&entry.address) {
                link.address.set(entry.address);
                scroll::restore(entry.scroll);
            } else {
                link.arrive(entry.address, entry.scroll);
            }
        });
        window_event_listener(ev::click, move |click| {
            if let Some(address) = own_link(&click) {
                click.prevent_default();
                link.unfinished.write_value().note(link.now());
                let resumed = link.unfinished.read_value().resume(address);
                link.go(Lens::carried(&link.now(), resumed));
            }
        });
        link
    }

    /// What `read` makes of the address. The caller runs again when the address changes.
    pub fn read<T>(self, read: impl FnOnce(&Address) -> T) -> T {
        read(&self.address.read())
    }

    pub(super) fn address(self) -> Signal<Address> {
        self.address.into()
    }

    /// The address at this moment, without subscribing.
    pub fn now(self) -> Address {
        self.address.get_untracked()
    }

    pub fn page(self) -> Page {
        Page::at(&self.address.read_untracked())
    }

    /// A parameter as it was typed.
    pub fn get(self, key: impl Into<Key>) -> String {
        self.address.read().get(key.into()).to_owned()
    }

    /// Like [`get`](Self::get), without subscribing.
    pub fn peek(self, key: impl Into<Key>) -> String {
        self.address.read_untracked().get(key.into()).to_owned()
    }

    /// A parameter as it was typed, as a signal that fires only when that parameter changes.
    pub fn watch(self, key: impl Into<Key>) -> Memo<String> {
        self.watch_key(key.into())
    }

    fn watch_key(self, key: Key) -> Memo<String> {
        Memo::new(move |_| self.get(key))
    }

    /// A setting that only arranges the page, such as its tab. A wrong one gives the default; one
    /// that changes a figure belongs in a form, which reports that.
    pub fn value<T: Clone>(self, setting: Setting<T>) -> T {
        self.read(|address| Form::new(address).value(setting))
    }

    /// Whether any of `keys` has a value, without subscribing.
    pub fn has_any(self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.address.read_untracked().has(*key))
    }

    pub fn set(self, key: impl Into<Key>, value: &str) {
        self.address.write().set(key.into(), value);
        self.save();
    }

    /// Changes the address in place, adding no history entry.
    pub fn edit(self, change: impl FnOnce(&mut Address)) {
        change(&mut self.address.write());
        self.save();
    }

    fn save(self) {
        history::replace(self.address.read_untracked().to_string());
    }

    /// Opens `address` as a new history entry.
    pub fn go(self, address: Address) {
        let href = address.to_string();
        if history::push(&href) {
            self.arrive(address, 0.0);
        } else {
            drop(window().location().set_href(&href));
        }
    }

    /// For a page that follows every parameter as it changes, and has much to lose by being rebuilt.
    pub fn keep_page_between_steps(self) {
        self.lasting_visit.set_value(Some(self.visits.get_untracked()));
    }

    fn lasts_through(self, next: &Address) -> bool {
        let now = self.address.read_untracked();
        self.lasting_visit.get_value() == Some(self.visits.get_untracked())
            && Page::at(next) == Page::at(&now)
            && next.subjects() == now.subjects()
    }

    /// Goes to another part of this page as a new history entry, and scrolls to the tabs.
    pub fn step(self, step: &Step) {
        let mut address = self.now();
        step.apply(&mut address);
        let is_pushed = address != self.now() && history::push(&address.to_string());
        self.address.set(address);
        if !is_pushed {
            self.save();
        }
        browser::show_tabs();
    }

    fn arrive(self, address: Address, scroll: f64) {
        self.unfinished.write_value().note(self.now());
        // The old page goes first, so that it never reacts to the new page's parameters.
        *self.visits.write() += 1;
        *self.address.write() = address;
        scroll::restore(scroll);
    }
}

/// The address behind a plain click on a link into this site.
fn own_link(click: &ev::MouseEvent) -> Option<Address> {
    if !browser::is_plain(click) || click.default_prevented() {
        return None;
    }
    let anchor = click.target()?.dyn_into::<web_sys::Element>().ok()?.closest("a[href]").ok()??;
    if anchor.has_attribute("download") || anchor.has_attribute("target") {
        return None;
    }
    let base = browser::base();
    let url = web_sys::Url::new_with_base(&anchor.get_attribute("href")?, &base).ok()?;
    url.href().strip_prefix(&base).map(Address::parse)
}
