//! The Elo calculator: `/elo`.

pub(super) mod form;
mod guide;

use leptos::prelude::*;
use ratings::Outcome;

use crate::components::{
    Calculator, Card, Cell, Choice, Fact, Field, Headline, Keyboard, Later, NoAnswer,
    OutcomeButtons, PageHead, ResultsEditor, Row, Segments, Table, facts, figure, performance_fact,
};
use crate::form::{Form, Problems, options};
use crate::link::use_link;
use crate::words::{self, fixed};
use form::{MODES, Mode, PRESETS, Preview, RESULTS, Reading};

pub fn page() -> AnyView {
    let link = use_link();
    // Emptying the list of games must not flip the page to another mode.
    let mode = Memo::new(move |last: Option<&Mode>| {
        form::mode(&mut Form::new(&link.address())).or(last.copied()).unwrap_or(Mode::One)
    });
    let reading = Memo::new(move |_| form::read(&link.address(), mode.get()));
    Problems::provide(move || reading.read().problems.clone());
    let ticker = Signal::derive(move || {
        reading
            .read()
            .rated
            .as_ref()
            .map(|r| format!("New rating {}", words::whole(r.rating)))
            .unwrap_or_default()
    });
    let working = move || {
        view! {
            {move || each_game(&reading.read())}
            {guide::cards()}
        }
    };
    let fields = move || match mode.get() {
        Mode::One => one_game(),
        Mode::Games => view! { <ResultsEditor /> }.into_any(),
        Mode::Totals => totals(),
    };
    let preset = link.watch("preset");
    let k = move || {
        match preset.get().as_str() {
        "" => view! { <Field label="K" param="k" keyboard=Keyboard::Decimal placeholder="20" hint="The most one game can move it. Blank is 20." /> }.into_any(),
        "us-chess" => view! { <p class="hint">"US Chess no longer rates this way."</p> }.into_any(),
        _ => view! { <Field label="Earlier games" param="played" keyboard=Keyboard::Whole hint="Blank if 30 or more." /> }.into_any(),
    }
    };
    view! {
        <PageHead title="Elo Calculator" lead="Plain Elo, for clubs, websites and learning how ratings work." />
        <Calculator answer=(move || answer(&reading.read(), link.get("rating").is_empty())).into_any() ticker working=Box::new(move || working().into_any())>
            <Later><Card title="Before the games">
                <div class="fields"><Field label="Your rating" param="rating" keyboard=Keyboard::Decimal />{k}</div>
                <Choice label="How K is chosen" param="preset" options=options(&PRESETS) />
            </Card></Later>
            <Later><Card title="Results">
                <Segments label="Enter" options=options(&MODES) value=Signal::derive(move || MODES[mode.get() as usize].0.to_owned())
                    set=move |value: String| link.set("mode", &value) problem=Problems::watch("mode".into()) />
                {fields}
            </Card></Later>
        </Calculator>
    }
    .into_any()
}

fn one_game() -> AnyView {
    let link = use_link();
    let value = Signal::derive(move || Form::new(&link.address()).choice("result", &RESULTS));
    let set = move |outcome: Option<Outcome>| {
        link.set("result", outcome.map_or("", |outcome| &words::outcome(outcome)[..1]))
    };
    view! {
        <div class="fields">
            <Field label="Opponent’s rating" param="opponent" keyboard=Keyboard::Decimal />
            <Field label="Draw rate, %" param="draw-rate" keyboard=Keyboard::Decimal placeholder="20" hint="Between equals. Blank is 20." />
        </div>
        <OutcomeButtons label="Result".to_owned() value set />
        <p class="problem" role="alert">{Problems::watch("result".into())}</p>
    }
    .into_any()
}

fn totals() -> AnyView {
    view! {
        <div class="fields">
            <Field label="Average opponent" param="average" keyboard=Keyboard::Decimal />
            <Field label="Wins" param="wins" keyboard=Keyboard::Whole placeholder="0" />
            <Field label="Draws" param="draws" keyboard=Keyboard::Whole placeholder="0" />
            <Field label="Losses" param="losses" keyboard=Keyboard::Whole placeholder="0" />
        </div>
        {guide::shortcut_note()}
    }
    .into_any()
}

fn answer(reading: &Reading, empty: bool) -> AnyView {
    let head = match (reading.player.zip(reading.rated.as_ref()), &reading.preview) {
        (Some((player, rated)), _) => {
            let mut figures = vec![
                Fact::new("Score", format!("{} of {}", rated.score, rated.count)),
                Fact::new("Expected score", figure("expected", rated.expected, fixed(rated.expected, 2))),
            ];
            figures.extend(reading.preview.is_none().then(|| performance_fact(rated.performance, "the average", 800)));
            view! {
                <Headline label=format!("New rating, at K {}", player.k(0)) before=Some(player.rating.get()) after=rated.rating
                    mark=if rated.provisional { "?" } else { "" } />
                {facts("facts", figures)}
            }
            .into_any()
        }
        (None, Some(preview)) => view! {
            <div>
                <h2 class="eyebrow">"Expected score"</h2>
                <p class="big">{figure("expected", preview.expected, fixed(preview.expected, 2))}</p>
            </div>
        }
        .into_any(),
        (None, None) => {
            let example = empty.then_some("elo?rating=1500&k=20&opponent=1700");
            view! { <NoAnswer wrong=!reading.problems.is_empty() prompt="Enter your rating and an opponent’s." example /> }.into_any()
        }
    };
    view! {
        {head}
        {reading.preview.as_ref().map(preview)}
        <p class="hint">
            "For official numbers, use the "<a href="us-chess">"US Chess"</a>" or "<a href="fide">"FIDE"</a>" estimator."
        </p>
    }
    .into_any()
}

fn preview(preview: &Preview) -> AnyView {
    let rows = preview.results.iter().map(|(outcome, chance, rated)| {
        Row::new(vec![
            Cell::outcome(*outcome),
            Cell::percent(*chance),
            Cell::change(rated.change, 1),
            Cell::number(rated.rating, 0),
        ])
    });
    view! {
        {Table::new("Each result", "Result|#Chance|#Change|#Rating").show(rows.collect())}
        <p class="hint">{format!("Elo gives only the expected score. The chances assume that equal players draw {}% of their games.", preview.draw_percent)}</p>
    }
    .into_any()
}

fn each_game(reading: &Reading) -> Option<AnyView> {
    let rated = reading.rated.as_ref().filter(|_| !reading.games.is_empty())?;
    let rows = reading.games.iter().zip(&rated.games).map(|((round, opponent, outcome), game)| {
        let (expected, change) = (Cell::number(game.expected, 2), Cell::change(game.change, 1));
        Row::new(vec![
            Cell::text(round),
            Cell::text(opponent),
            Cell::outcome(*outcome),
            change,
            expected,
            Cell::text(game.k),
        ])
    });
    let table =
        Table::new("Game by game", "Rd|#Opponent|Result|#Change|#Expected|#K").show(rows.collect());
    Some(view! { <Card title="The working">{table}</Card> }.into_any())
}
