//! A member's events as a chart and a table, and their games.

use std::sync::Arc;

use leptos::prelude::*;
use links::player::{EVENTS_TABLE, GAMES_TABLE, RatedSection};
use ratings::us_chess::Pool;
use uschess::MemberId;
use uschess::career::{AtTheTime, Played, Scope};

use crate::components::{Card, Cell, LiveTable, Rows};
use crate::shared::career::{CareerLoads, color_cell, event_cell, person_cell};
use crate::shared::charts::Chart;

const FIRST_ROWS: usize = 10;
/// Every player has a floor of up to this much, so it is not worth a line on the chart.
const HIGHEST_ABSOLUTE_FLOOR: u32 = 150;

pub fn chart(career: CareerLoads, scope: Memo<Scope>) -> AnyView {
    let chart = Memo::new(move |_| rating_chart(career, scope.get()));
    let drawn = move || {
        let text = match chart.get() {
            Some(chart) => return chart.show(),
            None if career.has_all_sections() => {
                format!("No {} events in this period.", scope.get().pool.name())
            }
            None => "The chart comes with the list of events.".to_owned(),
        };
        view! { <p class="muted">{text}</p> }.into_any()
    };
    view! {
        <Card title="Rating by event">
            <div class="stack reserved">{drawn}</div>
        </Card>
    }
    .into_any()
}

/// `None` when there is no event to draw.
fn rating_chart(career: CareerLoads, scope: Scope) -> Option<Chart> {
    let series = career.history(scope);
    if series.points.is_empty() {
        return None;
    }
    let mut chart = Chart::ratings("Rating by event", vec![series]);
    if let Some(peak) = career.timeline(|timeline| timeline.peak(scope.pool)) {
        chart.guides.push(("Peak", peak.shown.into()));
    }
    if let Some(floor) = career.timeline(|timeline| timeline.card(scope.pool).floor())
        && floor > HIGHEST_ABSOLUTE_FLOOR
    {
        chart.guides.push(("Floor", floor.into()));
    }
    Some(chart)
}

pub fn events(career: CareerLoads, scope: Memo<Scope>) -> AnyView {
    let id = career.member().id;
    let newest_first = Memo::new(move |_| {
        let mut sections = career.timeline(|timeline| timeline.rated_sections(scope.get()));
        sections.reverse();
        Arc::new(sections)
    });
    let table = LiveTable::new("Events", EVENTS_TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .show(move || event_rows(newest_first.get(), id, scope.get().pool));
    view! {
        <div class="stack" hidden=move || newest_first.read().is_empty()>
            <Card title="Events">{table}</Card>
        </div>
    }
    .into_any()
}

fn event_rows(sections: Arc<Vec<RatedSection>>, id: MemberId, pool: Pool) -> Rows<RatedSection> {
    let name = move |RatedSection { entry, .. }: &RatedSection| {
        let section = links::section::address(entry.key, pool, Some(id));
        Cell::text(&entry.event_name).link(section).note(&entry.section_name)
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
pub fn games(played: Memo<Vec<Played>>, scope: Memo<Scope>) -> AnyView {
    let newest_first = Memo::new(move |_| Arc::new(played.read().iter().rev().cloned().collect()));
    let table = LiveTable::new("Games", GAMES_TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .show(move || game_rows(newest_first.get(), scope.get().pool));
    view! { <Card title="Games">{table}</Card> }.into_any()
}

fn game_rows(games: Arc<Vec<Played>>, pool: Pool) -> Rows<Played> {
    Rows::<Played>::of(games)
        .text("Opponent", move |Played { game, .. }| {
            person_cell(&game.opponent_name, game.opponent, pool)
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
        .text("Event", move |played| event_cell(&played.game, pool))
        .labelled("")
}
