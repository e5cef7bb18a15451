//! Whether a field is being typed in, so that half a value is not marked wrong and nothing moves.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Typing is over after a pause of this long.
const PAUSE_MS: u32 = 2000;
/// Or this long after the field is left, which lets the tap that left it land first.
const LEAVING_MS: u32 = 300;
const TEXT_FIELDS: &str = "input[type=text], input[type=date], textarea";

#[derive(Clone, Copy)]
pub struct Typing {
    is_going_on: RwSignal<bool>,
    /// Dropping it calls it off.
    end: StoredValue<Option<Timeout>, LocalStorage>,
}

pub fn use_typing() -> Typing {
    expect_context()
}

fn is_typed(key: &ev::KeyboardEvent) -> bool {
    let target = key.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    let is_in_field = target.is_some_and(|target| target.matches(TEXT_FIELDS) == Ok(true));
    let is_command = key.ctrl_key() || key.meta_key() || key.key() == "Tab";
    is_in_field && !is_command
}

impl Typing {
    pub fn provide() {
        let typing = Self { is_going_on: RwSignal::new(false), end: StoredValue::new_local(None) };
        provide_context(typing);
        window_event_listener(ev::keydown, move |key| {
            if is_typed(&key) {
                typing.set(true);
                typing.end_in(PAUSE_MS);
            }
        });
        window_event_listener_untyped("focusout", move |_| typing.end_in(LEAVING_MS));
        // These give a whole value.
        for name in ["paste", "submit", "popstate"] {
            window_event_listener_untyped(name, move |_| typing.set(false));
        }
    }

    pub fn is_going_on(self) -> bool {
        self.is_going_on.get()
    }

    fn set(self, is_going_on: bool) {
        if self.is_going_on.get_untracked() != is_going_on {
            self.is_going_on.set(is_going_on);
        }
    }

    fn end_in(self, milliseconds: u32) {
        self.end.set_value(Some(Timeout::new(milliseconds, move || self.set(false))));
    }
}
