//! The running rating, and what is said under it.

use leptos::prelude::*;
use links::calculator::goal::TARGET;
use links::common::NAME;
use links::predict::my_games::{ByResult, Chances, Progress};
use links::predict::official::Played;
use ratings::Outcome;
use ratings::us_chess::Rules;
use uschess::MemberId;
use words::whole;

use crate::browser;
use crate::components::{Field, Fold, Headline, share, use_toast};
use crate::link::use_link;
use crate::pages::predict::history::Estimated;

/// `name` may be blank. `prize` is what a win would give besides the rating.
pub fn view(progress: &Progress, name: &str, prize: Option<&str>) -> AnyView {
    let (link, toast) = (use_link(), use_toast());
    let whose = if name.is_empty() { "Your".to_owned() } else { format!("{name}’s") };
    let has_played = progress.estimate().is_some();
    let (label, before) = match progress.chain.start {
        _ if !has_played => (format!("{whose} rating going in"), None),
        Some(_) if progress.is_over() => (format!("{whose} new rating"), progress.chain.start),
        Some(_) => (format!("{whose} rating so far"), progress.chain.start),
        None => (format!("{whose} first rating, if it ended now"), None),
    };
    let headline = match progress.rating() {
        Some(after) => view! { <Headline label before after /> }.into_any(),
        None => view! {
            <div>
                <h2 class="eyebrow">{label}</h2>
                <p class="big">"Unrated"</p>
            </div>
        }
        .into_any(),
    };
    let sentence = match progress.is_over() {
        true => progress.result(name, link.get(NAME).trim()),
        false => progress.in_words(prize),
    };
    let mut notes = Vec::from_iter(progress.target_in_words());
    notes.extend(progress.norms_so_far());
    notes.extend(progress.is_over().then(|| progress.chain.trust()));
    let message = sentence.clone();
    let share = progress.is_over().then(|| {
        view! {
            <button
                type="button"
                class="primary"
                on:click=move |_| share(link, toast, message.clone())
            >
                "Share the result"
            </button>
        }
    });
    view! {
        {headline}
        <p class="sentence">{sentence}</p>
        <p class="hint">{Some(notes.join(" ")).filter(|text| !text.is_empty())}</p>
        {share}
    }
    .into_any()
}

/// The rating after each result, over the chances that it leaves.
pub fn tiles(ratings: ByResult<f64>, chances: Option<ByResult<Chances>>) -> AnyView {
    let tile = |outcome: Outcome| {
        let chances = chances.map(|all| all.get(outcome));
        let lines = chances.iter().flat_map(|own| [Some(own.place()), own.money()]).flatten();
        view! {
            <div>
                <dt>{words::outcome(outcome)}</dt>
                <dd>{whole(ratings.get(outcome))}</dd>
                {lines.map(|line| view! { <dd class="hint">{line}</dd> }).collect_view()}
            </div>
        }
    };
    view! { <dl>{Vec::from(Outcome::ALL.map(tile))}</dl> }.into_any()
}

pub fn target_fold() -> AnyView {
    view! {
        <Fold title="Set a target rating" holds=vec![TARGET.key()]>
            <div class="filters">
                <Field of=TARGET label="Target rating" />
            </div>
        </Fold>
    }
    .into_any()
}

/// What to look for at US Chess, once the event may have been rated.
pub fn estimated(progress: &Progress, rules: Rules, opponents: Vec<MemberId>) -> Option<Estimated> {
    let rating = progress.estimate()?.rating;
    let played = Played {
        first_day: rules.date,
        pool: rules.pool(),
        outcomes: progress.outcomes(),
        opponents,
    };
    // A two-day event's second day is no time to ask.
    let may_be_rated = progress.is_over() || (browser::today() - rules.date).num_days() > 2;
    may_be_rated.then_some(Estimated { played, start: progress.chain.start, rating })
}
