//! The browser's history, written at a pace that it keeps.
//!
//! Each entry has a number as its state. When an entry is left, its scroll position and any edit
//! that was still waiting for its turn go in the tab's session storage under that number.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use links::{Address, Pace};
use wasm_bindgen::JsValue;

use crate::browser;

/// The wait after the browser has refused a write.
const REFUSED_MS: f64 = 1000.0;
/// Holds the number of the entry that the last document was on.
const UNLOADED: &str = "chess-stats-unloaded";

#[derive(Default)]
struct Current {
    number: f64,
    pace: Pace,
    /// The address that the entry should have, until it does.
    unsaved: Option<String>,
    /// The address that was last written to the entry.
    written: Option<String>,
    /// Dropping it calls it off.
    next_try: Option<Timeout>,
}

thread_local! {
    static CURRENT: RefCell<Current> = RefCell::default();
}

/// A history entry, as it was left.
pub struct Entry {
    pub address: Address,
    pub scroll: f64,
}

pub fn in_address_bar() -> Address {
    let href = window().location().href().unwrap_or_default();
    Address::parse(href.strip_prefix(&browser::base()).unwrap_or_default())
}

fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

fn fresh_number() -> f64 {
    (js_sys::Math::random() * 1e15).floor()
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok().flatten()
}

fn storage_key(number: f64) -> String {
    format!("chess-stats-entry-{}", number as u64)
}

/// Takes up the entry that the browser is on.
pub fn enter() -> Entry {
    let history = window().history().ok();
    let known = history.as_ref().and_then(|history| history.state().ok()?.as_f64());
    let number = known.or(number_before_reload()).unwrap_or_else(fresh_number);
    CURRENT.with_borrow_mut(|current| {
        *current = Current { number, pace: current.pace, ..Current::default() };
    });
    if let Some(history) = history {
        // The app scrolls, as the page is not there yet when the browser would.
        drop(history.set_scroll_restoration(web_sys::ScrollRestoration::Manual));
        if known.is_none() {
            CURRENT.with_borrow_mut(|current| current.pace.count(now_ms()));
            drop(history.replace_state(&number.into(), ""));
        }
    }

    let left = take_stored(&storage_key(number)).unwrap_or_default();
    let (scroll, unsaved) = left.split_once(' ').unwrap_or_default();
    let scroll = scroll.parse::<u32>().map_or(0.0, f64::from);
    if unsaved.is_empty() {
        return Entry { address: in_address_bar(), scroll };
    }
    replace(unsaved.to_owned());
    Entry { address: Address::parse(unsaved), scroll }
}

/// Chrome drops an entry's state when its address is written while a reload is on its way.
fn number_before_reload() -> Option<f64> {
    let number = take_stored(UNLOADED)?;
    let navigation = window().performance()?.get_entries_by_type("navigation").get(0);
    let is_a_reload = js_sys::Reflect::get(&navigation, &"type".into()).ok()? == "reload";
    number.parse::<u64>().ok().filter(|_| is_a_reload).map(|number| number as f64)
}

fn take_stored(key: &str) -> Option<String> {
    let storage = storage()?;
    let stored = storage.get_item(key).ok()?;
    drop(storage.remove_item(key));
    stored
}

/// Notes how the entry was left.
pub fn leave() {
    CURRENT.with_borrow(|current| current.note(current.unsaved.as_deref()));
}

/// The same, as the document goes. A reload asks for the address that the entry had when it began,
/// so what has been written since is noted too.
pub fn unload() {
    CURRENT.with_borrow(|current| {
        current.note(current.unsaved.as_deref().or(current.written.as_deref()));
        if let Some(storage) = storage() {
            drop(storage.set_item(UNLOADED, &(current.number as u64).to_string()));
        }
    });
}

/// Gives the entry another address, as soon as the pace allows.
pub fn replace(href: String) {
    CURRENT.with_borrow_mut(|current| current.unsaved = Some(href));
    save();
}

fn save() {
    CURRENT.with_borrow_mut(|current| {
        let wait = current.pace.wait(now_ms()).or_else(|| current.write().err());
        current.next_try = wait.map(|wait| Timeout::new(wait.ceil() as u32, save));
    });
}

impl Current {
    fn note(&self, address: Option<&str>) {
        let scroll = window().scroll_y().unwrap_or(0.0) as u32;
        let note = format!("{scroll} {}", address.unwrap_or_default());
        if let Some(storage) = storage() {
            drop(storage.set_item(&storage_key(self.number), &note));
        }
    }

    /// The error is how long to wait.
    fn write(&mut self) -> Result<(), f64> {
        let Some(href) = &self.unsaved else { return Ok(()) };
        self.pace.count(now_ms());
        let history = window().history().map_err(|_| REFUSED_MS)?;
        let state = JsValue::from(self.number);
        history.replace_state_with_url(&state, "", Some(href)).map_err(|_| REFUSED_MS)?;
        self.written = self.unsaved.take();
        Ok(())
    }
}

/// Adds an entry. False when the browser refuses.
pub fn push(href: &str) -> bool {
    leave();
    let number = fresh_number();
    let pushed = window()
        .history()
        .and_then(|history| history.push_state_with_url(&number.into(), "", Some(href)));
    CURRENT.with_borrow_mut(|current| {
        *current = Current { number, pace: current.pace, ..Current::default() };
        current.pace.count(now_ms());
    });
    pushed.is_ok()
}
