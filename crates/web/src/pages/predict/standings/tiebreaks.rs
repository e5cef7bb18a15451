//! The order of the tiebreaks, and what they decided.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::TIEBREAKS;
use links::predict::standings::order::{self, METHODS};
use links::predict::standings::{Table, meaning};
use tournament::tiebreak::Method;

use crate::components::{Dialog, Opt, Select, WorkingStep, steps};
use crate::link::use_link;

const NONE: &str = "none";
const PLACES: [&str; 6] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

pub fn dialog(table: Memo<Option<Arc<Table>>>, is_open: RwSignal<bool>) -> AnyView {
    let link = use_link();
    let in_use = Memo::new(move |_| table.get().map(|table| table.order()).unwrap_or_default());
    let chooser = move |position: usize| {
        let mut options: Vec<Opt> =
            METHODS.iter().map(|own| Opt::new(own.value, own.label)).collect();
        options.extend((position > 0).then(|| Opt::new(NONE, "None")));
        let chosen =
            move || METHODS.iter().find(|own| in_use.read().get(position) == Some(&own.meaning));
        let value = Signal::derive(move || chosen().map_or(NONE, |own| own.value).to_owned());
        let hint =
            Signal::derive(move || chosen().map_or("", |own| meaning(own.meaning)).to_owned());
        let set = move |value: String| {
            let method = METHODS.iter().find(|own| own.value == value).map(|own| own.meaning);
            link.edit(|address| order::set(address, &in_use.read_untracked(), position, method));
        };
        view! {
            <div hidden=move || { position > in_use.read().len() }>
                <Select label=format!("{} tiebreak", PLACES[position]) options value hint set />
            </div>
        }
    };
    let form = move || {
        view! {
            <h2>"Tiebreak order"</h2>
            <p class="hint">
                "Use the order that the event announced. Tiebreaks decide trophies, never cash."
            </p>
            {(0..METHODS.len()).map(chooser).collect_view()}
            <button type="button" on:click=move |_| link.set(TIEBREAKS, "")>
                "Use the US Chess default"
            </button>
        }
    };
    view! {
        <Dialog label="Tiebreak order" open=is_open close=move |()| is_open.set(false)>
            {move || is_open.get().then(|| untrack(form))}
        </Dialog>
    }
    .into_any()
}

pub fn explained(table: &Table) -> AnyView {
    let mut ties = table.ties();
    if ties.is_empty() {
        ties.push("There are no ties near the top.".to_owned());
    }
    let step = |method: Method| WorkingStep::new(method.name(), meaning(method));
    view! {
        {ties.into_iter().map(|tie| view! { <p>{tie}</p> }).collect_view()}
        <h2>"What the tiebreaks are"</h2>
        {steps(table.order().into_iter().map(step).collect())}
    }
    .into_any()
}
