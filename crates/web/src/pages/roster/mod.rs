//! A coach's roster: `/roster`. It lives in its link, and can be saved.

mod adding;
mod chart;
mod digest;
mod loading;
mod receipt;
mod saving;
mod table;

use leptos::prelude::*;
use links::Page;
use links::common::{NAME, PASTE, POOL, SAVED};
use links::roster::{MOST_PLAYERS, Roster};
use uschess::MemberId;

use crate::components::{Card, Choice, Fold, PageHead, lazy, page_head, part};
use crate::link::{use_form, use_link};
use loading::Records;
use receipt::Receipt;
use saving::Saving;

part!(roster_adding: fn(Receipt) -> AnyView = adding::view);
part!(roster_chart: fn(Memo<Roster>, Memo<Vec<MemberId>>, Records) -> AnyView = chart::chart);

pub fn page() -> AnyView {
    let (link, roster) = (use_link(), use_form(Roster::read));
    let ids = Memo::new(move |_| roster.read().ids());
    let is_empty = Memo::new(move |_| roster.read().entries.is_empty());
    let (records, receipt, saving) = (Records::load(ids), Receipt::new(), Saving::new());
    let name = link.watch(NAME);
    let head = move || match name.read().trim() {
        "" => page_head(Page::Roster, true),
        name => {
            let lead =
                format!("A roster of {}", words::counted(roster.read().entries.len(), "player"));
            view! { <PageHead title=name lead share=true /> }.into_any()
        }
    };
    let has_chart = link.has_any(&[links::roster::CHART.key()]);
    view! {
        {head}
        {receipt.view()}
        {saving.notices()}
        {saving.list(is_empty.into())}
        <div class="stack" hidden=is_empty>
            <div class="row pills">
                <Choice of=POOL label="Rating" />
                {saving.button()}
            </div>
            {records.status()}
            {digest::view(roster, records)}

            <Card title="Players">{players(roster, records)}</Card>

        </div>
        <div class="folds">
            <div hidden=is_empty>
                <Fold title="Rating by event" open=has_chart>
                    {lazy(roster_chart, move |draw| draw(roster, ids, records))}
                </Fold>
            </div>
            <div class="no-print">
                <Fold title="Add players" open=is_empty holds=vec![PASTE.text.key()]>
                    {lazy(roster_adding, move |draw| draw(receipt))}
                </Fold>
                <div hidden=move || {
                    is_empty.get() && !link.read(|address| address.has(SAVED))
                }>{saving.fold()}</div>
            </div>
        </div>
    }
    .into_any()
}

fn players(roster: Memo<Roster>, records: Records) -> AnyView {
    let cut = move || {
        roster.read().is_cut.then(|| {
            format!(
                "A roster holds at most {MOST_PLAYERS} players. The rest of this link is not shown."
            )
        })
    };
    view! {
        <p class="problem" role="alert">
            {cut}
        </p>
        <div class="roster">{table::table(roster, records)}</div>
        <div class="row no-print">
            <a class="chip" href=move || roster.read().in_the_predictor().to_string()>
                "Open in the predictor"
            </a>
            <button class="chip" on:click=|_| drop(window().print())>
                "Print"
            </button>
        </div>
    }
    .into_any()
}
