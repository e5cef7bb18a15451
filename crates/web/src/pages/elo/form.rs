//! "My games": one game, each game of a tournament, or its totals.

use leptos::prelude::*;
use links::Form;
use links::calculator::own::{PLAYED, RATING};
use links::elo::{
    AVERAGE, DRAW_RATE, DRAWS, K, KField, LOSSES, MODE, Mode, OPPONENT, PRESET, Preview, RESULT,
    Reading, WINS,
};
use ratings::Outcome;

use crate::components::{Card, Cell, Choice, Field, Options, OutcomeButtons, Rows, Segments};
use crate::link::{problem_at, use_link};
use crate::shared::calculator::{Extras, rounds_editor};

const DRAWS_HINT: &str =
    "Between equals. Elo gives only the expected score, so the chances rest on this.";

pub fn form(reading: Memo<Reading>, mode: Memo<Mode>) -> AnyView {
    let link = use_link();
    let k_field = Memo::new(move |_| link.read(|address| KField::of(&mut Form::new(address))));
    let value = Signal::derive(move || MODE.spelling(&mode.get()).to_owned());
    let set = move |value: String| link.edit(|address| links::elo::choose_mode(address, &value));
    let games = move || {
        let mode = mode.get();
        untrack(|| match mode {
            Mode::One => one_game(reading),
            Mode::Games => each_game(reading),
            Mode::Totals => totals(),
        })
    };
    view! {
        <section class="card player" aria-label="Before the games">
            <div class="fields">
                <Field of=RATING label="Your rating" />
                {move || k(k_field.get())}
            </div>
        </section>
        <Card title="Games">
            <Segments
                label="Enter"
                options=Options::from(MODE).options
                value
                set
                problem=problem_at(MODE)
            />
            {games}
        </Card>
        <div class="card">
            <Choice of=PRESET label="How K is chosen" />
        </div>
    }
    .into_any()
}

fn k(field: KField) -> AnyView {
    match field {
        KField::K => {
            let hint = "The most one game can move it.";
            view! { <Field of=K label="K" placeholder="20" hint /> }.into_any()
        }
        KField::EarlierGames => {
            let hint = "Blank if 30 or more.";
            view! { <Field of=PLAYED label="Earlier games" hint /> }.into_any()
        }
        KField::None => {
            view! { <p class="hint">"US Chess no longer rates this way."</p> }.into_any()
        }
    }
}

fn one_game(reading: Memo<Reading>) -> AnyView {
    let (link, problem) = (use_link(), problem_at(RESULT));
    let value = Signal::derive(move || RESULT.read(link.get(RESULT).trim()).ok());
    let set = move |outcome: Option<Outcome>| {
        link.set(RESULT, outcome.map_or("", |outcome| RESULT.spelling(&outcome)));
    };
    view! {
        <div class="fields one-game">
            <Field of=OPPONENT label="Opponent’s rating" />
            <OutcomeButtons label="Result".to_owned() value set />
        </div>
        <p class="problem" role="alert">
            {move || Some(problem.get()).filter(|text| !text.is_empty())}
        </p>
        {move || reading.read().preview.as_ref().map(each_result).into_any()}
        <Field of=DRAW_RATE label="Draw rate, %" placeholder="20" hint=DRAWS_HINT />
    }
    .into_any()
}

fn each_result(preview: &Preview) -> AnyView {
    Rows::of(preview.results.clone())
        .chip("Result", |result| result.outcome)
        .number("Chance", |result| Cell::percent(result.chance))
        .number("Change", |result| Cell::change(result.rated.change, 1))
        .lead("Rating", |result| result.rated.rating)
        .narrow()
        .show("Each result")
}

fn each_game(reading: Memo<Reading>) -> AnyView {
    let points = Callback::new(move |at| reading.read().points_for(at));
    rounds_editor(Extras { points, event_note: None, details: None, add_event: None })
}

fn totals() -> AnyView {
    view! {
        <div class="fields">
            <Field of=AVERAGE label="Average opponent" />
            <Field of=WINS label="Wins" placeholder="0" />
            <Field of=DRAWS label="Draws" placeholder="0" />
            <Field of=LOSSES label="Losses" placeholder="0" />
        </div>
        <p class="hint">
            "An average misleads when one opponent is far from the rest. Then enter each game."
        </p>
    }
    .into_any()
}
