//! The event's settings.

use leptos::prelude::*;
use links::common::{DATE, POOL};
use links::predict::{
    ACCELERATED, DRAWS, FITTED, FORMAT, LISTED, ME, MIX_TEAMS, Person, PoolField, ROUNDS, RUNS,
    Reading, SEED, UNRATED, is_swiss, show_section,
};
use links::prizes::FUND;
use ratings::us_chess::Pool;

use crate::components::{Check, Choice, ControlField, Field, Fold, Opt, Options, Segments, Select};
use crate::link::{use_forms, use_link};
use crate::shared::paste::fund_fields;

/// Which section to predict, and whom to follow in it.
pub fn focus(reading: Memo<Reading>) -> AnyView {
    view! {
        <div class="fields filters no-print" hidden=move || reading.read().is_empty()>
            {section_chooser(reading)}
            {follow_chooser(reading)}
        </div>
    }
    .into_any()
}

fn section_chooser(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let option = |name: &String| Opt::new(name, if name.is_empty() { "No section" } else { name });
    let options =
        Memo::new(move |_| reading.read().sections.iter().map(option).collect::<Vec<_>>());
    let chooser = move || {
        let options = Some(options.get()).filter(|options| options.len() > 1)?;
        let value = Signal::derive(move || reading.read().section.clone());
        let set = move |name: String| link.edit(|address| show_section(address, &name));
        Some(view! { <Select label="Section to predict" options value set /> })
    };
    chooser.into_any()
}

fn follow_chooser(reading: Memo<Reading>) -> AnyView {
    let option = |person: &Person| Opt::new(person.row + 1, &person.name);
    let options = Memo::new(move |_| {
        Some(reading.read().setup.as_ref()?.people.iter().map(option).collect())
    });
    let chooser = |options| view! { <Choice of=Options::new(ME, options) label="Follow" /> };
    (move || options.get().map(chooser)).into_any()
}

pub fn event(reading: Memo<Reading>) -> AnyView {
    let has_rounds = move || is_swiss(reading.read().format);
    let offered = Memo::new(move |_| reading.read().offered.clone());
    view! {
        <div class="fields">
            <Choice of=FORMAT label="Format" />
            <div hidden=move || !has_rounds()>
                <Field of=ROUNDS label="Rounds" placeholder="4" hint="Blank is 4." />
            </div>
            <ControlField label="Time control" />
        </div>
        {pool_field(reading)}
        <p class="hint" hidden=has_rounds>
            "Requested byes, teams and acceleration apply only to a Swiss."
        </p>
        {assumptions()}
        <Fold title="Prizes" holds=FUND>
            {fund_fields(offered)}
        </Fold>
        {runs_and_date()}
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
    let holds = [&flags[..], &[DRAWS.key(), UNRATED.key()]].concat();
    view! {
        <Fold title="Pairing and assumptions" holds>
            <div>
                <Check of=ACCELERATED label="Accelerate rounds 1 and 2" />
                <Check of=LISTED label="Seed in the order listed" />
                <Check of=MIX_TEAMS label="Let teammates play each other" />
                <Check of=FITTED label="Use the curve fitted to real games, with White’s edge" />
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
                    placeholder="750"
                    hint="Adults are nearer 1300."
                />
            </div>
        </Fold>
    }
    .into_any()
}

/// Nearly every link has a date, so a value is no reason to open this fold. A problem is.
fn runs_and_date() -> AnyView {
    let forms = use_forms();
    let has_problem = Signal::derive(move || {
        let problems = forms.problems();
        [RUNS.key(), SEED.key(), DATE.key()].into_iter().any(|key| problems.get(key).is_some())
    });
    view! {
        <Fold title="Runs, seed and date" open=has_problem>
            <div class="fields">
                <Field of=RUNS label="Runs" placeholder="1200" hint="Up to 100,000." />
                <Field
                    of=SEED
                    label="Seed"
                    placeholder="1"
                    hint="The same seed gives the same figures."
                />
                <Field of=DATE label="First day" />
            </div>
        </Fold>
    }
    .into_any()
}
