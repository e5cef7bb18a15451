//! The fields for the player's own rating.

use leptos::prelude::*;
use links::calculator::own::{self, Own};

use crate::components::{Field, TickBox, Typed};
use crate::link::use_link;

pub fn use_is_unrated() -> Memo<bool> {
    let link = use_link();
    Memo::new(move |_| link.read(own::is_unrated))
}

pub fn rating_field(own: Own, of: impl Into<Typed>, hint: &'static str) -> AnyView {
    let link = use_link();
    let set = move |text: String| link.edit(|address| own.type_rating(address, &text));
    view! { <Field of label="Your rating" hint set /> }.into_any()
}

pub fn unrated_box(own: Own, label: &'static str, is_ticked: Memo<bool>) -> AnyView {
    let link = use_link();
    let set = move |is_unrated: bool| link.edit(|address| own.set_unrated(address, is_unrated));
    view! { <TickBox label is_ticked set /> }.into_any()
}

/// Whose rating it is, when it was looked up. `describe` words that from the address.
pub fn source_line(
    own: Own,
    describe: impl Fn(&links::Address) -> Option<String> + Copy + Send + 'static,
) -> AnyView {
    let link = use_link();
    let caution = move || link.read(|address| own.caution(address)).map(|text| format!(" {text}"));
    view! { <p class="hint">{move || link.read(describe)} {caution}</p> }.into_any()
}
