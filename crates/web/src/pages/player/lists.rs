//! A member's events as a chart and a table, and their games.

use leptos::prelude::*;
use uschess::card::PoolCard;
use uschess::career::{AtTheTime, Played, Scope};
use uschess::{MemberId, RatingRecord, SectionEntry, in_rating_order};

use super::career::Career;
use crate::charts::{Chart, Point, Series};
use crate::components::{Card, Cell, Row, Table};
use crate::pages::section;

/// `view` of each section in `scope`, oldest first.
pub fn sections<T>(
    career: Career,
    scope: Scope,
    view: impl Fn(&SectionEntry, RatingRecord) -> T,
) -> Vec<T> {
    let list = career.sections.list.read();
    let rated = in_rating_order(&list.items, scope.pool).into_iter();
    rated
        .filter(|(entry, _)| scope.covers(entry.date))
        .map(|(entry, record)| view(entry, record))
        .collect()
}

/// The rating after each event, with a link to it.
pub fn history(career: Career, scope: Scope) -> Series {
    let member = career.member.get_value();
    let point = |entry: &SectionEntry, record: RatingRecord| {
        Point::dated(entry.date, record.after.shown).link(
            entry.event_name.clone(),
            section::address(entry.key, scope.pool, Some(member.id)),
        )
    };
    Series { points: sections(career, scope, point), name: member.name }
}

pub fn chart(career: Career, card: &PoolCard, scope: Scope) -> AnyView {
    let series = history(career, scope);
    if series.points.is_empty() {
        let text = if career.sections.is_whole() {
            format!("No {} events in this period.", scope.pool.name())
        } else {
            "The chart comes with the list of events.".to_owned()
        };
        return view! { <p class="muted">{text}</p> }.into_any();
    }
    let peak =
        card.peak.filter(|_| career.sections.is_whole()).map(|peak| ("Peak", peak.shown.into()));
    let guides = peak
        .into_iter()
        .chain(card.floor().filter(|floor| *floor > 150).map(|floor| ("Floor", floor.into())))
        .collect();
    Chart { guides, ..Chart::ratings("Rating by event", vec![series]) }.show()
}

pub fn events(career: Career, scope: Memo<Scope>) -> AnyView {
    let rows = Memo::new(move |_| {
        let (id, scope) = (career.member.read_value().id, scope.get());
        let mut rows = sections(career, scope, |entry, record| {
            Row::new(vec![
                Cell::text(&entry.event_name)
                    .link(section::address(entry.key, scope.pool, Some(id)))
                    .note(&entry.section_name),
                Cell::number(record.after.shown, 0),
                record.change().map_or_else(Cell::none, |change| Cell::change(change as f64, 0)),
                record.before.map_or(Cell::text("Unrated"), |before| Cell::number(before.shown, 0)),
                Cell::date(entry.date),
            ])
        });
        rows.reverse();
        rows
    });
    let table = Table::new("Events", "~Event|#After|#Change|#Before|Date")
        .paged(10)
        .searchable()
        .downloadable()
        .live("events", move || rows.get());
    view! { <div class="stack" hidden=move || rows.read().is_empty()><Card title="Events">{table}</Card></div> }.into_any()
}

pub fn opponent(name: &str, id: Option<MemberId>, scope: Scope) -> Cell {
    id.map_or(Cell::text(name), |id| Cell::text(name).link(super::address(id, scope.pool)))
}

/// `played`, which comes oldest first, as a table with the newest on top.
pub fn games(
    caption: &str,
    played: impl Fn() -> Vec<Played> + Send + Sync + 'static,
    scope: Memo<Scope>,
) -> AnyView {
    let row = |Played { game, outcome, opponent: rating, .. }: &Played, scope: Scope| {
        Row::new(vec![
            opponent(&game.opponent_name, game.opponent, scope),
            Cell::outcome(*outcome),
            match rating {
                AtTheTime::Rated(rating) => Cell::number(rating.shown, 0),
                AtTheTime::Unrated => Cell::text("Unrated"),
                AtTheTime::Unknown => Cell::text("Not loaded").class("muted"),
            },
            game.color.map_or_else(Cell::none, |color| Cell::text(color.name())),
            Cell::date(game.date),
            Cell::text(&game.event_name).link(section::address(game.key, scope.pool, None)),
        ])
    };
    let table = Table::new(caption, "~Opponent|Result|#Their rating then|Color|Date|Event")
        .paged(10)
        .searchable()
        .downloadable();
    table.live("games", move || {
        let scope = scope.get();
        played().iter().rev().map(|played| row(played, scope)).collect()
    })
}
