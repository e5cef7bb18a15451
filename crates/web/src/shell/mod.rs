//! What surrounds every page. The HTML arrives with the navigation, a heading and the page's notes;
//! the app draws inside `#page`, and keeps the rest in step with the address.

mod document;
mod notices;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use links::Page;
use wasm_bindgen::JsCast;

use crate::components::{Later, Toast, lazy, page_head};
use crate::link::{Forms, Link, Typing, in_address_bar};
use crate::load::{Activity, Loads, busy_while};
use crate::net::Delay;
use crate::shared::paste::Doubts;
use crate::{browser, pages};

/// Runs the app. The HTML's own heading stays until the first page can be drawn.
pub fn start() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        // If this fails, the page tries once more and then says so.
        drop(pages::part_for(Page::at(&in_address_bar())).await);
        // Linking the modules has had this task.
        TimeoutFuture::new(0).await;
        let Some(place) = leptos::prelude::document().get_element_by_id("page") else { return };
        place.set_inner_html("");
        leptos::mount::mount_to(place.unchecked_into(), app).forget();
    });
}

fn app() -> impl IntoView {
    let (link, activity, loads) = (Link::provide(), Activity::provide(), Loads::provide());
    let (forms, delay, toast) = (Forms::provide(), Delay::provide(), Toast::provide());
    let doubts = Doubts::provide();
    Typing::provide();
    busy_while(move || forms.is_held());
    document::follow(link, activity);

    let page = move || {
        if link.visits.get() > 0 {
            browser::focus("main");
        }
        let is_first = link.visits.get_untracked() == 0;
        untrack(|| vec![draw(link.page(), is_first), document::surround(link)])
    };
    view! {
        {notices::demo()}
        {notices::saved_copy(loads)}
        {page}
        {doubts.view()}
        <div class="toast" role="status">
            {notices::delay(delay)}
            {toast.view()}
        </div>
    }
}

/// The page, or its heading while its part is on the way. The first page has a task of its own,
/// since starting the app has already taken much of one.
fn draw(page: Page, is_first: bool) -> AnyView {
    let is_drawn = RwSignal::new(false);
    let draw = move |draw: pages::Draw| {
        is_drawn.set(true);
        draw()
    };
    let content = move || lazy(move || pages::part_for(page), draw);
    let content =
        if is_first { view! { <Later>{content()}</Later> }.into_any() } else { content() };
    let heading = move || (!is_drawn.get()).then(|| page_head(page, false)).into_any();
    vec![heading.into_any(), content].into_any()
}
