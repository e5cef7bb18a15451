//! Individual Stats: `/player` and `/player/ID`.

mod card;

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::card::PoolCard;
use uschess::proxy::Lane;
use uschess::{Member, MemberId};

use crate::address::Address;
use crate::browser;
use crate::components::{Card, Notice, PageHead, PlayerPicker, Tone, loaded};
use crate::link::use_link;
use crate::net::use_proxy;
use crate::task::{Load, Loader};

pub fn address(id: MemberId, pool: Pool) -> Address {
    Address::parse("player")
        .join(id)
        .with_some("pool", (pool != Pool::Regular).then(|| pool.code()))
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

fn profile(member: Member) -> AnyView {
    let (link, proxy) = (use_link(), use_proxy());
    let pool = Pool::from_code(&link.peek("pool")).unwrap_or_default();
    let (title, lead) = (member.name.clone(), format!("US Chess ID {}", member.id));
    let member = StoredValue::new(member);
    let sections = Loader::new(move || async move {
        proxy.recent_sections(&member.get_value(), &Pool::ALL, Lane::First).await
    });
    let cards = move || {
        let (list, settled) = match sections.state.get() {
            Load::Ready(list) => (list.items, true),
            _ => (Vec::new(), false),
        };
        let member = member.get_value();
        let cards = Pool::ALL.map(|pool| PoolCard::new(&member, &list, pool, browser::today()));
        let all = card::all_pools(&member, &cards, pool, settled);
        view! {
            <section class="card answer">{card::lead(&member, &cards[pool as usize], settled)}</section>
            <Card title="All six ratings">{all}</Card>
        }
    };
    view! {
        <PageHead title lead />
        <div class="columns">{cards}</div>
        {loaded(sections, "Loading events", |_| ().into_any())}
    }
    .into_any()
}
