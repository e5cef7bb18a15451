//! One section, as it loads.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::{MONTHS, POOL};
use links::section::{PLAYER, ShownPool, chosen_player, player_choices};
use links::{Form, Lens};
use ratings::us_chess::Pool;
use uschess::crosstable::{Crosstable, pools};
use uschess::proxy::Lane;
use uschess::{Event, List, Route, SectionDetail, SectionKey, Standing};

use super::{explain, head, onward, tables};
use crate::browser;
use crate::components::{Failure, Later, Notice, Opt, Segments, Tone, floating, status};
use crate::link::{use_form, use_link};
use crate::load::{Load, Query};
use crate::memory::use_memory;
use crate::net::{LoadError, Proxy};

const NO_DETAILS: &str =
    "The section’s details did not load, so it is taken to be a Swiss that began on its last day.";
const NO_EVENT: &str = "The event’s name and its other sections did not load.";
const OLD_FORMULA: &str =
    "The formula was different before May 8, 2013, so recomputed ratings will differ.";

#[derive(Clone, Copy)]
struct Loads {
    key: SectionKey,
    event: Query<Event>,
    detail: Query<SectionDetail>,
    standings: Query<List<Standing>>,
}

pub fn section(key: SectionKey, event: Query<Event>) -> AnyView {
    let fetch_detail = move |proxy: Proxy| proxy.fetch(Route::Section(key), Lane::First);
    let loads = Loads {
        key,
        event,
        detail: Query::new("Loading the section", fetch_detail),
        standings: load_standings(key),
    };
    let link = use_link();
    let rated_in = Memo::new(move |_| pools(&loads.standings.whole().unwrap_or_default().items));
    let shown = Memo::new(move |_| link.read(|address| ShownPool::of(address, &rated_in.read())));
    let pool = Memo::new(move |_| shown.read().pool);
    let table = Memo::new(move |_| loads.crosstable(pool.get()));
    let caveats = move || {
        shown.track();
        let table = table.get()?;
        Some(view! {
            {loads.lesser_failures()}
            {warnings(&table, &shown.read())}
        })
    };
    let body = move || {
        let table = table.get().filter(|table| !table.lines.is_empty())?;
        let name = Signal::derive(move || {
            loads.event.whole().map(|event| event.name.clone()).unwrap_or_default()
        });
        Some(untrack(|| body(&table, loads.detail.whole().as_deref(), name)))
    };
    let is_waiting = move || table.read().is_none() && loads.standings.state().error().is_none();
    view! {
        {move || loads.head()}
        {floating((move || loads.status()).into_any())}
        {caveats}
        {move || pool_choice(&rated_in.read(), pool)}
        {body}
        <p class="row no-print" class:unready=is_waiting>
            <a href=key.event.official_page() rel="noreferrer">
                "This event at US Chess"
            </a>
        </p>
    }
    .into_any()
}

fn load_standings(key: SectionKey) -> Query<List<Standing>> {
    let player = use_link().peek(PLAYER).parse().ok();
    Query::new("Loading the standings", move |proxy| async move {
        proxy.standings(key, player).await.map_err(|error| match error {
            LoadError::Missing(_) => LoadError::Missing(format!(
                "US Chess has no standings for section {} of this event.",
                key.number
            )),
            failure => failure.after("The standings could not be loaded."),
        })
    })
}

impl Loads {
    /// `None` until the standings are whole, and the details have come or failed.
    fn crosstable(self, pool: Pool) -> Option<Arc<Crosstable>> {
        let (standings, detail) = (self.standings.whole()?, self.detail.state());
        if detail == Load::Waiting {
            return None;
        }
        let end = self.key.event.end_date().unwrap_or_else(browser::today);
        let rows = standings.items.clone();
        Some(Arc::new(Crosstable::new(rows, detail.whole().as_deref(), pool, end)))
    }

    fn head(self) -> AnyView {
        let SectionKey { event: id, number } = self.key;
        let about = match self.detail.whole() {
            Some(own) => vec![own.name.clone(), own.time_control.clone().unwrap_or_default()],
            None => vec![format!("Section {number}")],
        };
        let event = self.event.whole();
        let with_others = event.as_deref().filter(|event| event.sections.len() > 1);
        view! {
            {head::head(id, event.as_deref(), about)}
            {with_others.map(|event| head::section_links(event, Some(number)))}
        }
        .into_any()
    }

