//! Online analysis: `/chess-com/NAME`, `/lichess/NAME` and `/games`.

pub(super) mod form;
mod listing;
mod report;
mod session;
mod sources;
mod status;
mod wording;

use games::{Account, Site};
use leptos::prelude::*;

use crate::components::{Card, Fold, PageHead, floating};
use crate::form::{Form, Problems};
use crate::link::use_link;
use session::Session;

fn start(own: Option<Account>) -> (Session, AnyView) {
    let link = use_link();
    let combined = own.is_none();
    let reading = Memo::new(move |_| form::read(Form::new(&link.address()), own.as_ref()));
    Problems::provide(move || reading.read().problems.clone());
    let session = Session::start(Memo::new(move |_| reading.read().wish.clone()));
    let syncing = session.follow(Memo::new(move |_| reading.read().wanted.clone()));
    let has_games = Memo::new(move |_| session.report.read().read > 0);
    let view = view! {
        {floating(syncing)}
        {session.worker.status()}
        {if combined { status::sources(session, true) } else { floating(status::sources(session, false)) }}
        {move || has_games.get().then(|| untrack(|| report::view(session)))}
        <div class="stack last"><Card title="Good to know">{wording::notes()}</Card></div>
    };
    (session, view.into_any())
}

/// One site's page. `name` is as the link spells it.
pub fn account_page(site: Site, name: Option<&str>) -> AnyView {
    let account = name.and_then(|name| Account::parse(site, name).ok());
    let search = move || sources::search(site, name.unwrap_or_default());
    let Some(account) = account else {
        return view! {
            <PageHead title=format!("{} Analysis", site.name()) lead="Where anyone’s points come from, and which patterns are real. No login needed." />
            <div class="card">{search()}</div>
            <Card title="Good to know">{wording::notes()}</Card>
        }
        .into_any();
    };
    let title = format!("{} on {}", account.name, site.name());
    let (session, analysis) = start(Some(account));
    let (wrong, search) = (Problems::any_of(&["months", "period", "max"]), search());
    let open = Memo::new(move |_| wrong || session.found_nothing());
    view! {
        <PageHead title lead="Where the points come from, and which patterns are real." />
        <Fold title="Change the player or period" open>{search}</Fold>
        {analysis}
    }
    .into_any()
}

pub fn combined_page() -> AnyView {
    let (session, analysis) = start(None);
    view! {
        <PageHead title="Combined Analysis" lead="One report from several accounts and PGN files. Files never leave your browser." />
        <div class="columns">
            <Card title="Accounts">{sources::accounts()}</Card>
            <Card title="PGN files">{sources::files(session)}</Card>
        </div>
        {analysis}
    }
    .into_any()
}
