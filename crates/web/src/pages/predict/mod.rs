//! The Tournament Predictor: `/predict`.

mod clubs;
mod editor;
pub mod field;
mod form;
mod loading;
mod notes;
mod options;
mod results;
mod runner;

use leptos::prelude::*;
use uschess::SectionDetail;
use uschess::crosstable::Crosstable;

use crate::address::Address;
use crate::browser;
use crate::components::{Card, PageHead};
use crate::form::Problems;
use crate::link::use_link;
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
    let runner = Runner::new(Memo::new(move |_| setup.get().into_iter().collect()));
    let answer = move || {
        match runner.results.get() {
        Some(results) => results.first().map(|(setup, forecast)| results::answer(setup, forecast)).into_any(),
        None if reading.read().rows.is_empty() => view! {
            <h2 class="eyebrow">"Forecast"</h2>
            <p>"Paste an entry list, or load one from a club, and see how the event is likely to go."</p>
            <a class="button" href=EXAMPLE>"Load an example"</a>
        }
        .into_any(),
        None => {
            let text = if problems.read().is_empty() { "The forecast starts when every player has a rating." } else { "Fix what is marked in red, and the forecast will appear here." };
            view! { <h2 class="eyebrow">"Forecast"</h2><p>{text}</p> }.into_any()
        }
    }
    };
    let ready = Memo::new(move |_| setup.read().is_some());
    view! {
        <PageHead title="Tournament Predictor" lead="A real US Chess Swiss, played out again and again from any entry list." />
        <section class="card answer">{answer}{runner.status()}</section>
        {move || ready.get().then(|| untrack(|| results::cards(setup, runner)))}
        <div class="columns no-print">
            <Card title="The field">{editor::field(reading)}</Card>
            <Card title="The event">{options::event(reading)}</Card>
        </div>
        {move || setup.get().map(|setup| results::if_ratings_hold(&setup))}
        <Card title="Good to know">{notes::notes()}</Card>
    }
    .into_any()
}
