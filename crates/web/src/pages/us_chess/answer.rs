//! The new rating, and how far to trust it.

use leptos::prelude::*;
use links::calculator::own::RATING;
use links::calculator::rounds::GAMES;
use links::us_chess::{Chain, Reading, TAB};
use ratings::us_chess::Estimate;

use super::norms::caveat;
use crate::components::{Headline, NoAnswer, Notice, Tone, figure};
use crate::link::use_link;
use crate::shared::calculator::{Summary, performance_fact};

const EXAMPLE: &str = "us-chess?rating=1300&games=W1250,W1400,D1500,W1550,1620&target=1450";

pub fn ticker(chain: Option<&Chain>) -> String {
    let latest = chain.and_then(Chain::latest);
    latest
        .map(|(_, found)| format!("New rating {}", words::whole(found.rating)))
        .unwrap_or_default()
}

pub fn answer(reading: Memo<Reading>, chain: Memo<Option<Chain>>) -> AnyView {
    let link = use_link();
    let view = move || {
        reading.track();
        let chain = chain.read();
        if let Some(view) = chain.as_ref().and_then(estimate) {
            return view;
        }
        let prompt = match chain.as_ref().and_then(|chain| chain.endings().in_words(chain.target)) {
            Some(outlook) => outlook,
            None if reading.read().is_waiting => "Waiting for something to load.".to_owned(),
            None => "Enter your rating and at least one result.".to_owned(),
        };
        let is_empty = link.read(|address| !address.has(RATING) && !address.has(GAMES));
        let (example, show_form) = (is_empty.then_some(EXAMPLE), move |()| link.set(TAB, ""));
        view! { <NoAnswer label="New rating" prompt example show_form /> }.into_any()
    };
    view.into_any()
}

fn estimate(chain: &Chain) -> Option<AnyView> {
    let (stage, found) = chain.latest()?;
    let which = if chain.start.is_some() { "New" } else { "First" };
    let label = format!("{which} {} rating", stage.event.rules.pool().name());
    let summaries =
        vec![performance_fact(found.performance), norm(chain.best_for_norms().unwrap_or(found))];
    let warning = |text: String| view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any();
    let view = view! {
        <Headline label before=chain.start after=found.rating />
        <p class="sentence">{chain.in_words()}</p>
        {Summary::list(summaries)}
        <p class="hint">{chain.trust()}</p>
        {chain.warnings().into_iter().map(warning).collect::<Vec<AnyView>>()}
    };
    Some(view.into_any())
}

fn norm(found: &Estimate) -> Summary {
    let level = found.norms.highest_earned().map_or(0, |level| level.rating());
    let text = match found.norms.best() {
        None => "None".to_owned(),
        Some(norm) if caveat(norm).is_empty() => norm.level.title().to_owned(),
        Some(norm) => format!("{} ({})", norm.level.title(), caveat(norm).to_lowercase()),
    };
    Summary { label: "Norm", value: figure("highest-norm", level.into(), text) }
}
