//! Small services of the browser.

use leptos::prelude::*;
use ratings::Date;
use wasm_bindgen::JsCast;

/// The visitor's own calendar day.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date())
        .unwrap_or_default()
}

pub fn set_title(title: &str) {
    document().set_title(&format!("{title} · Chess Stats"));
}

/// Moves the keyboard's focus to the element with this ID, if there is one.
pub fn focus(id: &str) {
    let element =
        document().get_element_by_id(id).and_then(|e| e.dyn_into::<web_sys::HtmlElement>().ok());
    if let Some(element) = element {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(id == "main");
        drop(element.focus_with_options(&options));
    }
}

/// An element ID that nothing else has.
pub fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("id{}", NEXT.fetch_add(1, Ordering::Relaxed))
}
