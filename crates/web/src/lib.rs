//! The Chess Stats app. Views word and lay out what the pure crates compute.

mod address;
mod browser;
mod charts;
mod components;
mod form;
mod link;
mod memory;
mod net;
mod pages;
mod rounds;
mod shell;
mod task;
mod words;
mod worker;

/// Runs the app with every page.
pub fn start() {
    mount(|address| Some(pages::page(address)));
}

/// Runs the app with the three calculators only, which keeps their first load small. Any other
/// address reloads into the whole app.
pub fn start_calculators() {
    mount(pages::calculator);
}

fn mount(pages: shell::Pages) {
    console_error_panic_hook::set_once();
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(move || shell::app(pages));
}
