//! The FIDE estimator: `/fide`.

mod answer;
pub(super) mod form;
mod inputs;
mod lookup;
mod norms;
mod notes;

use leptos::prelude::*;
use ratings::fide::{self, List};

use crate::browser;
use crate::components::{Calculator, Card, Later, NoAnswer, PageHead};
use crate::form::Problems;
use crate::link::use_link;
use form::Subject;

const EXAMPLE: &str = "fide?rating=2310&fed=USA&games=W2105;fed:USA,D2480;title:GM;fed:GER,W2290;title:FM;fed:USA,\
    W2405;title:IM;fed:IND,L2560;title:GM;fed:USA,D2430;title:IM;fed:MEX,W2315;title:FM;fed:CAN,D2510;title:GM;fed:ESP,2390;title:IM;fed:USA";

pub fn page() -> AnyView {
    let link = use_link();
    let reading = Memo::new(move |_| form::read(&link.address(), browser::today()));
    let problems = Problems::provide(move || reading.read().1.clone());
    let inputs = Memo::new(move |_| reading.read().0.clone());
    let outcome = Memo::new(move |_| {
        let inputs = inputs.get()?;
        let outcome = match &inputs.subject {
            Subject::Rated(event, _) => answer::Outcome::Change(fide::change(event)?),
            Subject::Unrated { first_event } => {
                answer::Outcome::First(fide::first_rating(&inputs.plain_games(), *first_event)?)
            }
        };
        Some((inputs, outcome))
    });
    let ticker = Signal::derive(move || {
        outcome.read().as_ref().map(|(_, outcome)| outcome.ticker()).unwrap_or_default()
    });
    let answer = move || match outcome.get() {
        Some((inputs, outcome)) => answer::answer(&inputs, &outcome),
        None => {
            let example = (link.get("rating") + &link.get("games")).is_empty().then_some(EXAMPLE);
            view! { <NoAnswer wrong=!problems.read().is_empty() prompt="Enter your rating and at least one result." example /> }.into_any()
        }
    };
    let with_games = move || inputs.get().filter(|inputs| !inputs.games.is_empty());
    let working = move || {
        view! {
            <Later>{move || outcome.get().map(|(inputs, outcome)| view! { <Card title="The working">{answer::working(&inputs, &outcome)}</Card> })}</Later>
            <Later>{move || with_games().map(|inputs| view! { <Card title="What do I need?">{answer::needs(&inputs)}</Card> })}</Later>
            <Later>{move || with_games().filter(|inputs| inputs.list == List::Standard).map(|inputs| norms::card(&inputs))}</Later>
            <Later><Card title="Good to know">{notes::notes(browser::today())}</Card></Later>
        }
    };
    view! {
        <PageHead title="FIDE Rating Estimator" lead="Your next FIDE rating to the point, with title norms, under today’s rules." />
        <Calculator answer=answer.into_any() ticker working=Box::new(move || working().into_any())>{inputs::cards(inputs)}</Calculator>
    }
    .into_any()
}
