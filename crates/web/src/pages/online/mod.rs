//! Online analysis: `/chess-com/NAME`, `/lichess/NAME` and `/games`.

mod accounts;
mod files;
mod listing;
mod progress;
mod report;
mod scores;
mod sections;
mod session;
mod summary;
mod wording;

use leptos::prelude::*;
use links::Page;
use links::analysis::{self, Host, Reading, Scope};

use crate::components::{Card, Fold, PageHead, floating, page_head, status};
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
    let session = start(reading);
    let needs_a_change =
        Signal::derive(move || accounts::has_wrong_extent(host) || session.found_nothing());
    view! {
        <PageHead
            title=format!("{} on {}", account.name, account.site.name())
            lead="Where the points come from, and which patterns are real."
            share=true
        />
        <Fold title="Change the player or period" open=needs_a_change>
            {accounts::search(host, &name)}
        </Fold>
        {results(session, reading, scope)}
    }
    .into_any()
}

fn combined_page() -> AnyView {
    let reading = use_form(|form| analysis::read(form, Scope::Combined));
    let session = start(reading);
    view! {
        {page_head(Page::Games, true)}
        <div class="columns">
            <Card title="Accounts">{accounts::lists()}</Card>
            <Card title="PGN files">{files::files(session)}</Card>
        </div>
        {results(session, reading, Scope::Combined)}
    }
    .into_any()
}

fn start(reading: Memo<Reading>) -> Session {
    Session::start(Memo::new(move |_| reading.read().wish.clone()))
}

/// How the reading goes, and the report once there is a game.
fn results(session: Session, reading: Memo<Reading>, scope: Scope) -> AnyView {
    let wanted = Memo::new(move |_| reading.read().wanted.clone());
    let asking = move || {
        let wanted = wanted.get();
        untrack(|| status([session.ask_for(wanted).progress]))
    };
    let has_games = Memo::new(move |_| session.report.read().read > 0);
    view! {
        {floating(asking.into_any())}
        {status([session.worker.progress])}
        {progress::sources(session, scope)}
        {move || has_games.get().then(|| untrack(|| report::view(session)))}
    }
    .into_any()
}
