//! A member's events and games as tables, to sort, search and save.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use links::player::{EVENTS_TABLE, GAMES_TABLE, RatedSection};
use uschess::MemberId;
use uschess::career::{AtTheTime, Played};

use crate::components::{Card, Cell, LiveTable, Rows};
use crate::shared::career::{CareerLoads, color_cell, event_cell, person_cell};

const FIRST_ROWS: usize = 10;

pub fn events(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let newest_first = Memo::new(move |_| {
        let mut sections = career.timeline(|own| own.rated_sections(lens.get().scope(own.today)));
        sections.reverse();
        Arc::new(sections)
    });
    let table =
        LiveTable::new("Events", EVENTS_TABLE).paged(FIRST_ROWS).searchable().downloadable();
    table.show(move || event_rows(newest_first.get(), career.found.id, lens.get()))
}

fn event_rows(sections: Arc<Vec<RatedSection>>, id: MemberId, lens: Lens) -> Rows<RatedSection> {
    let name = move |RatedSection { entry, .. }: &RatedSection| {
        Cell::text(&entry.event_name)
            .link(lens.section(entry.key, Some(id)))
            .note(&entry.section_name)
    };
    Rows::of(sections)
        .text("Event", name)
        .lead("After", |section| section.record.after.shown)
        .number("Change", |section| section.record.change().map(|by| Cell::change(by as f64, 0)))
        .number("Before", |section| match section.record.before {
            Some(before) => before.shown.into(),
            None => Cell::text("Unrated"),
        })
        .chip("Date", |section| section.entry.date)
}

/// `played` comes oldest first.
pub fn games(played: Memo<Option<Arc<Vec<Played>>>>, id: MemberId, lens: Memo<Lens>) -> AnyView {
    let newest_first = Memo::new(move |_| {
        Arc::new(played.get().unwrap_or_default().iter().rev().cloned().collect())
    });
    let table = LiveTable::new("Games", GAMES_TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .show(move || game_rows(newest_first.get(), id, lens.get()));
    view! { <Card title="Games">{table}</Card> }.into_any()
}

fn game_rows(games: Arc<Vec<Played>>, id: MemberId, lens: Lens) -> Rows<Played> {
    Rows::<Played>::of(games)
        .text("Opponent", move |Played { game, .. }| {
            person_cell(&game.opponent_name, game.opponent, lens)
        })
        .lead("Result", |played| played.outcome)
        .labelled("")
        .number("Their rating then", |played| match played.opponent {
            AtTheTime::Rated(rating) => rating.shown.into(),
            AtTheTime::Unrated => Cell::text("Unrated"),
            AtTheTime::Unknown => Cell::text("Not loaded").class("muted"),
        })
        .labelled("Rating then")
        .chip("Color", |played| color_cell(&played.game))
        .chip("Date", |played| played.game.date)
        .text("Event", move |played| event_cell(&played.game, id, lens))
        .labelled("")
}
