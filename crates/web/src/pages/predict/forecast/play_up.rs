//! "Should I play up?": one player in two sections, with and without a first-round bye.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::play_up::{self, Comparison, PASTED_SECTION};
use links::predict::{UP, UP_ENTRIES, UP_PRIZES};
use ratings::us_chess::norm::Level;
use words::counted;

use super::prospect::{Prospect, norm_heading, norm_to_compare};
use crate::browser;
use crate::components::{Cell, Fold, Notice, Rows, Tone};
use crate::link::use_link;
use crate::pages::predict::event::Event;
use crate::pages::predict::folds;
use crate::pages::predict::pasting::TableBox;
use crate::pages::predict::receipt::{Details, Receipt};
use crate::pages::predict::runner::{Runner, Scenario};

const ENTRIES_BOX: TableBox = TableBox {
    label: "The other section’s entries",
    hint: "Names with ratings, or any table copied from the event’s page.",
    button: "Add these players",
    params: UP_ENTRIES,
    section: Some(PASTED_SECTION),
};
/// One for each pair of cases.
const TITLES: [&str; 2] = ["Playing every round", "With a bye in round 1"];
const SAME_LUCK: &str = "Every case uses the same random numbers, so the differences are not luck. \
    A norm takes four games played, so a bye can rule it out; in an odd field the lowest-rated \
    player gets one in round 1.";
const DOUBTFUL_PRIZES: &str =
    "The other section’s prize figures may be wrong until you settle its prize list, below.";
const NAMES_SHOWN: usize = 3;

pub fn card(event: Event) -> AnyView {
    let Event { link, reading, receipt, .. } = event;
    let compared = Memo::new(move |_| link.read(|address| play_up::read(address, &reading.read())));
    let runner = Runner::new(Memo::new(move |_| compared.read().cases.clone().unwrap_or_default()));
    let offered = Memo::new(move |_| compared.read().other_prizes.clone());
    let obstacle = move || compared.read().cases.as_ref().err().map(ToString::to_string);
    let answer = move || {
        let (cases, other) = (runner.scenarios(), compared.read().other.clone()?);
        let [here, there, ..] = &cases[..] else { return None };
        let have_prizes = here.setup.event.fund.is_some() && there.setup.event.fund.is_some();
        Some(play_up::trade(&other, &here.forecast, &there.forecast, have_prizes))
    };
    let tables = move || {
        Some(tables(&runner.scenarios(), &reading.read().section, compared.read().other.as_ref()?))
    };
    let doubt = || view! { <Notice tone=Tone::Warning>{DOUBTFUL_PRIZES}</Notice> };
    view! {
        <section class="card play-up">
            <h2>"Should I play up?"</h2>
            <p class="muted">{obstacle}</p>
            {move || section_chips(event, &compared.read())}
            {runner.status()}
            <p class="trade" role="status">
                {answer}
            </p>
            {move || (offered.read().doubts() > 0).then(doubt)}
            <div class="folds">
                <div hidden=move || compared.read().cases.is_err()>
                    <Fold title="Side by side">{tables} <p class="hint">{SAME_LUCK}</p></Fold>
                </div>
                <Fold
                    title="Paste another section"
                    holds=vec![UP_ENTRIES.text.key(), UP_PRIZES.text.key()]
                >
                    {move || pasted_list(&play_up::pasted_names(&reading.read()), receipt)}
                    {folds::table_box(ENTRIES_BOX, receipt)}
                    {folds::other_prizes(offered)}
                </Fold>
            </div>
        </section>
    }
    .into_any()
}

fn section_chips(event: Event, compared: &Comparison) -> AnyView {
    let chip = |name: &String| {
        let is_chosen = compared.other.as_ref() == Some(name);
        let value = if is_chosen { String::new() } else { name.clone() };
        let choose = move |_| event.keeping.quietly(|address| address.set(UP, &value));
        view! {
            <button type="button" class="chip" aria-pressed=is_chosen.to_string() on:click=choose>
                {format!("Compare with {name}")}
            </button>
        }
    };
    let chips = compared.others.iter().map(chip).collect_view();
    view! {
        <div class="row" hidden=compared.others.is_empty()>
            {chips}
        </div>
    }
    .into_any()
}

/// Says who is in the list that was pasted here, with the button that takes them out.
fn pasted_list(names: &[String], receipt: Receipt) -> AnyView {
    if names.is_empty() {
        return ().into_any();
    }
    let link = use_link();
    let remove = move |_| {
        let mut address = link.now();
        if play_up::remove_pasted(&mut address, browser::today()).is_ok() {
            receipt.change_to(address, "The other section was removed.", Details::default());
        }
    };
    let count = counted(names.len(), "player");
    let first = names[..names.len().min(NAMES_SHOWN)].join(", ");
    let more = if names.len() > NAMES_SHOWN { " and more" } else { "" };
    view! {
        <div class="row">
            <p class="hint">{format!("The other section has {count}: {first}{more}.")}</p>
            <button type="button" class="quiet" on:click=remove>
                "Remove them"
            </button>
        </div>
    }
    .into_any()
}

/// One row of a comparison.
#[derive(Clone, Copy)]
enum Measure {
    Score,
    AverageOpponent,
    GamesPlayed,
    NewRating,
    Norm(Option<Level>),
    TopThree,
    Prize,
    Winnings,
}

impl Measure {
    fn all(norm: Option<Level>) -> Vec<Self> {
        vec![
            Self::Score,
            Self::AverageOpponent,
            Self::GamesPlayed,
            Self::NewRating,
            Self::Norm(norm),
            Self::TopThree,
            Self::Prize,
            Self::Winnings,
        ]
    }

    fn label(self) -> String {
        match self {
            Self::Score => "Expected score".to_owned(),
            Self::AverageOpponent => "Average opponent".to_owned(),
            Self::GamesPlayed => "Games played".to_owned(),
            Self::NewRating => "New rating".to_owned(),
            Self::Norm(level) => norm_heading(level),
            Self::TopThree => "Top three".to_owned(),
            Self::Prize => "A prize".to_owned(),
            Self::Winnings => "Expected winnings".to_owned(),
        }
    }

    fn cell(self, me: &Prospect) -> Cell {
        let (forecast, outlook) = (&me.scenario.forecast, me.outlook());
        match self {
            Self::Score => Cell::number(outlook.score, 1),
            Self::AverageOpponent => forecast.average_opponent.into(),
            Self::GamesPlayed => Cell::number(forecast.games_played(), 1),
            Self::NewRating => me.rating_cell(),
            Self::Norm(level) => Cell::percent(forecast.norm_chance(level)),
            Self::TopThree => Cell::percent(outlook.top_three),
            Self::Prize | Self::Winnings if !me.has_prizes() => Cell::none(),
            Self::Prize => Cell::percent(outlook.prize),
            Self::Winnings => Cell::money(outlook.cents),
        }
    }
}

fn tables(cases: &[Arc<Scenario>], own: &str, other: &str) -> AnyView {
    let headings = [if own.is_empty() { "This section" } else { own }, other];
    let table = |(pair, title): (&[Arc<Scenario>], &str)| {
        let mut rows = Rows::<Measure>::of(Measure::all(norm_to_compare(cases)))
            .text(title, |measure| measure.label());
        for (case, heading) in pair.iter().zip(headings) {
            let me = Prospect::of(case, case.forecast.followed);
            rows = rows.number(heading, move |measure| measure.cell(&me));
        }
        rows.show(title)
    };
    let tables: Vec<AnyView> = cases.chunks(2).zip(TITLES).map(table).collect();
    view! { <div class="columns">{tables}</div> }.into_any()
}
