//! A coach's roster: `/roster`. It lives in its link.

mod adding;
mod chart;
mod loading;
mod saving;
mod table;

use leptos::prelude::*;
use links::Page;
use links::common::POOL;
use links::roster::{MOST_PLAYERS, Roster};

use crate::components::{Card, Choice, page_head};
use crate::link::use_form;
use adding::ListPaste;
use loading::Records;

pub fn page() -> AnyView {
    let roster = use_form(Roster::read);
    let ids = Memo::new(move |_| roster.read().ids());
    let is_empty = Signal::derive(move || roster.read().entries.is_empty());
    let (records, paste) = (Records::load(ids), ListPaste::new());
    view! {
        {page_head(Page::Roster, true)}
        {paste.receipt()}
        {saving::saved_rosters(is_empty)}
        <div class="stack" hidden=is_empty>
            <Card title="Players">{players(roster, records)}</Card>
            <Card title="Rating by event">{chart::chart(roster, ids, records)}</Card>
        </div>
        <div class="columns no-print">
            <Card title="Paste IDs">{paste.paste_box()}</Card>
            <Card title="Add one player">{adding::one_player()}</Card>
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
        <div class="filters">
            <Choice of=POOL label="Rating" />
        </div>
        {records.status()}
        <div class="roster">{table::table(roster, records)}</div>
        <div class="row no-print">
            <a class="button primary" href=move || roster.read().in_the_predictor().to_string()>
                "Open in the predictor"
            </a>
            <button on:click=|_| drop(window().print())>"Print"</button>
        </div>
        {saving::save_fold()}
    }
    .into_any()
}
