//! Find Tournaments: `/events`.

mod past;
mod search_form;
mod upcoming;

use leptos::prelude::*;
use links::events::{PAGE, VIEW, View};
use links::{Key, Page};

use crate::components::{Tabs, page_head, use_tab};

const OF_ONE_TAB: &[Key] = &[PAGE.key()];

pub fn page() -> AnyView {
    let open = use_tab(VIEW);
    let tab = move || match open.get() {
        View::Upcoming => untrack(upcoming::search),
        View::Past => untrack(past::search),
        View::Player => untrack(past::of_player),
    };
    view! {
        {page_head(Page::Events, true)}
        <Tabs of=VIEW clears=OF_ONE_TAB />
        {tab}
    }
    .into_any()
}
