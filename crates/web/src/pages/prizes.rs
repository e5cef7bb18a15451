//! The prize splitter: `/prizes`.

use leptos::prelude::*;
use links::Page;
use links::prizes::{
    self, ENTRIES, FROM_SECTION, Missing, PAYOUTS_TABLE, PRIZES, Payee, Payouts, Reading, STANDINGS,
};
use words::{counted, dollars};

use crate::components::{
    AnswerBlock, Card, Cell, Fact, Field, LiveTable, Notice, Rows, Tone, facts, page_head,
};
use crate::link::{use_form, use_link};
use crate::shared::paste::{PasteBox, Pasted, fund_fields, table_preview};
use crate::shared::payouts;

const FIRST_ROWS: usize = 200;
const ABOUT_STANDINGS: &str = "Paste the standings from any program or site, or type a name, a \
                               rating or Unr, and a score on each line.";
const ABOUT_A_SECTION: &str = "These are pre-event ratings; prizes go by the official ones, so \
                               check anyone near a limit.";

pub fn page() -> AnyView {
    let reading = use_form(prizes::read);
    let offered = Memo::new(move |_| reading.read().offered.clone());
    let payouts = Memo::new(move |_| reading.read().payouts.clone().ok());
    let ticker = move || payouts.read().as_ref().map(|found| format!("Paid out {}", total(found)));
    view! {
        {page_head(Page::Prizes, true)}
        <div class="splitter">
            <div class="answer-side">
                <AnswerBlock>
                    {move || summary(&reading.read())}
                    <div class="stack" hidden=move || payouts.read().is_none()>
                        {table(payouts)}
                    </div>
                </AnswerBlock>
            </div>
            <p class="ticker" role="status">
                {ticker}
            </p>
            <div class="stack inputs">
                <Card title="Prizes">{fund_fields(offered)}</Card>
                <Card title="Final standings">{standings_fields(reading)}</Card>
            </div>
            <div class="stack working">{move || payouts.read().as_ref().map(working)}</div>
        </div>
    }
    .into_any()
}

fn standings_fields(reading: Memo<Reading>) -> AnyView {
    let is_from_a_section = use_link().has_any(&[FROM_SECTION.key()]);
    let pasted = Pasted::new(STANDINGS);
    let table = Memo::new(move |_| reading.read().standings.clone());
    let review = Signal::derive(move || table.read().as_ref().map(|table| table.review.worded()));
    view! {
        {is_from_a_section.then(|| view! { <p class="hint">{ABOUT_A_SECTION}</p> })}
        <PasteBox
            label="Standings"
            pasted
            review
            placeholder="Ann Lee 1850 4.5"
            hint=ABOUT_STANDINGS
        >
            {table_preview(pasted, table, ().into_any())}
        </PasteBox>
        <Field
            of=ENTRIES
            label="Paid entries"
            hint="For a based-on fund. Blank counts these players."
        />
    }
    .into_any()
}

fn total(payouts: &Payouts) -> String {
    dollars(payouts.split.paid() as f64)
}

fn summary(reading: &Reading) -> AnyView {
    match &reading.payouts {
        Ok(payouts) => paid_out(payouts, reading.doubts()),
        Err(missing) => no_payouts(*missing),
    }
}

fn paid_out(payouts: &Payouts, doubts: usize) -> AnyView {
    let fact = Fact::new("Paid out", total(payouts)).hint(payouts.summary());
    let unsure = (doubts > 0).then(|| {
        let things = counted(doubts, "thing");
        let text = format!("These may be wrong: {things} to settle in what you pasted.");
        view! { <Notice tone=Tone::Warning>{text}</Notice> }
    });
    view! {
        {facts("facts lead", vec![fact])}
        {unsure}
        {payouts::cautions(payouts)}
    }
    .into_any()
}

fn no_payouts(missing: Missing) -> AnyView {
    let advice = match missing {
        Missing::Correction => "Fix the field marked in red, and the payouts will appear here.",
        Missing::Scores => {
            "These players have no scores. Paste the final standings, or say which column holds \
             the scores."
        }
        Missing::Both => "Enter the prize list and the final standings.",
        Missing::Prizes => "Now enter the prize list.",
        Missing::Standings => "Now enter the final standings.",
    };
    let has_text = use_link().has_any(&[PRIZES.text.key(), STANDINGS.text.key()]);
    view! {
        <h2 class="eyebrow">"Payouts"</h2>
        <p class="sentence">{advice}</p>
        <div class="row" hidden=has_text>
            <a class="chip" href=prizes::example().to_string()>
                "Load an example"
            </a>
        </div>
    }
    .into_any()
}

fn table(payouts: Memo<Option<Payouts>>) -> AnyView {
    let name = |payee: &Payee| {
        Cell::text(&payee.player.name).note(if payee.player.withdrawn { "Withdrawn" } else { "" })
    };
    let rating = |payee: &Payee| payee.player.rating.map_or(Cell::text("Unrated"), Cell::from);
    let rows = move || {
        Rows::of(payouts.read().as_ref().map(Payouts::payees).unwrap_or_default())
            .text("Player", name)
            .lead("Payout", |payee| Cell::money(payee.cents as f64))
            .labelled("")
            .figure("payout")
            .number("Score", |payee| payee.player.score)
            .number("Rating", rating)
            .faded(|payee| payee.cents == 0)
    };
    LiveTable::new("Payouts", PAYOUTS_TABLE).paged(FIRST_ROWS).downloadable().show(rows)
}

fn working(found: &Payouts) -> AnyView {
    let steps = payouts::working(found);
    view! { <Card title="The working">{steps}</Card> }.into_any()
}
