//! The Tournament Predictor: `/predict`.

mod clubs;
mod editor;
pub mod field;
pub(super) mod form;
mod loading;
mod next_round;
mod notes;
mod options;
mod path;
mod play_up;
mod progress;
mod results;
mod rounds;
mod runner;
mod wall_chart;

use leptos::prelude::*;
use uschess::SectionDetail;
use uschess::crosstable::Crosstable;

use crate::address::Address;
use crate::browser;
use crate::components::{Card, Fold, Later, Loading, PageHead, floating};
use crate::form::Problems;
use crate::link::use_link;
use crate::memory::use_memory;
use field::{Column, FieldRow, rating_text};
use runner::Runner;

const EXAMPLE: &str = "predict?rounds=4&me=5#field=2105;Top+seed,1980;Second+seed,1915;Third+seed,1840;Fourth+seed,1795;You,1730,1688,\
    1640,1575,1510/18,1445,1390,1260/9,Unr";

/// The predictor, filled in with a rated section as it stood before round 1.
pub fn replay_address(table: &Crosstable, detail: Option<&SectionDetail>) -> Address {
    let row = |(index, pairing): (usize, Option<u32>)| {
        let line = &table.lines[index];
        let prior = line.recomputed.map(|found| found.prior);
        let games_a_round = if detail.is_some_and(|detail| detail.double) { 2 } else { 1 };
        let byes = line
            .turns
            .iter()
            .step_by(games_a_round)
            .zip(1..)
            .filter(|(turn, _)| **turn == tournament::Turn::HalfBye);
        FieldRow::default()
            .with(Column::Name, &line.standing.name)
            .with(Column::Id, line.standing.member.map(|id| id.to_string()).unwrap_or_default())
            .with(Column::Rating, pairing.map_or("Unr".to_owned(), |rating| rating.to_string()))
            .with(
                Column::Live,
                prior.map(|prior| rating_text(prior.rating, prior.games)).unwrap_or_default(),
            )
            .with(
                Column::Byes,
                byes.map(|(_, round)| format!("{round} ")).collect::<String>().trim_end(),
            )
    };
    let (round_robin, double) =
        detail.map_or((false, false), |detail| (detail.round_robin, detail.double));
    let rounds =
        table.lines.first().map_or(0, |line| line.turns.len()).div_ceil(1 + usize::from(double));
    let control = detail
        .and_then(|detail| detail.time_control.as_ref())
        .filter(|text| text.parse::<ratings::TimeControl>().is_ok());
    let mut address = (Address::parse("predict?listed=1")
        .with_pool(table.rules.pool())
        .with("date", table.rules.date))
    .with("format", form::FORMATS[2 * usize::from(round_robin) + usize::from(double)].0)
    .with("rounds", rounds)
    .with_some("control", control);
    field::write(&mut address, &table.seeds().into_iter().map(row).collect::<Vec<_>>());
    address
}

pub fn page() -> AnyView {
    let link = use_link();
    let reading = Memo::new(move |_| form::read(&link.address(), browser::today()));
    let problems = Problems::provide(move || reading.read().problems.clone());
    let setup = Memo::new(move |_| reading.read().setup.clone());
    let runner =
        Runner::new(Memo::new(move |_| setup.get().map(next_round::scenarios).unwrap_or_default()));
    let memory = use_memory();
    Effect::new(move |_| {
        let Some(setup) = setup.get() else { return };
        let mine = |(.., id): &&(usize, String, Option<uschess::MemberId>)| {
            id.is_some_and(|id| {
                memory.saved.read_untracked().me.as_ref().is_some_and(|me| me.id == id.to_string())
            })
        };
        if let Some((row, ..)) =
            setup.people.iter().find(mine).filter(|_| link.peek("me").is_empty())
        {
            link.set("me", &(row + 1).to_string());
        } else if setup.in_progress {
            memory.change(|saved| {
                saved.event =
                    Some(untrack(|| link.address()).with("#edit", "").with("round", "").to_string())
            });
        }
    });
    let resume = move || {
        memory.saved.get().event.map(|href| view! { <a class="button primary" href=Address::parse(&href).to_string()>"Continue your event"</a> })
    };
    let me = Memo::new(move |_| setup.read().as_ref().and_then(|setup| setup.me));
    let answer = move || {
        match runner.results.get() {
        Some(results) => results.first().map(|(setup, forecast)| results::answer(setup, forecast)).into_any(),
        None if reading.read().rows.is_empty() => view! {
            <h2 class="eyebrow">"Forecast"</h2>
            <p>"Paste an entry list, or load one from a club, and see how the event is likely to go."</p>
            <div class="row">{resume}<a class="button" href=EXAMPLE>"Load an example"</a></div>
        }
        .into_any(),
        None => {
            let text = if problems.read().is_empty() { "The forecast starts when every player has a rating." } else { "Fix what is marked in red, and the forecast will appear here." };
            view! { <h2 class="eyebrow">"Forecast"</h2><p>{text}</p> }.into_any()
        }
    }
    };
    let ready = Memo::new(move |_| setup.read().is_some());
    let empty = Memo::new(move |_| reading.read().rows.is_empty());
    // A link's first forecast would push everything else down, so the rest waits for it.
    let starting = Memo::new(move |was: Option<&bool>| was != Some(&false) && runner.is_starting());
    let between_rounds = move || {
        view! {
            <section class="card no-print">
                <h2>"Between rounds"</h2>
                <p class="hint" hidden=move || me.get().is_some() || !ready.get()>"To enter only your own games, choose yourself under “Follow”."</p>
                {move || me.get().map(|me| untrack(|| next_round::own_games(setup, me)))}
                {move || ready.get().then(|| view! { <Fold title="Enter pairings and results">{rounds::editor(setup)}</Fold> })}
                {wall_chart::fold(reading)}
                {memory.status()}
            </section>
        }
    };
    view! {
        <PageHead title="Tournament Predictor" lead="An event played out again and again by US Chess rules, from any entry list." />
        {move || starting.get().then(|| floating(view! { <Loading what="Starting the forecast" /> }))}
        <div class="stack" class:unready=starting>
        {next_round::card(setup, runner)}
        {options::focus(reading, setup)}
        <section class="card answer">{answer}{runner.status()}</section>
        {move || (!empty.get()).then(|| untrack(between_rounds))}
        <Later>{move || ready.get().then(|| untrack(|| results::cards(setup, runner)))}</Later>
        <div class="columns no-print">
            <Later><Card title="The field">{editor::field(reading)}</Card></Later>
            <Later><Card title="The event">{options::event(reading)}</Card></Later>
        </div>
        {move || empty.get().then(|| untrack(between_rounds))}
        <section class="card" hidden=empty>
            <h2>"Which section?"</h2>
            <Fold title="Should I play up?" open=link.has_any(&["#up", "#up-prizes", "#up-paste"])>{play_up::comparison(reading)}</Fold>
        </section>
        <Later>{move || setup.get().map(|setup| path::card(&setup))}</Later>
        <Later><Card title="Good to know">{notes::notes()}</Card></Later>
        </div>
    }
    .into_any()
}
