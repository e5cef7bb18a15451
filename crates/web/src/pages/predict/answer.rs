//! The forecast in a few figures, for the followed player or else the favorite.

use std::sync::Arc;

use leptos::prelude::*;
use links::Address;
use links::predict::{self, Reading, Setup};
use tournament::Format;
use words::{fixed, grouped, percent};

use super::prospect::Prospect;
use super::runner::{Runner, Scenario};
use crate::components::{Fact, Notice, Tone, facts, figure};
use crate::memory::Memory;

const FITTED_CURVE: &str = "Odds use the curve fitted to real games. Ratings still move by the \
    official one, so favorites lose a few points on average.";
const OFFICIAL_CURVE: &str = "Odds use the official rating curve, which flatters favorites a \
    little. A fitted one is under “Pairing and assumptions”.";
const INVITATION: &str = "Paste an entry list or a wall chart, or load a list from a club, and see \
    how the event is likely to go.";
const DOUBTFUL_PRIZES: &str =
    "The prize figures may be wrong until you settle the prize list, under “The event”.";
const TEAMS_APART: &str =
    "Teammates are kept apart. To let them meet, see “Pairing and assumptions”.";

pub fn card(reading: Memo<Reading>, runner: Runner, memory: Memory) -> AnyView {
    let answer = move || match runner.first() {
        Some(scenario) => forecast(&scenario),
        None if reading.read().is_empty() => invitation(memory),
        None if reading.read().problems.is_empty() => {
            no_forecast("The forecast starts when every player has a rating.")
        }
        None => no_forecast("Fix what is marked in red, and the forecast will appear here."),
    };
    view! {
        <section class="card answer">
            {answer} {move || caveats(&reading.read())} {runner.status()}
        </section>
    }
    .into_any()
}

fn no_forecast(why: &'static str) -> AnyView {
    view! {
        <h2 class="eyebrow">"Forecast"</h2>
        <p>{why}</p>
    }
    .into_any()
}

fn invitation(memory: Memory) -> AnyView {
    let resume = move || {
        let href = Address::parse(&memory.saved.get().event?).to_string();
        Some(view! {
            <a class="button primary" href=href>
                "Continue your event"
            </a>
        })
    };
    view! {
        {no_forecast(INVITATION)}
        <div class="row">
            {resume} <a class="button" href=predict::example().to_string()>
                "Load an example"
            </a>
        </div>
    }
    .into_any()
}

fn lead_facts(prospect: &Prospect) -> Vec<Fact> {
    let (event, outlook) = (&prospect.scenario.setup.event, prospect.outlook());
    let rating_label = if prospect.entered().is_new() { "First rating" } else { "Rating change" };
    let mut facts = vec![
        Fact::new("Expected score", fixed(outlook.score, 1)).hint(format!("Of {}.", event.games())),
        Fact::new("Chance of first", percent(outlook.first)).hint("A tie for the lead counts."),
        Fact::new(rating_label, prospect.rating().plain())
            .hint(format!("{} in 8 runs of 10.", prospect.rating_range())),
    ];
    if event.format != Format::Quads {
        facts.push(Fact::new("Top three", percent(outlook.top_three)));
    }
    facts
}

fn forecast(scenario: &Arc<Scenario>) -> AnyView {
    let Scenario { setup, forecast } = &**scenario;
    let player = setup.me.unwrap_or_else(|| forecast.favorite());
    let title = match setup.me {
        Some(_) => format!("Forecast for {}", setup.name(player)),
        None => format!("The favorite: {}", setup.name(player)),
    };
    let rematches = (forecast.rematches > 0.0).then(|| {
        let share = percent(forecast.rematches);
        let text = format!("The field is small: in {share} of runs, some pair had to meet twice.");
        view! { <Notice tone=Tone::Warning>{text}</Notice> }
    });
    let runs = figure("runs-done", forecast.runs.into(), grouped(forecast.runs as usize));
    let error = fixed(forecast.error() * 100.0, 1);
    let curve = if setup.event.model.fitted { FITTED_CURVE } else { OFFICIAL_CURVE };
    let method = format!(" runs, so chances are good to about ±{error} percentage points. {curve}");
    view! {
        <h2 class="eyebrow">{title}</h2>
        {facts("facts lead", lead_facts(&Prospect::of(scenario, player)))}
        {rematches}
        <p class="hint">"From "{runs}{method}</p>
    }
    .into_any()
}

/// What the forecast rests on that is easy to miss.
fn caveats(reading: &Reading) -> AnyView {
    let doubts_prizes = reading.setup.is_some() && reading.offered.doubts() > 0;
    let has_teams = reading.setup.as_ref().is_some_and(Setup::keeps_teams_apart);
    view! {
        {doubts_prizes.then(|| view! { <Notice tone=Tone::Warning>{DOUBTFUL_PRIZES}</Notice> })}
        {has_teams.then(|| view! { <p class="hint">{TEAMS_APART}</p> })}
    }
    .into_any()
}
