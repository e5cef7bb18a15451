//! A member's events, as a chart and as rows with their results.

use leptos::prelude::*;
use links::Lens;
use links::player::{EVENTS_SHOWN, EVENTS_TABLE, RatedSection};
use ratings::Tally;
use ratings::us_chess::Pool;
use uschess::MemberId;
use words::{counted, grouped};

use super::tables;
use crate::browser;
use crate::components::{Fold, change, figure, lazy, part, tally_chips};
use crate::link::use_link;
use crate::load::deferred;
use crate::shared::career::CareerLoads;
use crate::shared::charts::Chart;

/// Every player has a floor of up to this much, so it is not worth a line on the chart.
const HIGHEST_ABSOLUTE_FLOOR: u32 = 150;
const TAP_ONE: &str = "Tap an event for its rounds, and why the rating moved.";

part!(player_table: fn(CareerLoads, Memo<Lens>) -> AnyView = tables::events);

pub fn chart(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let chart = Memo::new(move |_| rating_chart(career, lens.get()));
    let chart = deferred(move || chart.get());
    (move || chart.get().map(Chart::figure)).into_any()
}

/// `None` when there is no event to draw.
fn rating_chart(career: CareerLoads, lens: Lens) -> Option<Chart> {
    let series = career.history(lens, career.found.name());
    if series.points.is_empty() {
        return None;
    }
    let mut chart = Chart::ratings("Rating by event", vec![series]);
    if let Some(peak) = career.timeline(|timeline| timeline.peak(lens.pool)) {
        chart.guides.push(("Peak", peak.shown.into()));
    }
    if let Some(floor) = career.timeline(|timeline| timeline.floor(lens.pool))
        && floor > HIGHEST_ABSOLUTE_FLOOR
    {
        chart.guides.push(("Floor", floor.into()));
    }
    Some(chart)
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub section: RatedSection,
    results: Option<Tally>,
}

/// The newest `most` events of the period.
pub fn newest(career: CareerLoads, lens: Lens, most: usize) -> Vec<Row> {
    career.read(|own| {
        let sections = own.timeline.rated_sections(lens.scope(own.timeline.today));
        let row =
            |section: RatedSection| Row { results: own.results_in(section.entry.key), section };
        sections.into_iter().rev().take(most).map(row).collect()
    })
}

pub fn rows(rows: Signal<Vec<Row>>, member: MemberId, lens: Memo<Lens>) -> AnyView {
    let all = move || {
        let lens = lens.get();
        rows.get().into_iter().map(|own| row(own, member, lens)).collect::<Vec<AnyView>>()
    };
    view! {
        <ul class="rows" aria-label="Events">
            {all}
        </ul>
    }
    .into_any()
}

fn row(
    Row { section: RatedSection { entry, record }, results }: Row,
    member: MemberId,
    lens: Lens,
) -> AnyView {
    view! {
        <li>
            <a href=lens.section(entry.key, Some(member)).to_string()>
                <span>
                    <strong>{entry.event_name}</strong>
                    " "
                    <span class="hint">
                        {results.map(tally_chips)}" "{words::day(entry.date, browser::today())}
                    </span>
                </span>
                " "
                <span class="end">
                    <strong>{record.after.shown}</strong>
                    " "
                    {record.change().map(change)}
                </span>
            </a>
        </li>
    }
    .into_any()
}

pub fn tab(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let link = use_link();
    let most = Memo::new(move |_| link.value(EVENTS_SHOWN) as usize);
    let listed = Memo::new(move |_| newest(career, lens.get(), most.get()));
    let shown = deferred(move || listed.get());
    let has_more = Memo::new(move |_| {
        career.timeline(|own| own.rated_sections(lens.get().scope(own.today)).len()) > most.get()
    });
    let is_empty = move || shown.read().is_empty();
    let nothing = move || {
        let text = match career.has_sections_in(lens.get().scope(browser::today())) {
            true => format!("No {} events in this period.", lens.get().pool.name()),
            false => "This comes with the list of events.".to_owned(),
        };
        listed.read().is_empty().then(|| view! { <p class="muted">{text}</p> })
    };
    view! {
        {nothing}
        <div class="stack tight narrow" hidden=is_empty>
            {rows(shown.into(), career.found.id, lens)}
            <button
                type="button"
                class="chip"
                hidden=move || !has_more.get()
                on:click=move |_| link.set(EVENTS_SHOWN, &(most.get() * 4).to_string())
            >
                "Show more"
            </button>
            <p class="hint no-print">{TAP_ONE}</p>
        </div>
        {count_of_games(career, lens)}
        <div class="folds" hidden=is_empty>
            <Fold
                title="All events as a table"
                holds=vec![EVENTS_TABLE.sort.key(), EVENTS_TABLE.find.key()]
            >
                {lazy(player_table, move |draw| draw(career, lens))}
            </Fold>
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy, PartialEq)]
struct Count {
    games: usize,
    unplayed: usize,
    sections: Option<usize>,
}

/// Nothing, until all the games of the period have come.
pub fn count_of_games(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let count = Memo::new(move |_| {
        let scope = lens.get().scope(browser::today());
        let sections = || career.timeline(|own| own.rated_sections(scope).len());
        career.has_games_in(scope).then(|| {
            let unplayed = career.read(|own| own.unplayed(scope));
            let listed = career
                .games
                .read(|games| games.items.iter().filter(|game| scope.holds(game)).count());
            Count {
                games: listed - unplayed,
                unplayed,
                sections: career.has_sections_in(scope).then(sections),
            }
        })
    });
    let text = move || {
        let (lens, Count { games, unplayed, sections }) = (lens.get(), count.get()?);
        let within =
            sections.map(|count| format!(" in {}", counted(count, "section"))).unwrap_or_default();
        let rest = format!(" {}{within}.", if games == 1 { "game" } else { "games" });
        let mut remarks = String::new();
        if games > 0 && matches!(lens.pool, Pool::Regular | Pool::Quick) {
            remarks += " Dual-rated games count in both Regular and Quick.";
        }
        if unplayed > 0 {
            remarks +=
                &format!(" Left out: {} forfeited or with no result.", counted(unplayed, "game"));
        }
        Some(view! {
            <p class="hint">
                <strong>{figure("games", games as f64, grouped(games))}{rest}</strong>
                {remarks}
            </p>
        })
    };
    text.into_any()
}
