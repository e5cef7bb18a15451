//! Opponents' ratings at the time, from one section's standings after another.

use std::collections::BTreeMap;

use leptos::prelude::*;
use links::player::{REACH, Reach, SECTIONS_AT_A_TIME};
use uschess::Standing;
use uschess::career::{Standings, Wanted};
use words::counted;

use super::loads::CareerLoads;
use crate::components::status;
use crate::link::use_link;
use crate::load::{Batch, Counted, Load, Stage};
use crate::net::kept::Witness;
use crate::net::{LoadError, Proxy};

const WORDS: Counted = Counted {
    what: "Loading ratings at the time",
    unit: "section",
    go_on: "Go on loading ratings",
};
const PACE: &str = "US Chess lets this site fetch about one section a second.";

type Loaded = BTreeMap<Wanted, Load<Vec<Standing>>>;

#[derive(Clone, Copy)]
pub struct RatingsAtTheTime {
    /// Only the opponents' rows.
    pub standings: Memo<Standings>,
    wanted: Memo<Vec<Wanted>>,
    /// How many of `wanted` to load, unless the address asks for all.
    most: RwSignal<usize>,
    asked: Memo<Vec<Wanted>>,
    batch: Batch<Wanted, Vec<Standing>>,
}

impl RatingsAtTheTime {
    /// Loads the `first` of `wanted`, and follows it as it changes. The standings are checked by
    /// the lists of `careers`.
    pub fn load(wanted: Memo<Vec<Wanted>>, first: usize, careers: Vec<CareerLoads>) -> Self {
        let (link, most) = (use_link(), RwSignal::new(first));
        let asked = Memo::new(move |_| {
            let most = if link.value(REACH) == Reach::All { usize::MAX } else { most.get() };
            wanted.read().iter().take(most).cloned().collect()
        });
        let fetch = move |proxy, wanted: Wanted| {
            let witnesses = careers.iter().filter_map(|career| witness(*career, &wanted)).collect();
            opponents_rows(proxy, wanted, witnesses)
        };
        let batch = Batch::new(WORDS, asked, fetch);
        Self { standings: Memo::new(move |_| batch.read(merged)), wanted, most, asked, batch }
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
            {move || (left.get() > 0).then(|| offer(left.get(), self.most))}
        }
        .into_any()
    }
}

fn witness(career: CareerLoads, wanted: &Wanted) -> Option<Witness> {
    let listed = career
        .sections
        .current(|kept| kept.list.items.iter().find(|own| own.key == wanted.key).cloned());
    Some(Witness { member: career.found.id, listed: listed?? })
}

/// Reads the standings only as far as the last of the opponents and the witnesses.
async fn opponents_rows(
    proxy: Proxy,
    wanted: Wanted,
    witnesses: Vec<Witness>,
) -> Result<Vec<Standing>, LoadError> {
    let mut members = wanted.opponents.clone();
    members.extend(witnesses.iter().map(|witness| witness.member));
    let mut rows = proxy.rows_of(wanted.key, &members, &witnesses).await?;
    rows.retain(|row| row.member.is_some_and(|id| wanted.opponents.contains(&id)));
    Ok(rows)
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

fn offer(left: usize, most: RwSignal<usize>) -> AnyView {
    let link = use_link();
    let load_all = move |_| link.edit(|address| address.choose(REACH, Reach::All));
    view! {
        <div class="row no-print">
            <button
                type="button"
                class="chip"
                on:click=move |_| *most.write() += SECTIONS_AT_A_TIME
            >
                {format!("Load {}", counted(left.min(SECTIONS_AT_A_TIME), "more section"))}
            </button>
            <button type="button" class="chip" hidden=left <= SECTIONS_AT_A_TIME on:click=load_all>
                {format!("Load all {left}")}
            </button>
        </div>
        <p class="hint no-print">{PACE}</p>
    }
    .into_any()
}
