//! Individual Stats: `/player` and `/player/ID`.

mod card;
mod highlights;
mod lists;
mod me;
mod norms;
mod profile;
mod record;

use leptos::prelude::*;
use links::Page;
use links::player::Subject;
use uschess::MemberId;

use crate::components::{Notice, PageHead, Tone, loaded, page_head};
use crate::link::use_link;
use crate::shared::career::look_up;
use crate::shared::picker::player_search;

pub fn page() -> AnyView {
    match Subject::of(&use_link().now()) {
        Subject::Nobody => find(None),
        Subject::Unreadable(problem) => find(Some(problem)),
        Subject::Member(id) => member(id),
    }
}

fn find(problem: Option<String>) -> AnyView {
    view! {
        {page_head(Page::Player, false)}
        {problem.map(|problem| view! { <Notice tone=Tone::Warning>{problem}</Notice> })}
        {player_search()}
    }
    .into_any()
}

fn member(id: MemberId) -> AnyView {
    let member = look_up(id);
    let head_without_a_name = move || {
        let (title, lead) = (Page::Player.info().title, format!("US Chess member {id}"));
        member.whole().is_none().then(|| view! { <PageHead title lead /> })
    };
    view! {
        {head_without_a_name}
        {loaded(member, profile::profile)}
        {move || member.state().error().is_some().then(|| untrack(player_search))}
    }
    .into_any()
}
