//! Individual Stats: `/player` and `/player/ID`.
//!
//! Only the rating, the chart and the Events tab come with the page. The rest are parts of their own.

mod details;
mod events;
mod following;
mod headline;
mod highlights;
mod meetings;
mod notes;
mod prepare;
mod profile;
mod record;
mod tables;
mod titles;

use leptos::prelude::*;
use links::Page;
use links::player::Subject;
use uschess::MemberId;

use crate::components::{Later, Notice, PageHead, Tone, floating, page_head, status};
use crate::link::use_link;
use crate::shared::career::{look_up, once_found};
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
    let head = Memo::new(move |_| match member.so_far() {
        Some(kept) => {
            let state =
                kept.member.state.as_ref().map(|state| format!("{state} · ")).unwrap_or_default();
            [kept.member.name.clone(), format!("{state}US Chess ID {id}")]
        }
        None => [Page::Player.info().title.to_owned(), format!("US Chess ID {id}")],
    });
    let head = move || {
        let [title, lead] = head.get();
        view! { <PageHead title lead share=true /> }
    };
    let is_sought = Memo::new(move |_| member.so_far().is_none());
    let is_lost = Memo::new(move |_| member.so_far().is_none() && member.state().error().is_some());
    view! {
        {head}
        <Later>{move || is_sought.get().then(|| floating(status([member.progress])))}</Later>
        <Later>{once_found(member, profile::profile)}</Later>
        {move || is_lost.get().then(|| untrack(player_search))}
    }
    .into_any()
}