    /// What the crosstable waits for.
    fn status(self) -> AnyView {
        let waits_for_detail =
            self.standings.whole().is_some() && self.detail.state() == Load::Waiting;
        status([if waits_for_detail { self.detail.progress } else { self.standings.progress }])
    }

    /// The failures that the crosstable is shown in spite of.
    fn lesser_failures(self) -> AnyView {
        let failure = |text: &str| {
            let error = LoadError::Failed(text.to_owned());
            view! { <Failure error /> }.into_any()
        };
        let mut notices = Vec::new();
        if let rows @ 1.. = self.standings.whole().map_or(0, |list| list.unreadable) {
            let text = format!(
                "{rows} of the standings came in a form that can’t be read, and are left out."
            );
            notices.push(view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any());
        }
        match self.detail.state().error() {
            Some(LoadError::Failed(_)) => notices.push(failure(NO_DETAILS)),
            Some(LoadError::Missing(_)) => {
                notices.push(view! { <Notice>{NO_DETAILS}</Notice> }.into_any())
            }
            None => {}
        }
        if self.event.state().error().is_some_and(LoadError::can_be_retried) {
            notices.push(failure(NO_EVENT));
        }
        notices.into_any()
    }
}

fn warnings(table: &Crosstable, shown: &ShownPool) -> AnyView {
    let mut texts = Vec::new();
    if let Some(asked) = &shown.in_place_of {
        let pool = shown.pool.name();
        texts.push(format!("This section has no “{asked}” ratings. These are {pool}."));
    }
    if table.unknown_rounds > 0 {
        let rounds = words::counted(table.unknown_rounds, "round");
        texts.push(format!("{rounds} with an unknown result or opponent count as not played."));
    }
    if !table.rules.are_current() {
        texts.push(OLD_FORMULA.to_owned());
    }
    if table.lines.is_empty() {
        texts.push("US Chess lists no players in this section.".to_owned());
    }
    let warning = |text| view! { <Notice tone=Tone::Warning>{text}</Notice> };
    texts.into_iter().map(warning).collect_view().into_any()
}

fn pool_choice(rated_in: &[Pool], shown: Memo<Pool>) -> Option<AnyView> {
    if rated_in.len() < 2 {
        return None;
    }
    let link = use_link();
    let options: Vec<Opt> =
        rated_in.iter().map(|pool| Opt::new(pool.code(), pool.name())).collect();
    let value = Signal::derive(move || shown.get().code().to_owned());
    let set = move |code: String| link.set(POOL, &code);
    let choice = view! { <Segments label="Dual-rated: show" options value set /> };
    Some(view! { <div class="filters">{choice}</div> }.into_any())
}

/// It opens on the link's player, or else on a followed one.
fn body(
    table: &Arc<Crosstable>,
    detail: Option<&SectionDetail>,
    event_name: Signal<String>,
) -> AnyView {
    let lens =
        Lens { pool: table.rules.pool(), months: Form::new(&use_link().now()).value(MONTHS) };
    let (followed, choices) = (use_memory().followed(), StoredValue::new(player_choices(table)));
    let ids = move || followed.get().into_iter().map(|own| own.id).collect::<Vec<String>>();
    let chosen = use_form(move |form| chosen_player(form, &choices.read_value(), &ids()));
    let marked = Memo::new(move |_| {
        let line_of =
            |id: &String| choices.read_value().iter().position(|choice| choice.value == *id);
        ids().iter().filter_map(line_of).chain(chosen.get()).collect()
    });
    let (rest, shown) = (tables::rest(table, lens), table.clone());
    let onward = onward::fold(table.clone(), detail.cloned(), event_name);
    view! {
        {explain::card(table.clone(), chosen, lens)}
        <Later>
            {tables::crosstable(&shown, marked, lens)}<div class="folds">{onward}{rest}</div>
        </Later>
    }
    .into_any()
}
