//! The event's name and settings.

use leptos::prelude::*;
use links::common::{DATE, NAME, POOL};
use links::predict::field::game_model;
use links::predict::{
    ACCELERATED, DRAWS, FITTED, FORMAT, GameModel, LISTED, MIX_TEAMS, MODEL, MODELS, PoolField,
    ROUNDS, RUNS, Reading, SEED, UNRATED, is_swiss,
};
use ratings::us_chess::Pool;

use crate::components::{Check, Choice, ControlField, Field, Fold, Opt, Segments, Select};
use crate::link::{problem_at, use_link};

const ONLY_THIS_SECTION: &str =
    "The format, rounds and time control are those of the section on show.";

pub fn fields(reading: Memo<Reading>) -> AnyView {
    let has_rounds = move || is_swiss(reading.read().format);
    view! {
        <Field of=NAME label="Event name" placeholder="Winter Open" />
        <div class="fields">
            <Field of=DATE label="First day" />
            <div hidden=move || !has_rounds()>
                <Field of=ROUNDS label="Rounds" placeholder="4" hint="Blank is 4." />
            </div>
            <Choice of=FORMAT label="Format" />
            <ControlField label="Time control" />
        </div>
        <p class="hint">
            {move || (reading.read().sections.len() > 1).then_some(ONLY_THIS_SECTION)}
        </p>
        {pool_field(reading)}
        <p class="hint" hidden=has_rounds>
            "Requested byes, teams and acceleration apply only to a Swiss."
        </p>
        {assumptions()}
    }
    .into_any()
}

fn pool_field(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let kind = Memo::new(move |_| reading.read().pool_field);
    let pool = Memo::new(move |_| reading.read().rules.pool());
    let field = move || match kind.get() {
        PoolField::Any => view! { <Choice of=POOL label="Rating to predict" /> }.into_any(),
        PoolField::RegularOrQuick => {
            let label = "This is dual-rated. Which rating should be predicted?";
            let options = [Pool::Regular, Pool::Quick].map(|own| Opt::new(own.code(), own.name()));
            let value = Signal::derive(move || pool.get().code().to_owned());
            let set = move |code: String| link.set(POOL, &code);
            view! { <Segments label options=options.to_vec() value set /> }.into_any()
        }
        PoolField::Settled => {
            let text = move || format!("This time control is rated as {}.", pool.get().name());
            view! { <p class="hint">{text}</p> }.into_any()
        }
    };
    field.into_any()
}

fn assumptions() -> AnyView {
    let flags = [ACCELERATED, LISTED, MIX_TEAMS, FITTED].map(|flag| flag.key());
    let link = use_link();
    let model = Memo::new(move |_| link.read(game_model));
    let is_measured = move || model.get() == GameModel::Measured;
    let holds =
        [&flags[..], &[MODEL.key(), DRAWS.key(), UNRATED.key(), RUNS.key(), SEED.key()]].concat();
    view! {
        <Fold title="Pairing and assumptions" holds>
            <Select
                label="Odds of each game"
                options=Vec::from(MODELS.map(|choice| Opt::new(choice.value, choice.label)))
                value=Signal::derive(move || MODEL.spelling(&model.get()).to_owned())
                set=move |spelling: String| link.set(MODEL, &spelling)
                problem=problem_at(MODEL)
            />
            <div>
                <Check of=ACCELERATED label="Accelerate rounds 1 and 2" />
                <Check of=LISTED label="Seed in the order listed" />
                <Check of=MIX_TEAMS label="Let teammates play each other" />
                <div hidden=is_measured>
                    <Check of=FITTED label="Flatten the curve, and give White an edge" />
                </div>
            </div>
            <div class="fields">
                <Field
                    of=DRAWS
                    label="Draw rate, %"
                    hint="Between equals. Blank goes by rating and speed."
                />
                <Field
                    of=UNRATED
                    label="Unrated strength"
                    hint="Blank goes by the section, or is 750 on the ordinary curve."
                />
                <Field of=RUNS label="Runs" placeholder="1200" hint="Up to 100,000." />
                <Field
                    of=SEED
                    label="Seed"
                    placeholder="1"
                    hint="The same seed gives the same figures."
                />
            </div>
        </Fold>
    }
    .into_any()
}
