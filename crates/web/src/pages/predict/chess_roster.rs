//! A running event from ChessRoster: its link, and Refresh.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::changes::Tense;
use links::predict::chess_roster::{applied, proxy_path, source};
use tournament::chess_roster::{self, EventId};
use tournament::table::Table;
use uschess::proxy::Lane;
use words::counted;

use super::event::Event;
use super::receipt::{Details, list_items};
use crate::browser;
use crate::components::{TextBox, loaded};
use crate::load::Query;
use crate::net::{LoadError, Proxy};

const UNTRIED: &str = "We know ChessRoster’s data only at second hand, so check what comes against \
    its page. If it fails, copy the standings there and paste them as a wall chart.";

async fn fetch(proxy: Proxy, id: EventId) -> Result<Table, LoadError> {
    let body = proxy.get("ChessRoster", &proxy_path(&id), Lane::First).await;
    let body = body
        .map_err(|error| error.or_missing("ChessRoster has no event at that link.".to_owned()))?;
    let report = serde_json::from_str(&body).unwrap_or_default();
    chess_roster::read(&report).map_err(|why| LoadError::Failed(why.to_string()))
}

fn report(id: &EventId) -> Query<Table> {
    let id = id.clone();
    Query::new("Asking ChessRoster", move |proxy| fetch(proxy, id.clone()))
}

/// Merges a report into the event. The error is why it can't be.
fn apply(event: Event, id: &EventId, report: &Table) -> Result<(), String> {
    let outcome =
        applied(&event.link.now(), id, report, browser::today()).map_err(|why| why.to_string())?;
    let details = Details { changes: outcome.details(), faults: Vec::new() };
    event.receipt.change_to(outcome.address.clone(), &outcome.headline(Tense::Done), details);
    Ok(())
}

pub fn form(event: Event) -> AnyView {
    let (text, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let asked = RwSignal::new(None::<EventId>);
    let submit = move |submitted: leptos::ev::SubmitEvent| {
        submitted.prevent_default();
        let found = EventId::from_link(&text.read_untracked());
        problem.set(found.as_ref().err().map(ToString::to_string).unwrap_or_default());
        asked.set(found.ok());
    };
    let preview = move |id: EventId| {
        loaded(report(&id), move |report| {
            let (id, sections) = (id.clone(), list_items(sections(&report)));
            let take = move |_| match apply(event, &id, &report) {
                Ok(()) => asked.set(None),
                Err(why) => problem.set(why),
            };
            view! {
                <ul>{sections}</ul>
                <p class="hint">
                    "It doesn’t say how many rounds there will be, so check that under “Name, date and rounds”."
                </p>
                <button type="button" class="primary" on:click=take>
                    "Use this event"
                </button>
            }
            .into_any()
        })
    };
    view! {
        <form class="inline-form" on:submit=submit>
            <TextBox
                label="The event’s ChessRoster link"
                value=text
                set=move |typed| text.set(typed)
                problem
            />
            <button>"Load"</button>
        </form>
        {move || asked.get().map(|id| untrack(|| preview(id)))}
        <p class="hint">{UNTRIED}</p>
    }
    .into_any()
}

fn sections(report: &Table) -> Vec<String> {
    let line = |section: &tournament::table::Section| {
        let paired = section.rows.iter().map(|row| row.slots.len()).max().unwrap_or(0);
        let about = format!(
            "{}, {} paired",
            counted(section.rows.len(), "player"),
            counted(paired, "round")
        );
        if section.name.is_empty() { about } else { format!("{}: {about}", section.name) }
    };
    report.sections.iter().map(line).collect()
}

pub fn refresh(event: Event) -> AnyView {
    let taps = RwSignal::new(0_u32);
    let fetched = move || {
        let id = source(&event.link.now()).filter(|_| taps.get() > 0)?;
        let merge = move |id: &EventId, report: Arc<Table>| {
            let problem = apply(event, id, &report).err();
            view! {
                <p class="problem" role="alert">
                    {problem}
                </p>
            }
            .into_any()
        };
        Some(untrack(|| loaded(report(&id), move |report| merge(&id, report))))
    };
    view! {
        <button type="button" class="chip" on:click=move |_| *taps.write() += 1>
            "Refresh from ChessRoster"
        </button>
        {fetched}
    }
    .into_any()
}
