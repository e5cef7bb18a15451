//! Taking a rated section to the predictor or the prize splitter.

use std::sync::Arc;

use leptos::prelude::*;
use links::common::NAME;
use links::{predict, prizes};
use uschess::SectionDetail;
use uschess::crosstable::Crosstable;

use crate::components::{Fold, lazy, part};
use crate::shared::event_list::link_row;

part!(section_onward: fn(&Crosstable, Option<&SectionDetail>, &str) -> AnyView = rows);

pub fn fold(
    table: Arc<Crosstable>,
    detail: Option<SectionDetail>,
    event_name: Signal<String>,
) -> AnyView {
    let rows = move || {
        let (table, detail, name) = (table.clone(), detail.clone(), event_name.get());
        lazy(section_onward, move |rows| rows(&table, detail.as_ref(), &name))
    };
    view! { <Fold title="Prizes, trophies and a replay">{rows}</Fold> }.into_any()
}

fn rows(table: &Crosstable, detail: Option<&SectionDetail>, event_name: &str) -> AnyView {
    let name = format!("{event_name}, {}", detail.map_or("", |detail| &detail.name));
    let name = name.trim_matches([',', ' ']);
    let standings = predict::results_address(table, detail).map(|address| {
        link_row(
            "Trophies and standings",
            "With every result, in your order of tiebreaks",
            &address.with(NAME, name),
        )
    });
    let replay = predict::replay_address(table, detail).with(NAME, name);
    view! {
        <ul class="rows narrow">
            {standings}
            {link_row(
                "Split the prizes",
                "Add the prize list to these scores",
                &prizes::address_for(table),
            )}
            {link_row(
                "Replay in the predictor",
                "The forecast before round 1, with no results",
                &replay,
            )}
        </ul>
    }
    .into_any()
}
