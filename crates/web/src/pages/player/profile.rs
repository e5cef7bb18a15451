//! A member's page, once they have been found.

use std::sync::Arc;

use leptos::prelude::*;
use uschess::career::{Scope, Wanted};
use uschess::stats::Stats;
use uschess::{Member, MemberId};

use super::{card, highlights, lists, me, norms, record};
use crate::components::{Card, Later, PageHead, floating, status};
use crate::link::use_link;
use crate::shared::career::{CareerLoads, RatingsAtTheTime, filters, use_scope};
use crate::shared::picker::PlayerPicker;

pub fn profile(member: Arc<Member>) -> AnyView {
    let scope = use_scope();
    let career = CareerLoads::start(member.clone(), "");
    let ratings = RatingsAtTheTime::load(Memo::new(move |_| wanted(career, scope.get())));
    let played = career.played(ratings, scope);
    let stats = Memo::new(move |_| Stats::of(&played.read()));
    let has_games = Memo::new(move |_| !played.read().is_empty());
    let id = member.id;
    view! {
        <div class="row spread">
            <PageHead title=member.name.clone() lead=identity(&member) share=true />
            {filters()}
        </div>
        <div class="columns">
            <section class="card answer">{card::lead(career, scope)} {me::claim(&member)}</section>
            <Later>{card::all_pools(career, scope)}</Later>
        </div>
        {floating(status(career.progress()))}
        <Later>{lists::chart(career, scope)}</Later>
        <div class="columns">
            <Later>{record::results(career, stats, scope)}</Later>
            {later_if(has_games, move || record::opposition(stats, ratings))}
        </div>
        {later_if(has_games, move || highlights::highlights(career, stats, scope))}
        <Later>{norms::norms(career)}</Later>
        <Later>{lists::events(career, scope)}</Later>
        {later_if(has_games, move || lists::games(played, scope))}
        <Later>{comparing(id, scope)}</Later>
    }
    .into_any()
}

/// The sections that would rate the opponents. None is asked for while games are still coming.
fn wanted(career: CareerLoads, scope: Scope) -> Vec<Wanted> {
    if !career.has_all_games() && !career.games_have_failed() {
        return Vec::new();
    }
    career.read(|career| Wanted::of(career.games.items.iter().filter(|game| scope.holds(game))))
}

fn identity(member: &Member) -> String {
    let mut parts = vec![format!("US Chess ID {}", member.id)];
    parts.extend(member.state.clone());
    parts.extend(member.fide_id.map(|id| format!("FIDE ID {id}")));
    parts.join(" · ")
}

fn later_if(is_shown: Memo<bool>, draw: impl Fn() -> AnyView + Copy + Send + 'static) -> AnyView {
    (move || is_shown.get().then(|| view! { <Later>{draw()}</Later> }).into_any()).into_any()
}

fn comparing(id: MemberId, scope: Memo<Scope>) -> AnyView {
    let link = use_link();
    let pick = move |other: Member| {
        link.go(links::compare::address(&[id, other.id], scope.get_untracked().pool));
    };
    view! {
        <Card title="Compare with another player">
            <PlayerPicker label="Second player’s name or ID" action="Compare" pick />
        </Card>
    }
    .into_any()
}
