//! Online analysis: `/chess-com/NAME`, `/lichess/NAME` and `/games`.
//!
//! Only the Summary tab comes with the page. The rest are parts of their own.

mod accounts;
mod advice;
mod board;
mod clock;
mod files;
mod filters;
mod games;
mod habits;
mod names;
mod openings;
mod progress;
mod ratings;
mod report;
mod scores;
mod session;
mod stages;
mod summary;
mod wording;

use leptos::prelude::*;
use links::Page;
use links::analysis::{self, Host, Reading, Scope};
use links::common::PGN;

use crate::browser::open_files;
use crate::components::{Card, PageHead, floating, page_head, status};
use crate::link::{use_form, use_link};
use session::Session;

pub fn page() -> AnyView {
    let page = use_link().page();
    match Host::ALL.into_iter().find(|host| host.page() == page) {
        Some(host) => account_page(host),
        None => combined_page(),
    }
}

fn account_page(host: Host) -> AnyView {
    let scope = Scope::One(host);
    let reading = use_form(move |form| analysis::read(form, scope));
    let name = use_link().now().subjects().first().cloned().unwrap_or_default();
    let Ok(account) = host.account(&name) else {
        return view! {
            {page_head(host.page(), false)}
            <div class="card">{accounts::search(host, &name)}</div>
        }
        .into_any();
    };
    let session = Session::start(reading);
    let needs_a_change =
        Signal::derive(move || accounts::has_wrong_extent(host) || session.found_nothing());
    let lead = Memo::new(move |_| match reading.read().wanted.first() {
        Some(wanted) => wording::capitalized(&wanted.extent()),
        None => "Choose a period".to_owned(),
    });
    let title = format!("{} on {}", account.name, account.site.name());
    view! {
        {move || view! { <PageHead title=title.clone() lead=lead.get() share=true /> }}
        {asking(session, reading)}
        {progress::of_one_account(session)}
        {filters::bar(session, needs_a_change, Some(accounts::search(host, &name)))}
        {report::view(session)}
    }
    .into_any()
}

/// A visitor who comes with games sees the report first, and anyone else the ways to add some.
fn combined_page() -> AnyView {
    let reading = use_form(|form| analysis::read(form, Scope::Combined));
    let comes_with_games = !reading.read_untracked().wanted.is_empty()
        || !open_files::all().is_empty()
        || use_link().has_any(&[PGN.key()]);
    let session = Session::start(reading);
    let adding = view! {
        <div class="columns no-print" id=ADDING tabindex="-1">
            <Card title="Accounts">{accounts::lists()}</Card>
            <Card title="PGN files">{files::files(session)}</Card>
        </div>
    };
    let report = view! {
        {asking(session, reading)}
        {progress::of_each_source(session, comes_with_games.then_some(ADDING))}
        {names::chooser(session)}
        {move || {
            session.has_games.get().then(|| untrack(|| filters::bar(session, false.into(), None)))
        }}
        {report::view(session)}
    };
    let mut parts = vec![adding.into_any(), report.into_any()];
    if comes_with_games {
        parts.reverse();
    }
    vec![page_head(Page::Games, true), parts.into_any()].into_any()
}

/// The ID of the forms that add accounts and files.
const ADDING: &str = "add-games";

/// Keeps the worker's accounts equal to those in the address.
fn asking(session: Session, reading: Memo<Reading>) -> AnyView {
    let wanted = Memo::new(move |_| reading.read().wanted.clone());
    let asking = move || {
        let wanted = wanted.get();
        untrack(|| status([session.ask_for(wanted).progress]))
    };
    vec![floating(asking.into_any()), status([session.worker.progress])].into_any()
}
