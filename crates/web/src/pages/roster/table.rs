//! The roster's players, one a row.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::{NAME, ROSTER_IDS};
use links::roster::{self, Entry, Roster, TABLE};
use links::{Address, Lens, section};
use ratings::us_chess::Pool;
use uschess::card::PoolCard;
use uschess::{Member, Membership};

use super::loading::Records;
use crate::browser;
use crate::components::{Cell, LiveTable, Rows};
use crate::link::use_link;

/// A class or a team fits. A longer list is not drawn again for each answer that comes.
const FIRST_ROWS: usize = 40;

struct Row {
    /// The ID as the link spells it.
    text: String,
    found: Option<Found>,
    problem: Option<String>,
}

struct Found {
    member: Arc<Member>,
    card: PoolCard,
    /// Until their events have come, the card's live rating is only the official one.
    has_events: bool,
}

pub fn table(roster: Memo<Roster>, records: Records) -> AnyView {
    let link = use_link();
    let list = link.watch(ROSTER_IDS);
    let rows = move || {
        let (roster, address) = (roster.read(), roster::address("", &list.read()));
        let rows = roster.entries.iter().map(|entry| Row::new(entry, roster.pool, records));
        Rows::of(rows.collect::<Vec<Row>>())
            .text("Player", Row::name)
            .number("Official", of_found(Found::official))
            .figure("official-rating")
            .lead("Live", of_found(Found::live))
            .figure("live-rating")
            .number("Last change", of_found(Found::last_change))
            .chip("Last event", of_found(Found::last_event))
            .labelled("Last event")
            .chip("Membership", of_found(Found::membership))
            .labelled("Membership")
            .chip("ID", |row| row.text.clone())
            .labelled("ID")
            .action("Edit", move |row| row.remove_button(&address))
            .wrong(|row| row.problem.is_some())
    };
    LiveTable::new("Roster", TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .saved_as(link.watch(NAME).into())
        .show(rows)
}

/// A column that is blank for a player who has not been found.
fn of_found(cell: fn(&Found) -> Option<Cell>) -> impl Fn(&Row) -> Option<Cell> {
    move |row| cell(row.found.as_ref()?)
}

impl Row {
    fn new(entry: &Entry, pool: Pool, records: Records) -> Self {
        let text = entry.text.clone();
        let id = match &entry.id {
            Ok(id) => *id,
            Err(why) => return Self { text, found: None, problem: Some(why.to_string()) },
        };
        let found = records.member(id).map(|member| {
            let sections = records.sections(id);
            let known = sections.as_deref().map_or(&[][..], Vec::as_slice);
            let card = PoolCard::new(&member, known, pool, browser::today());
            Found { member, card, has_events: sections.is_some() }
        });
        Self { text, found, problem: records.error(id).map(|error| error.message().to_owned()) }
    }

    fn name(&self) -> Cell {
        let problem = self.problem.as_deref();
        let Some(Found { member, card, .. }) = &self.found else {
            return Cell::text(&self.text).note(problem.unwrap_or("Not loaded yet"));
        };
        Cell::text(&member.name)
            .link(Lens::from(card.pool).player(member.id))
            .exported(&member.name)
            .note(problem.or(member.state.as_deref()).unwrap_or_default())
    }

    fn remove_button(&self, address: &Address) -> Cell {
        let name = self.found.as_ref().map_or(&self.text, |found| &found.member.name);
        let others = roster::without(address, &self.text);
        Cell::text("Remove").changes(ROSTER_IDS, others, format!("Removed {name}."))
    }
}

impl Found {
    fn official(&self) -> Option<Cell> {
        Some(self.card.official.map_or(Cell::text("Unrated"), |official| official.rating.into()))
    }

    fn live(&self) -> Option<Cell> {
        let live = self.card.live().filter(|_| self.has_events)?;
        Some(Cell::valued(live.exact, live.shown.to_string()))
    }

    fn last_change(&self) -> Option<Cell> {
        let (_, record) = self.card.latest.as_ref()?;
        Some(Cell::change(record.change()? as f64, 0))
    }

    fn last_event(&self) -> Option<Cell> {
        let (entry, _) = self.card.latest.as_ref()?;
        let address = section::address(entry.key, self.card.pool, Some(self.member.id));
        Some(Cell::date(entry.date).link(address))
    }

    fn membership(&self) -> Option<Cell> {
        let end = Cell::date(self.member.expires?);
        Some(match self.member.membership(browser::today()) {
            Membership::Ended => end.class("tag down").note("Ended"),
            Membership::Ending => end.class("tag maybe").note("Ends soon"),
            Membership::Current => end,
        })
    }
}
