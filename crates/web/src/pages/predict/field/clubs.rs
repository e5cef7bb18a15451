//! Loading a field from a club: the club, then one of its events, then a section.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use links::Keyboard;
use links::predict::changes::Tense;
use links::predict::clubs::{self, CLUBS_PATH, ClubEvent, ClubSection};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tournament::clubs::{Call, Club, Found, Item, ShapeError};
use uschess::proxy::Lane;
use words::counted;

use crate::browser;
use crate::components::{Notice, Opt, Select, TextBox, Tone, loaded};
use crate::link::use_link;
use crate::load::Query;
use crate::net::{LoadError, Proxy};
use crate::pages::predict::receipt::{Details, Receipt};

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

    async fn event(self, proxy: Proxy, event: Item) -> Result<ClubEvent, LoadError> {
        let fetch = self.fetch(proxy);
        let (event, (listed, mut unread)) = self.club.sections(&event, &fetch).await?;
        let mut sections = Vec::new();
        for section in listed {
            let (entries, more_unread) = self.club.entries(&event, &section, &fetch).await?;
            unread += more_unread;
            sections.push(ClubSection { section, entries });
        }
        Ok(ClubEvent { club: self.key.clone(), event, sections, unread })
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
    let fetch = move |proxy| site.get_value().event(proxy, event.clone());
    loaded(Query::new("Loading entries", fetch), move |event| {
        let warning = (event.unread > 0).then(|| {
            let text = format!("{} of the sections and entries could not be read.", event.unread);
            view! { <Notice tone=Tone::Warning>{text}</Notice> }
        });
        let choice = match &event.sections[..] {
            [_] => offer(event, 0),
            all => {
                let names = all.iter().map(|own| own.section.name.clone()).collect();
                step("Section", names, 0, move |chosen| offer(event.clone(), chosen))
            }
        };
        vec![warning.into_any(), choice].into_any()
    })
}

/// The button that makes the event the page's, on the section with the index `chosen`.
fn offer(event: Arc<ClubEvent>, chosen: usize) -> AnyView {
    let ClubSection { section, entries } = &event.sections[chosen];
    if entries.is_empty() {
        return view! { <p class="muted">"Nobody has entered yet."</p> }.into_any();
    }
    let (link, receipt) = (use_link(), expect_context::<Receipt>());
    let (rounds, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let hint = match section.rounds {
        Some(given) => format!("The club says {given}."),
        None => "The club doesn’t say.".to_owned(),
    };
    let hint = if event.sections.len() > 1 { hint + " The other sections come too." } else { hint };
    let label = format!("Use these {}", counted(entries.len(), "player"));
    let apply = move |_| match event.applied(
        &link.now(),
        chosen,
        &rounds.get_untracked(),
        browser::today(),
    ) {
        Ok(outcome) => {
            let details = Details { changes: outcome.details(), faults: Vec::new() };
            receipt.change_to(outcome.address.clone(), &outcome.headline(Tense::Done), details);
        }
        Err(why) => refusal.set(Some(why.to_string())),
    };
    view! {
        <div class="filters">
            <TextBox
                label="Rounds in this section"
                keyboard=Keyboard::Whole
                hint
                value=rounds
                set=move |text| rounds.set(text)
            />
        </div>
        <p class="hint">"The other sections come too, for “Should I play up?”."</p>
        <p class="problem" role="alert">
            {move || refusal.get()}
        </p>
        <button type="button" class="primary" on:click=apply>
            {label}
        </button>
    }
    .into_any()
}
