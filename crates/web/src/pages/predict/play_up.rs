//! "Should I play up?": one player in two sections, with and without a first-round bye.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::play_up::{self, Comparison, PASTED_SECTION};
use links::predict::{Reading, UP, UP_ENTRIES, UP_PRIZES};
use ratings::us_chess::norm::Level;
use words::counted;

use super::pasting::TableBox;
use super::prospect::{Prospect, norm_heading, norm_to_compare};
use super::receipt::{Details, Receipt};
use super::runner::{Runner, Scenario};
use crate::browser;
use crate::components::{Cell, Fold, Notice, Opt, Rows, Select, Tone};
use crate::link::use_link;
use crate::shared::paste::prize_box;

const ENTRIES_BOX: TableBox = TableBox {
    label: "The other section’s entries",
    hint: "Not needed if the field has that section already.",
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

pub fn card(reading: Memo<Reading>, receipt: Receipt) -> AnyView {
    let holds = vec![UP.key(), UP_ENTRIES.text.key(), UP_PRIZES.text.key()];
    view! {
        <section class="card" hidden=move || reading.read().is_empty()>
            <h2>"Which section?"</h2>
            <Fold title="Should I play up?" holds>
                {comparison(reading, receipt)}
            </Fold>
        </section>
    }
    .into_any()
}

fn comparison(reading: Memo<Reading>, receipt: Receipt) -> AnyView {
    let link = use_link();
    let compared = Memo::new(move |_| link.read(|address| play_up::read(address, &reading.read())));
    let runner = Runner::new(Memo::new(move |_| compared.read().cases.clone().unwrap_or_default()));
    let offered = Memo::new(move |_| compared.read().other_prizes.clone());
    let obstacle = move || compared.read().cases.as_ref().err().map(ToString::to_string);
    let tables = move || {
        Some(tables(&runner.scenarios(), &reading.read().section, compared.read().other.as_ref()?))
    };
    let doubt = || view! { <Notice tone=Tone::Warning>{DOUBTFUL_PRIZES}</Notice> };
    view! {
        <p class="muted">{obstacle}</p>
        {section_chooser(compared)}
        {runner.status()}
        {tables}
        {move || (offered.read().doubts() > 0).then(doubt)}
        <p class="hint">{SAME_LUCK}</p>
        <div class="columns">
            <div class="stack">
                {move || pasted_list(&play_up::pasted_names(&reading.read()), receipt)}
                {ENTRIES_BOX.view(receipt)}
            </div>
            {prize_box("The other section’s prizes", UP_PRIZES, offered)}
        </div>
    }
    .into_any()
}

fn section_chooser(compared: Memo<Comparison>) -> AnyView {
    let link = use_link();
    let others = Memo::new(move |_| compared.read().others.clone());
    let chooser = move || {
        let options: Vec<Opt> = others.read().iter().map(|name| Opt::new(name, name)).collect();
        let value = Signal::derive(move || compared.read().other.clone().unwrap_or_default());
        let set = move |name: String| link.set(UP, &name);
        (options.len() > 1).then(|| view! { <Select label="Compare with" options value set /> })
    };
    chooser.into_any()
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
    RatingChange,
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
            Self::RatingChange,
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
            Self::RatingChange => "Rating change".to_owned(),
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
            Self::RatingChange => me.change_cell(),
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
