//! Picking the two players.

use careers::KeptMember;
use leptos::prelude::*;
use links::Lens;
use links::compare::{Chosen, Side};
use uschess::Member;

use crate::components::Fold;
use crate::link::use_link;
use crate::load::Query;
use crate::net::kept;
use crate::shared::picker::PlayerPicker;

pub type Members = [Option<Query<KeptMember>>; 2];

pub fn view(members: Members, lens: Memo<Lens>) -> AnyView {
    let slots = Side::BOTH.map(|side| slot(side, *side.of(&members), lens));
    view! { <div class="columns">{Vec::from(slots)}</div> }.into_any()
}

fn picker(side: Side, lens: Memo<Lens>) -> AnyView {
    let link = use_link();
    let label = match side {
        Side::First => "First player’s name or ID",
        Side::Second => "Second player’s name or ID",
    };
    let pick = move |member: Member| {
        let address = Chosen::of(&link.now()).address_with(side, member.id);
        kept::keep_found(member);
        link.go(lens.get_untracked().on(address));
    };
    view! { <PlayerPicker label pick /> }.into_any()
}

/// One side's player, or the search for one.
fn slot(side: Side, member: Option<Query<KeptMember>>, lens: Memo<Lens>) -> AnyView {
    let Some(member) = member else {
        return view! { <div class="card">{picker(side, lens)}</div> }.into_any();
    };
    let name = move || {
        let Member { id, name, state, .. } = member.so_far()?.member.clone();
        Some(view! {
            <h2>
                <a class="plain-link" href=lens.get().player(id).to_string()>
                    {name}
                </a>
                " "
                <span class="hint">{state}</span>
            </h2>
        })
    };
    let is_lost = Signal::derive(move || member.state().error().is_some());
    view! {
        <div class="card">
            {name} <Fold title="Change player" open=is_lost>
                {picker(side, lens)}
            </Fold>
        </div>
    }
    .into_any()
}
