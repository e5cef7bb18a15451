//! Opponents' ratings at the time, from one section's standings after another, newest first.

use std::collections::BTreeMap;

use leptos::prelude::*;
use links::player::{REACH, Reach};
use uschess::career::{Standings, Wanted};
use uschess::proxy::Lane;
use uschess::{Route, Standing};
use words::counted;

use crate::components::status;
use crate::link::use_link;
use crate::load::{Batch, Counted, Load, Stage};
use crate::net::{LoadError, Proxy};

const WORDS: Counted = Counted {
    what: "Loading ratings at the time",
    unit: "section",
    go_on: "Go on loading ratings",
};
const PACE: &str =
    "The most recent sections load first. US Chess lets this site fetch about one a second.";

type Loaded = BTreeMap<Wanted, Load<Vec<Standing>>>;

#[derive(Clone, Copy)]
pub struct RatingsAtTheTime {
    /// Only the opponents' rows.
    pub standings: Memo<Standings>,
    wanted: Memo<Vec<Wanted>>,
    /// Those of `wanted` that the address reaches.
    asked: Memo<Vec<Wanted>>,
    batch: Batch<Wanted, Vec<Standing>>,
}

impl RatingsAtTheTime {
    /// Follows `wanted` as it changes.
    pub fn load(wanted: Memo<Vec<Wanted>>) -> Self {
        let link = use_link();
        let most = Memo::new(move |_| link.value(REACH).most_sections());
        let asked = Memo::new(move |_| wanted.read().iter().take(most.get()).cloned().collect());
        let batch = Batch::new(WORDS, asked, opponents_rows);
        Self { standings: Memo::new(move |_| batch.read(merged)), wanted, asked, batch }
    }

    /// Whether every section that was asked for has come, or has no standings at US Chess.
    pub fn are_in(self) -> bool {
        let is_in = |load: &Load<_>| load.whole().is_some() || is_missing(load);
        let asked = self.asked.read();
        self.batch.read(|loaded| asked.iter().all(|one| loaded.get(one).is_some_and(is_in)))
    }

    /// How many of the wanted sections pass `test`, which is given `None` for one not yet tried.
    fn count(self, test: fn(Option<&Load<Vec<Standing>>>) -> bool) -> usize {
        let wanted = self.wanted.read();
        self.batch.read(|loaded| wanted.iter().filter(|one| test(loaded.get(one))).count())
    }

    /// Progress with Stop; then what is missing, and the offer to load the rest.
    pub fn status(self) -> AnyView {
        let stage = self.batch.progress.stage;
        let missing = Memo::new(move |_| match *stage.read() {
            Stage::Counting { .. } => 0,
            _ => self.count(|load| load.is_some_and(is_missing)),
        });
        let left = Memo::new(move |_| match *stage.read() {
            Stage::Done | Stage::Stale(_) if self.are_in() => self.count(|load| load.is_none()),
            _ => 0,
        });
        view! {
            {move || (missing.get() > 0).then(|| missing_note(missing.get()))}
            {status([self.batch.progress])}
            {move || (left.get() > 0).then(|| offer(left.get()))}
        }
        .into_any()
    }
}

/// Reads the standings only as far as the last of the opponents.
async fn opponents_rows(proxy: Proxy, wanted: Wanted) -> Result<Vec<Standing>, LoadError> {
    let mut read = Standings::new();
    while let Some(paging) = wanted.next_page(&read) {
        let page = proxy.fetch(Route::Standings(wanted.key, paging), Lane::Background).await?;
        read.entry(wanted.key).or_default().add(paging, page);
    }
    let rows = read.into_values().flat_map(|list| list.items);
    Ok(rows.filter(|row| row.member.is_some_and(|id| wanted.opponents.contains(&id))).collect())
}

fn merged(loaded: &Loaded) -> Standings {
    let mut standings = Standings::new();
    for (wanted, load) in loaded {
        if let Some(rows) = load.whole() {
            standings.entry(wanted.key).or_default().items.extend_from_slice(&rows);
        }
    }
    standings
}

fn is_missing(load: &Load<Vec<Standing>>) -> bool {
    matches!(load, Load::Failed(LoadError::Missing(_)))
}

fn missing_note(sections: usize) -> AnyView {
    let text = format!(
        "Standings are missing at US Chess for {}, so those opponents have no rating here.",
        counted(sections, "section")
    );
    view! { <p class="hint">{text}</p> }.into_any()
}

fn offer(sections: usize) -> AnyView {
    let link = use_link();
    let load_all = move |_| link.edit(|address| address.choose(REACH, Reach::All));
    view! {
        <button type="button" on:click=load_all>
            {format!("Load {}", counted(sections, "more section"))}
        </button>
        <p class="hint">{PACE}</p>
    }
    .into_any()
}
