//! Upcoming tournaments.

use std::sync::Arc;

use leptos::prelude::*;
use links::events::{self, Announced, KEYWORD, MILES, NEAR};
use ratings::Date;
use uschess::proxy::Lane;
use uschess::upcoming::{Search, Upcoming, in_order};
use uschess::{FromJson, Page};
use words::counted;

use super::search_form::{search_form, state_field};
use crate::browser;
use crate::components::{Card, Field, Notice, Tone, status, use_toast};
use crate::link::use_link;
use crate::load::{Query, Stage, Step};
use crate::net::{LoadError, Proxy};

const GOES_ON: &str = "The listing goes on, and is not in date order, so earlier events may be \
                       missing. Narrow the search, or load more.";

const NO_PLACE: &str =
    "A distance needs a city or ZIP to measure from, so these are not limited by it.";
const FIRST_DAY_ONLY: &str =
    "The listing gives no days for this series, so only its first was saved.";

pub fn search() -> AnyView {
    let fields = view! {
        <Field of=KEYWORD label="Keyword" placeholder="scholastic" />
        {state_field()}
        <Field of=NEAR label="Near city or ZIP" />
        <Field of=MILES label="Within miles" placeholder="50" />
    };
    search_form(events::upcoming, fields.into_any(), results)
}

async fn read_a_page(
    proxy: Proxy,
    search: Search,
    so_far: Option<Arc<Announced>>,
) -> Result<Step<Announced>, LoadError> {
    let mut listing = so_far.map(Arc::unwrap_or_clone).unwrap_or_default();
    let path = Search { page: listing.pages_read, ..search }.proxy_path();
    let lane = if listing.pages_read == 0 { Lane::First } else { Lane::Background };
    listing.add(Page::read(&proxy.get("The US Chess listing", &path, lane).await?)?);
    Ok(if listing.is_whole() {
        Step::Last(listing)
    } else if listing.is_at_a_pause() {
        Step::Pause(listing)
    } else {
        Step::More(listing)
    })
}

fn results(search: Search) -> AnyView {
    let step = move |proxy, so_far| read_a_page(proxy, search.clone(), so_far);
    let listing = Query::in_steps("Reading the US Chess listing", step);
    let events = Memo::new(move |_| {
        in_order(&listing.so_far().unwrap_or_default().events.items, browser::today())
    });
    let summary = move || {
        let is_paused = matches!(*listing.progress.stage.read(), Stage::Stopped(_));
        listing.so_far().map(|listing| summary(&listing, events.read().len(), is_paused))
    };
    let lacks_a_place = events::lacks_a_place(&use_link().now());
    view! {
        <Card title="Upcoming events">
            {lacks_a_place.then(|| view! { <Notice tone=Tone::Warning>{NO_PLACE}</Notice> })}
            <p class="hint" role="status">
                {summary}
            </p> {status([listing.progress])}
            <ul class="rows upcoming" aria-label="Upcoming events">
                {move || events.get().into_iter().map(item).collect_view()}
            </ul>
        </Card>
    }
    .into_any()
}

fn summary(listing: &Announced, shown: usize, is_paused: bool) -> String {
    let count = counted(shown, "event");
    let mut text = if listing.is_whole() {
        format!("{count} found. Many small events are announced only by their clubs.")
    } else if is_paused {
        format!("{count} so far. {GOES_ON}")
    } else {
        format!("{count} so far.")
    };
    let unreadable = listing.events.unreadable;
    if unreadable > 0 {
        text += &format!(" {} could not be read.", counted(unreadable, "more listing"));
    }
    text
}

fn when(event: &Upcoming, today: Date) -> String {
    let (start, end) = (words::day(event.start, today), words::day(event.end, today));
    if event.is_under_way(today) {
        "A running series".to_owned()
    } else if event.start == event.end {
        start
    } else {
        format!("{start} to {end}")
    }
}

fn item(event: Upcoming) -> AnyView {
    let (today, toast) = (browser::today(), use_toast());
    let (when, is_under_way) = (when(&event, today), event.is_under_way(today));
    let Upcoming { name, url, summary, place, organizer, .. } = event.clone();
    let about = [organizer, summary]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ");
    let place = if place.is_empty() { place } else { format!(" · {place}") };
    let plan = links::predict::announced(&name, event.start.max(today)).to_string();
    let (plan_label, calendar_label) =
        (format!("Start event: {name}"), format!("Add to calendar: {name}"));
    let save = move |_| {
        browser::download("tournament.ics", "text/calendar", &event.calendar_entry(today));
        if event.is_series() {
            toast.say(FIRST_DAY_ONLY);
        }
    };
    view! {
        <li>
            <div>
                <p class="hint one-line">
                    <strong>{when}</strong>
                    {place}
                </p>
                <h3>
                    <a class="plain-link" href=url rel="noreferrer">
                        {name}
                    </a>
                </h3>
                <p class="hint one-line">{about}</p>
            </div>
            <button
                type="button"
                class="quiet icon"
                hidden=is_under_way
                aria-label=calendar_label
                on:click=save
            >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d="M4 6h16v14H4zM8 3v4M16 3v4M12 10v7M8.5 13.5h7" />
                </svg>
            </button>
            <a class="chip" href=plan aria-label=plan_label>
                "Start"
            </a>
        </li>
    }
    .into_any()
}
