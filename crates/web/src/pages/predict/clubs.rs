//! Loading a field from a club: the club, then one of its events, then a section.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use links::predict::clubs::{self, CLUBS_PATH};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tournament::clubs::{Call, Club, Found, Item, ShapeError};
use tournament::entries::Entry;
use uschess::proxy::Lane;
use words::counted;

use crate::browser;
use crate::components::{Notice, Opt, Select, Tone, loaded};
use crate::link::use_link;
use crate::load::Query;
use crate::net::{LoadError, Proxy};

impl From<ShapeError> for LoadError {
    fn from(error: ShapeError) -> Self {
        Self::Failed(error.to_string())
    }
}

async fn get<T: DeserializeOwned>(proxy: Proxy, path: &str) -> Result<T, LoadError> {
    let body = proxy.get("The club’s site", path, Lane::First).await?;
    serde_json::from_str(&body)
        .map_err(|_| LoadError::Failed("The answer could not be read.".to_owned()))
}

/// A club, and the key that the proxy knows it by.
#[derive(Clone)]
struct Site {
    key: String,
    club: Club,
}

/// An event with its details, and its sections.
struct Sections {
    event: Item,
    found: Found<Item>,
}

impl Site {
    fn fetch(&self, proxy: Proxy) -> impl AsyncFn(Call<'_>) -> Result<Value, LoadError> {
        async move |call| get(proxy, &clubs::call_path(&self.key, call)).await
    }

    async fn all(proxy: Proxy) -> Result<Vec<Self>, LoadError> {
        let clubs: BTreeMap<String, Club> = get(proxy, CLUBS_PATH).await?;
        Ok(clubs.into_iter().map(|(key, club)| Self { key, club }).collect())
    }

    async fn events(self, proxy: Proxy) -> Result<Found<Item>, LoadError> {
        let (mut events, unread) = self.club.events(&self.fetch(proxy)).await?;
        clubs::put_coming_first(&mut events, browser::today());
        Ok((events, unread))
    }

    async fn sections(self, proxy: Proxy, event: Item) -> Result<Sections, LoadError> {
        let (event, found) = self.club.sections(&event, &self.fetch(proxy)).await?;
        Ok(Sections { event, found })
    }

    async fn entries(
        self,
        proxy: Proxy,
        event: Item,
        section: Item,
    ) -> Result<Found<Entry>, LoadError> {
        self.club.entries(&event, &section, &self.fetch(proxy)).await
    }
}

/// A drop-down of `names`, and what `next` draws for the position of the one chosen.
fn step(
    label: &'static str,
    names: Vec<String>,
    unread: usize,
    next: impl Fn(usize) -> AnyView + Send + 'static,
) -> AnyView {
    if names.is_empty() && unread == 0 {
        let text = format!("There is no {} to choose.", label.to_lowercase());
        return view! { <p class="muted">{text}</p> }.into_any();
    }
    let chosen = RwSignal::new(String::new());
    let options = names.iter().enumerate().map(|(at, name)| Opt::new(at, name)).collect();
    let hint = if unread > 0 { format!("{unread} more could not be read.") } else { String::new() };
    view! {
        <Select label options hint value=chosen set=move |at| chosen.set(at) />
        {move || chosen.get().parse().ok().map(|at| untrack(|| next(at)))}
    }
    .into_any()
}

pub fn chooser() -> AnyView {
    loaded(Query::new("Loading clubs", Site::all), |sites| {
        let names = sites.iter().map(|site| site.club.name.clone()).collect();
        step("Club", names, 0, move |at| choose_event(sites[at].clone()))
    })
}

fn event_name(event: &Item) -> String {
    match event.date {
        Some(date) => format!("{}: {}", words::date(date), event.name),
        None => event.name.clone(),
    }
}

fn choose_event(site: Site) -> AnyView {
    let site = StoredValue::new(site);
    let query = Query::new("Loading events", move |proxy| site.get_value().events(proxy));
    loaded(query, move |found| {
        let (events, unread) = Arc::unwrap_or_clone(found);
        let names = events.iter().map(event_name).collect();
        step("Event", names, unread, move |at| choose_section(site, events[at].clone()))
    })
}

fn choose_section(site: StoredValue<Site>, event: Item) -> AnyView {
    let fetch = move |proxy| site.get_value().sections(proxy, event.clone());
    loaded(Query::new("Loading sections", fetch), move |loaded| {
        let (event, (sections, unread)) = (loaded.event.clone(), loaded.found.clone());
        let names = sections.iter().map(|section| section.name.clone()).collect();
        step("Section", names, unread, move |at| entries(site, event.clone(), sections[at].clone()))
    })
}

fn entries(site: StoredValue<Site>, event: Item, section: Item) -> AnyView {
    let section = StoredValue::new(section);
    let fetch = move |proxy| site.get_value().entries(proxy, event.clone(), section.get_value());
    loaded(Query::new("Loading entries", fetch), move |found| {
        let (entries, unread) = Arc::unwrap_or_clone(found);
        let warning = (unread > 0).then(|| {
            let text = format!("{unread} of the entries could not be read.");
            view! { <Notice tone=Tone::Warning>{text}</Notice> }
        });
        vec![warning.into_any(), offer(section.get_value(), entries)].into_any()
    })
}

/// The link that makes `entries` the field.
fn offer(section: Item, entries: Vec<Entry>) -> AnyView {
    if entries.is_empty() {
        return view! { <p class="muted">"Nobody has entered yet."</p> }.into_any();
    }
    let (link, missing) = (use_link(), clubs::missing_settings(&section).join(" or "));
    let hint = (!missing.is_empty())
        .then(|| format!("The club gives no {missing}; set that under “The event”."));
    let label = format!("Predict with these {}", counted(entries.len(), "player"));
    let href = move || {
        link.read(|address| clubs::address_with(address, &section, &entries, browser::today()))
            .to_string()
    };
    view! {
        <p class="hint">{hint}</p>
        <a class="button primary" href=href>
            {label}
        </a>
    }
    .into_any()
}
