//! The forecast in a sentence and a chart, and how far to trust it.

use std::sync::Arc;

use leptos::prelude::*;
use links::Page;
use links::predict::outlook::NewRating;
use links::predict::standings::Table;
use links::predict::{Reading, Setup, Tab, outlook};
use words::{dollars, fixed, grouped, percent};

use super::chances;
use super::prospect::range_figures;
use crate::components::{Fold, FoldedFigure, Notice, Tone, figure, folded_figures};
use crate::pages::predict::event::Event;
use crate::pages::predict::folds;
use crate::pages::predict::runner::{Runner, Scenario};
use crate::shared::calculator::Summary;
use crate::shared::charts::bars;

const MEASURED: &str = "Odds are measured on real US Chess events. They allow for rating level, \
    provisional ratings, speed, color, good and bad days, and others who withdraw. Each player’s \
    figures assume that they stay to the end. Ratings still move by the official formula, so \
    favorites lose a few points on average.";
const FITTED_CURVE: &str = "Odds use a flatter curve than the official one. Ratings still move by the \
    official one, so favorites lose a few points on average.";
const OFFICIAL_CURVE: &str = "Odds use the official rating curve, which is too sure of favorites.";
const NOT_MEASURED: &str =
    "Odds that are measured on real events are under “Name, date and rounds”.";
const RANGES: &str = "“Most likely” scores cover at least 6 runs in 10, and a range of ratings \
    covers 8 in 10. A tie for the lead counts as first.";
const DOUBTFUL_PRIZES: &str =
    "The prize figures may be wrong until you settle the list, under “Prizes”.";
const TEAMS_APART: &str =
    "Teammates are kept apart. To let them meet, see “Name, date and rounds”.";

pub fn view(event: Event, runner: Runner) -> AnyView {
    view! {
        <section class="answer-block" aria-label="Answer">
            {move || runner.first().map(|scenario| forecast(&scenario))}
            {move || caveats(&event.reading.read())}
        </section>
    }
    .into_any()
}

fn forecast(scenario: &Arc<Scenario>) -> AnyView {
    let Scenario { setup, forecast } = &**scenario;
    let rematches = (forecast.rematches > 0.0).then(|| {
        let share = percent(forecast.rematches);
        let text = format!("The field is small: in {share} of runs, some pair had to meet twice.");
        view! { <Notice tone=Tone::Warning>{text}</Notice> }
    });
    let own = setup.me.map(|me| {
        let most_halves = 2 * setup.event.games_each(&setup.group_of(me));
        let scores = forecast
            .score_chances()
            .take(most_halves + 1)
            .map(|(score, chance)| (score.to_string(), chance));
        let likely = outlook::likely_scores(&forecast.scores);
        view! {
            {Summary::list(chances_of(scenario, me))}
            {bars("Chance of each final score", "Final score", scores.collect(), likely)}
        }
    });
    view! {
        <p class="sentence">{outlook::in_words(setup, forecast)}</p>
        {own}
        {accuracy_link(setup)}
        {rematches}
    }
    .into_any()
}

fn accuracy_link(setup: &Setup) -> AnyView {
    let basis = match setup.is_measured {
        true => "Measured on real events, for a player who stays to the end. ",
        false => "These odds use the ordinary curve. ",
    };
    view! {
        <p class="hint">
            {basis} <a href=Page::Accuracy.address().to_string()>"How often are they right?"</a>
        </p>
    }
    .into_any()
}

fn chances_of(scenario: &Scenario, me: usize) -> Vec<Summary> {
    let outlook = scenario.forecast.players[me];
    let summary = |label, text: String| Summary { label, value: text.into_any() };
    let mut all = vec![
        summary("First", percent(outlook.first)),
        summary("Top three", percent(outlook.top_three)),
    ];
    if scenario.setup.event.fund.is_some() {
        all.push(summary(
            "A prize",
            format!("{}, {} on average", percent(outlook.prize), dollars(outlook.cents)),
        ));
    }
    let norm = scenario.forecast.best_norm();
    all.extend(
        norm.map(|(level, chance)| {
            summary("Norm", format!("{}, {}", level.title(), percent(chance)))
        }),
    );
    all
}

/// What the forecast rests on that is easy to miss.
fn caveats(reading: &Reading) -> AnyView {
    let has_teams = reading.setup.as_ref().is_some_and(Setup::keeps_teams_apart);
    let warning = |text: String| view! { <Notice tone=Tone::Warning>{text}</Notice> };
    view! {
        {(reading.offered.doubts() > 0).then(|| warning(DOUBTFUL_PRIZES.to_owned()))}
        {reading.doubt_about_ratings().map(warning)}
        {has_teams.then(|| view! { <p class="hint">{TEAMS_APART}</p> })}
    }
    .into_any()
}

pub fn method(runner: Runner) -> AnyView {
    let runs = move || {
        let forecast = &runner.first()?.forecast;
        let runs = figure("runs-done", forecast.runs.into(), grouped(forecast.runs as usize));
        let error = format!(
            " runs, so chance alone moves a percentage by about ±{}.",
            fixed(forecast.error() * 100.0, 1)
        );
        Some(view! {
            "The event was played out in "
            {runs}
            {error}
        })
    };
    let assumptions = move || {
        let setup = &runner.first()?.setup;
        let curve = match (setup.is_measured, setup.event.model.fitted) {
            (true, _) => MEASURED.to_owned(),
            (false, true) => format!("{FITTED_CURVE} {NOT_MEASURED}"),
            (false, false) => format!("{OFFICIAL_CURVE} {NOT_MEASURED}"),
        };
        Some(view! {
            <p>{curve}</p>
            <p>{chances::assumptions(setup)}</p>
        })
    };
    view! {
        <p class="hint">{runs}</p>
        <Fold title="How good are these odds?">
            <p>{RANGES}</p>
            {assumptions}
        </Fold>
    }
    .into_any()
}

/// A finished event has nothing to forecast. Its figures stay in the page for programs.
pub fn result(event: Event, runner: Runner) -> AnyView {
    let Some(scenario) = runner.first() else { return ().into_any() };
    let Scenario { setup, forecast } = &*scenario;
    let order = event
        .link
        .read(|address| links::predict::standings::order::read(&mut links::Form::new(address)));
    let table = Table::of(Setup::clone(setup), order.as_deref());
    let of_player = |player: usize| {
        let (outlook, rating) = (forecast.players[player], NewRating::of(setup, forecast, player));
        let own = [
            FoldedFigure { name: "win-chance", value: outlook.first },
            FoldedFigure { name: "expected-score", value: outlook.score },
        ];
        own.into_iter().chain(range_figures(rating))
    };
    let mut figures: Vec<FoldedFigure> =
        setup.event.groups().concat().into_iter().flat_map(of_player).collect();
    figures.push(FoldedFigure { name: "runs-done", value: forecast.runs.into() });
    view! {
        <h2 class="eyebrow">"Every game has been played"</h2>
        <p class="sentence">{table.in_words()}" "{table.own_place()}</p>
        <div class="row">{folds::to_tab(event, Tab::Standings, "See the standings")}</div>
        <p class="hint">
            "If there are more rounds to come, set them under “Name, date and rounds”."
        </p>
        {folded_figures(&figures)}
    }
    .into_any()
}
