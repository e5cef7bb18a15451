//! The games behind one row of the report.

use games::Listed;
use games::report::Group;
use leptos::prelude::*;
use links::analysis::{
    self, GAMES_TABLE, LIST_ALL, LISTED, OPEN, VARIATIONS_TABLE, close_listing, date_of,
};
use words::grouped;

use super::scores::scores;
use super::session::Session;
use super::wording;
use crate::components::{Cell, Dialog, LiveTable, Rows};
use crate::link::use_link;

const FIRST_VARIATIONS: usize = 5;
const FIRST_GAMES: usize = 20;

pub fn dialog(session: Session) -> AnyView {
    let link = use_link();
    // It closes at once, and opens when the worker has listed the games.
    let group = Memo::new(move |_| match &session.update.read().listed {
        Some((group, _)) if link.read(|address| address.has(OPEN)) => Some(group.clone()),
        _ => None,
    });
    let open = Signal::derive(move || group.read().is_some());
    view! {
        <Dialog label="The games of one row" open close=move |()| link.edit(close_listing)>
            {move || group.get().map(|group| untrack(|| content(session, group)))}
        </Dialog>
    }
    .into_any()
}

fn content(session: Session, group: Group) -> AnyView {
    let listed = move || session.update.read().listed.clone().map(|(_, games)| games);
    let games = LiveTable::new("Games", GAMES_TABLE)
        .paged(FIRST_GAMES)
        .searchable()
        .downloadable()
        .show(move || columns(listed().unwrap_or_default()));
    let is_a_family = matches!(group, Group::Opening(_, _, None));
    view! {
        <h2>{wording::title(&group)}</h2>
        {is_a_family.then(|| variations(session, group.clone()))}
        {offer_of_all(session, group)}
        {games}
    }
    .into_any()
}

fn variations(session: Session, family: Group) -> AnyView {
    let rows = move || analysis::variations(&session.report.read(), &family);
    LiveTable::new("Variations", VARIATIONS_TABLE)
        .paged(FIRST_VARIATIONS)
        .show(move || scores("Variation", wording::label, rows()))
}

fn offer_of_all(session: Session, group: Group) -> AnyView {
    let link = use_link();
    let total = Memo::new(move |_| session.report.read().record(&group).all.games() as usize);
    let offer = move || {
        (total.get() > LISTED && !link.value(LIST_ALL)).then(|| {
            view! {
                <p class="row hint">
                    {format!("These are the newest {LISTED}.")}
                    <button
                        class="chip"
                        on:click=move |_| link.edit(|to| to.choose(LIST_ALL, true))
                    >
                        {format!("List all {}", grouped(total.get()))}
                    </button>
                </p>
            }
        })
    };
    offer.into_any()
}

fn columns(games: Vec<Listed>) -> Rows<Listed> {
    let opponent = |game: &Listed| {
        Cell::text(if game.opponent.is_empty() { "Unnamed" } else { &game.opponent })
    };
    Rows::of(games)
        .text("Opponent", opponent)
        .chip("Result", |game| game.outcome)
        .chip("Game", |game| game.url.clone().map(|url| Cell::text("View").outside(url)))
        .lead("Rating", |game| game.opponent_rating)
        .chip("Date", |game| game.day.and_then(date_of))
        .chip("Color", |game| game.color.name())
        .chip("Speed", |game| format!("{} {}", game.site.name(), game.pace.name()))
        .chip("Ending", |game| game.ending.name())
        .text("Opening", |game| game.opening.clone())
        .labelled("")
}
