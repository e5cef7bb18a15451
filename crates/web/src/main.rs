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

fn main() {
    console_error_panic_hook::set_once();
    if let Some(splash) = leptos::prelude::document().get_element_by_id("splash") {
        splash.remove();
    }
    leptos::mount::mount_to_body(shell::App);
}
