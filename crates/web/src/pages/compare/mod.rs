//! Compare Players: `/compare/ID/ID`.

mod comparison;
mod tables;
mod verdict;

use std::sync::Arc;

use leptos::prelude::*;
use links::Page;
use links::compare::{Chosen, Side};
use uschess::Member;
use uschess::career::Scope;

use crate::components::{Fold, Notice, Tone, loaded, page_head};
use crate::link::use_link;
use crate::load::Query;
use crate::shared::career::{filters, look_up, use_scope};
use crate::shared::picker::PlayerPicker;

pub fn page() -> AnyView {
    let (chosen, scope) = (Chosen::of(&use_link().now()), use_scope());
    let [first, second] = Side::BOTH.map(|side| chosen.on(side).map(look_up));
    let can_be_compared = chosen.problem.is_none();
    let comparison = move || {
        let members = [first?.whole()?, second?.whole()?];
        can_be_compared.then(|| untrack(|| comparison::comparison(members, scope)))
    };
    let problem = chosen.problem.clone();
    view! {
        <div class="row spread">{page_head(Page::Compare, true)} {filters()}</div>
        {problem.map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> })}
        <div class="columns">
            {slot(first, picker(&chosen, Side::First, scope), scope)}
            {slot(second, picker(&chosen, Side::Second, scope), scope)}
        </div>
        {comparison}
    }
    .into_any()
}

fn picker(chosen: &Chosen, side: Side, scope: Memo<Scope>) -> AnyView {
    let (link, chosen) = (use_link(), chosen.clone());
    let label = match side {
        Side::First => "First player’s name or ID",
        Side::Second => "Second player’s name or ID",
    };
    let pick = move |member: Member| {
        link.go(chosen.address_with(side, member.id, scope.get_untracked().pool));
    };
    view! { <PlayerPicker label pick /> }.into_any()
}

/// One side's player, or the search for one.
fn slot(member: Option<Query<Member>>, picker: AnyView, scope: Memo<Scope>) -> AnyView {
    let Some(member) = member else {
        return view! { <div class="card">{picker}</div> }.into_any();
    };
    view! {
        <div class="card">
            {loaded(member, move |member| name(member, scope))}
            <Fold title="Change player">{picker}</Fold>
        </div>
    }
    .into_any()
}

fn name(member: Arc<Member>, scope: Memo<Scope>) -> AnyView {
    let Member { id, name, state, .. } = Arc::unwrap_or_clone(member);
    let href = move || links::player::address(id, scope.get().pool).to_string();
    view! {
        <h2>
            <a href=href>{name}</a>
            " "
            <span class="hint">{state}</span>
        </h2>
    }
    .into_any()
}
