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

#[cfg(not(target_family = "wasm"))]
pub use pages::exercise::exercise_link;

/// Runs the app. The splash stays until the first page can be drawn.
pub fn start() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        // If this fails, the shell tries once more and then says so.
        drop(pages::Part::load(&link::in_address_bar()).await);
        if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
            splash.remove();
        }
        leptos::mount::mount_to_body(shell::app);
    });
}
