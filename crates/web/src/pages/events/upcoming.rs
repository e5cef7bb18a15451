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
use crate::components::{Card, Field, status};
use crate::load::{Query, Stage, Step};
use crate::net::{LoadError, Proxy};

const GOES_ON: &str = "The listing goes on, and is not in date order, so earlier events may be \
                       missing. Narrow the search, or load more.";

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
    view! {
        <Card title="Upcoming events">
            <p class="hint" role="status">
                {summary}
            </p>
            {status([listing.progress])}
            <ul class="listing">{move || events.get().into_iter().map(item).collect_view()}</ul>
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
    if event.is_under_way(today) {
        "A running series".to_owned()
    } else if event.start == event.end {
        words::date(event.start)
    } else {
        format!("{} to {}", words::date(event.start), words::date(event.end))
    }
}

fn item(event: Upcoming) -> AnyView {
    let today = browser::today();
    let (when, is_under_way) = (when(&event, today), event.is_under_way(today));
    let Upcoming { name, url, summary, place, organizer, .. } = event.clone();
    let mut about = vec![place, organizer];
    about.retain(|part| !part.is_empty());
    let label = format!("Add to calendar: {name}");
    let plan = links::predict::announced(&name, event.start.max(today)).to_string();
    let plan_label = format!("Make it my event: {name}");
    let save =
        move |_| browser::download("tournament.ics", "text/calendar", &event.calendar_entry(today));
    view! {
        <li>
            <div class="stack tight">
                <p class="eyebrow">{when}</p>
                <h3>
                    <a href=url rel="noreferrer">
                        {name}
                    </a>
                </h3>
                <p>{about.join(" · ")}</p>
                <p class="hint">{summary}</p>
            </div>
            <span class="row">
                <a class="chip" href=plan aria-label=plan_label>
                    "Make it my event"
                </a>
                <button
                    type="button"
                    class="chip"
                    hidden=is_under_way
                    aria-label=label
                    on:click=save
                >
                    "Add to calendar"
                </button>
            </span>
        </li>
    }
    .into_any()
}
