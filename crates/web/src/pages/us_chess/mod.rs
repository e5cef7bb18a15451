//! The US Chess estimator: `/us-chess`.

mod answer;
pub(super) mod form;
mod inputs;
mod norms;
mod notes;
mod working;

use leptos::prelude::*;
use ratings::us_chess::{Player, Rules, estimate};
use uschess::Member;
use uschess::card::PoolCard;

use crate::address::Address;
use crate::components::{Calculator, Card, Field, Keyboard, Later, NoAnswer, PageHead};
use crate::form::Problems;
use crate::link::use_link;
use crate::rounds::{self, Draft};
use crate::{browser, words};

const EXAMPLE: &str = "us-chess?rating=1300&games=W1250,W1400,D1500,W1550,1620&target=1450";

/// The estimator, filled in with a member's live rating.
pub fn address_for(member: &Member, card: &PoolCard) -> Address {
    with_member(form::with_pool(Address::parse("us-chess"), card.pool), member, card)
}

/// The estimator, filled in with an event that has been played.
pub fn address_of_event(player: &Player, rules: Rules, rows: &[Draft]) -> Address {
    let kind = form::KINDS.iter().find(|(.., kind)| *kind == rules.kind).map(|(value, ..)| value);
    let mut address = form::with_player(Address::parse("us-chess"), player)
        .with_some("event", kind)
        .with("date", rules.date)
        .with_some("online", rules.online.then_some(1))
        .with_some("match", rules.is_match.then_some(1));
    rounds::write(&mut address, rows);
    address
}

fn with_member(address: Address, member: &Member, card: &PoolCard) -> Address {
    let address = match card.player() {
        Some(player) => form::with_player(address, &player),
        None => address.with("rating", "unrated"),
    };
    let filled = address.get("rating").to_owned();
    address
        .with("#member", member.id)
        .with("#name", &member.name)
        .with("#pool", card.pool.code())
        .with("#filled", filled)
}

pub fn page() -> AnyView {
    let link = use_link();
    let reading = Memo::new(move |_| form::read(&link.address(), browser::today()));
    let problems = Problems::provide(move || reading.read().problems.clone());
    let inputs = Memo::new(move |_| reading.read().inputs.clone());
    let found = Memo::new(move |_| {
        let inputs = inputs.get()?;
        estimate(&inputs.player, &inputs.event).map(|found| (inputs, found))
    });

    let answer = move || match found.get() {
        Some((inputs, found)) => answer::answer(&inputs, &found),
        None => {
            let example = (link.get("rating") + &link.get("games")).is_empty().then_some(EXAMPLE);
            let prompt = "Enter your rating and at least one result.";
            view! { <NoAnswer wrong=!problems.read().is_empty() prompt example /> }.into_any()
        }
    };
    let ticker = Signal::derive(move || {
        found
            .read()
            .as_ref()
            .map(|(_, found)| format!("New rating {}", words::whole(found.rating)))
            .unwrap_or_default()
    });
    let part = move |view: fn(&form::Inputs, &ratings::us_chess::Estimate) -> AnyView| {
        move || found.read().as_ref().map(|(inputs, found)| view(inputs, found))
    };
    let working = move || {
        view! {
            <div class="stack" hidden=move || inputs.read().as_ref().is_none_or(|inputs| inputs.event.games.is_empty())>
                <Later><Card title="What do I need?">
                    {move || inputs.get().map(|inputs| answer::needs(&inputs))}
                    <div class="fields"><Field label="Target rating (optional)" param="target" keyboard=Keyboard::Whole /><div></div></div>
                </Card></Later>
            </div>
            <div class="stack" hidden=move || found.read().is_none()>
                <Later><Card title="The working">{part(working::working)}</Card></Later>
                <Later><Card title="Title norms">{part(norms::norms)}</Card></Later>
            </div>
            <Later><Card title="Good to know">{notes::notes(browser::today())}</Card></Later>
        }
    };
    view! {
        <PageHead title="US Chess Rating Estimator" lead="Your new rating and norms, by the formula that US Chess uses today." />
        <Calculator answer=answer.into_any() ticker working=Box::new(move || working().into_any())>
            {inputs::cards(Memo::new(move |_| reading.read().rules))}
        </Calculator>
    }
    .into_any()
}
