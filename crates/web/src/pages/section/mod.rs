//! A rated event and its sections: `/event/ID` and `/event/ID/N`.

mod explain;
mod tables;

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::crosstable::{Crosstable, pools};
use uschess::proxy::Lane;
use uschess::{Event, EventId, MemberId, Route, SectionDetail, SectionKey, Standing};

use crate::address::Address;
use crate::components::{Card, Failure, Notice, PageHead, Segments, Tone, floating, loaded};
use crate::link::use_link;
use crate::net::{LoadError, Paged, use_proxy};
use crate::task::{Load, Loader};
use crate::{browser, words};

/// A section's page, opened on `member`'s result if one is given.
pub fn address(key: SectionKey, pool: Pool, member: Option<MemberId>) -> Address {
    Address::parse("event")
        .join(key.event)
        .join(key.number)
        .with_pool(pool)
        .with_some("player", member)
}

fn broken(why: String) -> AnyView {
    view! {
        <PageHead title="Event not found" lead=why />
        <a class="button" href="events?view=past">"Search past events"</a>
    }
    .into_any()
}

fn load_event(id: EventId) -> Loader<Event> {
    let proxy = use_proxy();
    let missing =
        move |error: LoadError| error.or_missing(format!("US Chess has no rated event {id}."));
    Loader::new(
        move || async move { proxy.fetch(Route::Event(id), Lane::First).await.map_err(missing) },
    )
}

fn head(id: EventId, event: Option<&Event>, section: Vec<String>) -> AnyView {
    let title = event.map_or(format!("Event {id}"), |event| event.name.clone());
    let mut about = section;
    about.extend(
        id.end_date().map(words::date).into_iter().chain(event.map(|event| event.place.clone())),
    );
    about.retain(|part| !part.is_empty());
    view! { <PageHead title lead=about.join(" · ") /> }.into_any()
}

fn section_links(event: &Event, current: Option<u16>) -> AnyView {
    let one = |(number, name): &(u16, String)| {
        let href = address(SectionKey { event: event.id, number: *number }, Pool::Regular, None)
            .to_string();
        let name = if name.is_empty() { format!("Section {number}") } else { name.clone() };
        view! { <a class="button" href=href aria-current=(current == Some(*number)).then_some("page")>{name}</a> }
    };
    view! { <nav class="row" aria-label="Sections">{event.sections.iter().map(one).collect_view()}</nav> }.into_any()
}

pub fn event_page(id: &str) -> AnyView {
    let id: EventId = match id.parse() {
        Ok(id) => id,
        Err(why) => return broken(why.to_string()),
    };
    let event = load_event(id);
    let sections = move |event: Event| match event.sections[..] {
        [(number, _)] => section(SectionKey { event: id, number }, Some(event)),
        [] => view! { <p>"US Chess lists no sections for this event."</p> }.into_any(),
        _ => {
            view! { <Card title="Choose a section">{section_links(&event, None)}</Card> }.into_any()
        }
    };
    let title = move || {
        event
            .ready()
            .is_none_or(|event| event.sections.len() != 1)
            .then(|| head(id, event.ready().as_ref(), Vec::new()))
    };
    view! { {title} {loaded(event, "Loading the event", sections)} }.into_any()
}

pub fn page(event: &str, number: &str) -> AnyView {
    match (event.parse(), number.parse()) {
        (Ok(event), Ok(number)) => section(SectionKey { event, number }, None),
        (Err(why), _) => broken(why.to_string()),
        _ => broken(format!("The link has “{number}” where a section’s number belongs.")),
    }
}

