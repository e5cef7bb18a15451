//! Small services of the browser.

pub mod clipboard;
pub mod files;
pub mod open_files;
pub mod persistence;
pub mod share;

use leptos::prelude::*;
use ratings::Date;
use wasm_bindgen::JsCast;

/// The visitor's own calendar day.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date())
        .unwrap_or_default()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn print() {
    drop(window().print());
}

/// Loses nothing but uploaded files, since the address holds the page's state.
pub fn reload() {
    drop(window().location().reload());
}

pub fn set_title(title: &str) {
    document().set_title(&links::window_title(title));
}

/// Moves the keyboard's focus to the element with this ID, if there is one.
pub fn focus(id: &str) {
    give_focus(document().get_element_by_id(id), id == "main");
}

/// The same, without scrolling.
pub fn focus_in_place(id: &str) {
    give_focus(document().get_element_by_id(id), true);
}

fn give_focus(element: Option<web_sys::Element>, stays_in_place: bool) {
    if let Some(element) = element.and_then(|e| e.dyn_into::<web_sys::HtmlElement>().ok()) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(stays_in_place);
        drop(element.focus_with_options(&options));
    }
}

/// Scrolls the page's tabs to the top of the screen, and gives them the keyboard's focus.
pub fn show_tabs() {
    give_focus(scroll_to(".tabs"), true);
}

/// Scrolls the first element that `selector` finds to the top of the screen.
pub fn scroll_to(selector: &str) -> Option<web_sys::Element> {
    document().query_selector(selector).ok()?.inspect(web_sys::Element::scroll_into_view)
}

/// An element ID that nothing else has.
pub fn fresh_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("id{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Saves `text` as a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    let save = || {
        let url = web_sys::Url::create_object_url_with_blob(&blob(media_type, text)?)?;
        let anchor: web_sys::HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        set_timeout(
            move || drop(web_sys::Url::revoke_object_url(&url)),
            std::time::Duration::from_mins(1),
        );
        Ok::<_, wasm_bindgen::JsValue>(())
    };
    if save().is_err() {
        drop(window().alert_with_message("This browser would not save the file."));
    }
}

pub fn blob(media_type: &str, text: &str) -> Result<web_sys::Blob, wasm_bindgen::JsValue> {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    web_sys::Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)
}

pub fn chosen_files(list: Option<web_sys::FileList>) -> impl Iterator<Item = web_sys::File> {
    (0..).map_while(move |index| list.as_ref()?.get(index))
}

/// The absolute address that `<base href>` names.
pub fn base() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// Whether a click on a link asks to follow it in this tab.
pub fn is_plain(click: &web_sys::MouseEvent) -> bool {
    let modified = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    !modified && click.button() == 0
}

/// Moves the keyboard's focus to the first element that `selector` finds, if there is one.
pub fn focus_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        drop(element.unchecked_into::<web_sys::HtmlElement>().focus());
    }
}
