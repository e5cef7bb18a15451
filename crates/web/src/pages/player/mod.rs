//! Individual Stats: `/player` and `/player/ID`.

mod card;
pub mod career;
pub mod lists;
mod record;

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::card::PoolCard;
use uschess::career::{Scope, Wanted};
use uschess::proxy::Lane;
use uschess::stats::Stats;
use uschess::{Member, MemberId};

use crate::address::Address;
use crate::browser;
use crate::components::{
    Card, Choice, Later, Notice, PageHead, PlayerPicker, Tone, floating, loaded,
};
use crate::form::{Form, POOLS, Problems, options};
use crate::link::use_link;
use crate::memory::{Person, use_memory};
use crate::net::{RatingsLoader, use_proxy};
use crate::task::{Load, Loader};
use career::Career;

const PERIODS: [(&str, &str, Option<u32>); 5] = [
    ("", "All time", None),
    ("3", "Last 3 months", Some(3)),
    ("12", "Last 12 months", Some(12)),
    ("36", "Last 3 years", Some(36)),
    ("60", "Last 5 years", Some(60)),
];

pub fn address(id: MemberId, pool: Pool) -> Address {
    Address::parse("player").join(id).with_pool(pool)
}

/// A search that opens the chosen member's page.
pub fn search() -> AnyView {
    let link = use_link();
    view! { <PlayerPicker in_address=true pick=move |member: Member| link.go(address(member.id, Pool::Regular)) /> }.into_any()
}

pub fn find(problem: Option<String>) -> AnyView {
    view! {
        <PageHead title="Individual Stats" lead="Find a US Chess member to see their ratings and record." />
        {problem.map(|problem| view! { <Notice tone=Tone::Warning>{problem}</Notice> })}
        <div class="card">{search()}</div>
    }
    .into_any()
}

pub fn page(id: &str) -> AnyView {
    let id: MemberId = match id.parse() {
        Ok(id) => id,
        Err(why) => return find(Some(format!("The link has “{id}” as the ID. {why}"))),
    };
    let proxy = use_proxy();
    let member = Loader::new(move || proxy.member(id, Lane::First));
    let waiting = move || {
        (!matches!(*member.state.read(), Load::Ready(_))).then(|| {
            view! { <PageHead title="Individual Stats" lead=format!("US Chess member {id}") /> }
        })
    };
    let failed = move || {
        matches!(*member.state.read(), Load::Failed(_))
            .then(|| view! { <div class="card">{search()}</div> })
    };
    view! { {waiting} {loaded(member, "Looking up this player", profile)} {failed} }.into_any()
}

/// The pool and period in the address, and the fields that change them.
pub fn scope() -> (Memo<Scope>, AnyView) {
    let link = use_link();
    let reading = Memo::new(move |_| {
        let address = link.address();
        let mut form = Form::new(&address);
        let (pool, months) = (
            form.choice("pool", &POOLS).unwrap_or_default(),
            form.choice("months", &PERIODS).flatten(),
        );
        (Scope::new(pool, months, browser::today()), form.problems)
    });
    Problems::provide(move || reading.read().1.clone());
    let fields = view! {
        <div class="fields filters">
            <Choice label="Rating" param="pool" options=options(&POOLS) />
            <Choice label="Period" param="months" options=options(&PERIODS) />
        </div>
    };
    (Memo::new(move |_| reading.read().0), fields.into_any())
}

fn profile(member: Member) -> AnyView {
    let link = use_link();
    let (scope, fields) = scope();
    let (id, title) = (member.id, member.name.clone());
    let about = [
        Some(format!("US Chess ID {id}")),
        member.state.clone(),
        member.fide_id.map(|id| format!("FIDE ID {id}")),
    ];
    let lead = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let (memory, person) = (use_memory(), StoredValue::new(Person::from(&member)));
    memory.change(|saved| saved.visit(person.get_value()));
    // Only a change that was asked for is worth a message.
    memory.problem.set(None);
    let is_me = move || memory.saved.read().me.as_ref().is_some_and(|me| me.id == id.to_string());
    let claim = move |_| {
        let me = (!is_me()).then(|| person.get_value());
        memory.change(|saved| saved.me = me);
    };
    let career = Career::load(member);
    let ratings = RatingsLoader::new(Memo::new(move |_| {
        let (games, scope) = (career.games.list.read(), scope.get());
        Wanted::of(games.items.iter().filter(|game| career.games_are_in() && scope.holds(game)))
    }));
    let played = career.played(ratings, scope);
    let stats = Memo::new(move |_| Stats::of(&played.read()));
    let cards = Memo::new(move |_| Pool::ALL.map(|pool| career.card(pool)));
    let chosen: Memo<PoolCard> =
        Memo::new(move |_| cards.read()[scope.get().pool as usize].clone());
    let settled = Memo::new(move |_| career.knows_live(scope.get().pool));
    let has_games = Memo::new(move |_| !played.read().is_empty());
    let compare = move |other: Member| {
        link.go(super::compare::address(&[id, other.id], scope.get_untracked().pool))
    };
    view! {
        <div class="row spread"><PageHead title lead />{fields}</div>
        <div class="columns">
            <section class="card answer">{move || card::lead(&career.member.read_value(), &chosen.read(), settled.get())}
                <div class="row no-print">
                    <button aria-pressed=move || is_me().to_string() aria-label="This is me" on:click=claim>{move || if is_me() { "✓ This is me" } else { "This is me" }}</button>
                    <span class="hint">"Fills in other pages, on this device only."</span>
                </div>
                {memory.status()}
            </section>
            <Later><Card title="All six ratings">{move || card::all_pools(&career.member.read_value(), &*cards.read(), scope.get().pool, settled.get())}</Card></Later>
        </div>
        {floating(career.status(""))}
        <Later><Card title="Rating by event"><div class="stack reserved">{move || lists::chart(career, &chosen.read(), scope.get())}</div></Card></Later>
        <div class="columns">
            <Later><Card title="Results">{move || record::results(career, &stats.read(), scope.get())}</Card></Later>
            {move || has_games.get().then(|| view! {
                <Later><Card title="Strength of opposition">{move || record::opposition(&stats.read())}{ratings.status()}</Card></Later>
            })}
        </div>
        {move || has_games.get().then(|| view! { <Later>{record::highlights(stats, scope)}</Later> })}
        <Later>{record::norms(id, Signal::derive(move || cards.read()[Pool::Regular as usize].peak))}</Later>
        <Later>{lists::events(career, scope)}</Later>
        {move || has_games.get().then(|| view! {
            <Later><Card title="Games">{lists::games("Games", move || played.get(), scope)}</Card></Later>
        })}
        <Later><Card title="Compare with another player"><PlayerPicker label="Second player’s name or ID" action="Compare" pick=compare /></Card></Later>
    }
    .into_any()
}