fn section(key: SectionKey, known: Option<Event>) -> AnyView {
    let (link, proxy) = (use_link(), use_proxy());
    let event = known.map_or_else(
        || load_event(key.event),
        |event| Loader::new(move || std::future::ready(Ok(event.clone()))),
    );
    let detail: Loader<SectionDetail> =
        Loader::new(move || proxy.fetch(Route::Section(key), Lane::First));
    let rows: Paged<Standing> = Paged::new(move |paging| Route::Standings(key, paging));
    let rated_in = Memo::new(move |_| pools(&rows.list.read().items));
    let asked = link.watch("pool");
    let pool = Memo::new(move |_| {
        let rated_in = rated_in.read();
        Pool::from_code(&asked.read())
            .filter(|pool| rated_in.contains(pool))
            .or(rated_in.first().copied())
            .unwrap_or_default()
    });
    let table = Memo::new(move |_| {
        let ready = rows.is_whole() && *detail.state.read() != Load::Waiting;
        let end = key.event.end_date().unwrap_or_else(browser::today);
        ready.then(|| {
            Crosstable::new(rows.list.get().items, detail.ready().as_ref(), pool.get(), end)
        })
    });

    let title = move || {
        let about = detail.ready().map_or(vec![format!("Section {}", key.number)], |d| {
            vec![d.name, d.time_control.unwrap_or_default()]
        });
        let others = event
            .ready()
            .filter(|event| event.sections.len() > 1)
            .map(|event| section_links(&event, Some(key.number)));
        view! { {head(key.event, event.ready().as_ref(), about)} {others} }
    };
    let caveats = move || {
        let table = table.read();
        let table = table.as_ref()?;
        let assumed = "The section’s details did not load, so it is taken to be a Swiss that began on its last day.";
        let details = match detail.state.get() {
            Load::Failed(LoadError::Missing(_)) => Some(view! { <Notice>{assumed}</Notice> }.into_any()),
            Load::Failed(_) => Some(view! { <Failure error=LoadError::Failed(assumed.to_owned()) retry=detail.retry /> }.into_any()),
            _ => None,
        };
        let other_pool =
            !asked.read().is_empty() && Pool::from_code(&asked.read()) != Some(pool.get());
        let texts = [
            other_pool.then(|| format!("This section has no “{}” ratings. These are {}.", asked.get(), pool.get().name())),
            (table.unknown_rounds > 0).then(|| format!("{} with an unknown result or opponent count as not played.", words::counted(table.unknown_rounds, "round"))),
            (!table.rules.are_current()).then(|| "The formula was different before May 8, 2013, so recomputed ratings will differ.".to_owned()),
            table.lines.is_empty().then(|| "US Chess lists no players in this section.".to_owned()),
        ];
        Some(
            view! { {details} {texts.into_iter().flatten().map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> }).collect_view()} },
        )
    };
    let pool_choice = move || {
        let options: Vec<_> = rated_in
            .read()
            .iter()
            .map(|pool| (pool.code().to_owned(), pool.name().to_owned()))
            .collect();
        let value = Signal::derive(move || pool.get().code().to_owned());
        (options.len() > 1).then(|| view! { <div class="filters"><Segments label="Dual-rated: show" options value set=move |code: String| link.set("pool", &code) /></div> })
    };
    let body = move || {
        let table = StoredValue::new(table.get().filter(|table| !table.lines.is_empty())?);
        let explained = untrack(|| explain::card(table));
        let (first, later) = if link.has_any(&["player"]) {
            (Some(explained), None)
        } else {
            (None, Some(explained))
        };
        let replay = super::predict::replay_address(
            &table.read_value(),
            untrack(|| detail.ready()).as_ref(),
        )
        .to_string();
        let onward = view! { <div class="row"><a class="button" href=replay>"Replay in the predictor"</a><a class="button" href=super::prizes::address_for(&table.read_value()).to_string()>"Split the prizes"</a></div> };
        Some(view! { {first} {tables::crosstable(table)} {onward} {later} {tables::rest(table)} })
    };
    view! {
        {title}
        {floating(rows.progress.status("standings".to_owned()))}
        {caveats}
        {pool_choice}
        {body}
        <p class="row no-print" class:unready=move || table.read().is_none() && rows.progress.error.read().is_none()><a href=key.event.official_page() rel="noreferrer">"This event at US Chess"</a></p>
    }
    .into_any()
}
