//! The new rating, or what a game still to come is expected to bring.

use leptos::prelude::*;
use links::calculator::own::RATING;
use links::elo::{Preview, Reading, TAB};
use ratings::elo::{Player, Rated};
use words::{fixed, percent, whole};

use crate::components::{Headline, NoAnswer, figure};
use crate::link::use_link;
use crate::shared::calculator::{Summary, performance_fact};

const EXAMPLE: &str = "elo?rating=1500&k=20&opponent=1700";

pub fn ticker(reading: &Reading) -> String {
    reading
        .rated
        .as_ref()
        .map(|rated| format!("New rating {}", whole(rated.rating)))
        .unwrap_or_default()
}

pub fn answer(reading: &Reading) -> AnyView {
    let figures = match (reading.player, &reading.rated, &reading.preview) {
        (Some(player), Some(found), preview) => rated(player, found, preview.is_none()),
        (_, _, Some(preview)) => expected(preview),
        _ => {
            let link = use_link();
            let example = link.get(RATING).is_empty().then_some(EXAMPLE);
            let (prompt, show_form) =
                ("Enter your rating and an opponent’s.", move |()| link.set(TAB, ""));
            return view! { <NoAnswer label="New rating" prompt example show_form /> }.into_any();
        }
    };
    view! {
        {figures}
        <p class="hint">
            "For official numbers, use the "<a href="us-chess">"US Chess"</a>" or "
            <a href="fide">"FIDE"</a>" estimator."
        </p>
    }
    .into_any()
}

fn rated(player: Player, found: &Rated, has_performance: bool) -> AnyView {
    let mut summaries = vec![Summary { label: "K", value: player.k(0).to_string().into_any() }];
    if has_performance {
        summaries.insert(0, performance_fact(found.performance));
    }
    let mark = if found.provisional { "?" } else { "" };
    view! {
        <Headline label="New rating" before=Some(player.rating.get()) after=found.rating mark />
        <p class="sentence">
            {format!("You scored {} of {}, where ", found.score, found.count)}
            {figure("expected", found.expected, fixed(found.expected, 2))} " was expected."
        </p>
        {Summary::list(summaries)}
    }
    .into_any()
}

fn expected(preview: &Preview) -> AnyView {
    let share = percent(preview.expected);
    view! {
        <div>
            <h2 class="eyebrow">"Expected score"</h2>
            <p class="big">{figure("expected", preview.expected, fixed(preview.expected, 2))}</p>
        </div>
        <p class="sentence">{format!("Over many games, you would take {share} of the points.")}</p>
    }
    .into_any()
}
