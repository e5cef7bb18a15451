//! The one path on which every favorite wins.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::standings::Table;
use links::predict::{PATH_TABLE, Setup};
use tournament::field::EntrantId;

use crate::components::{Card, LiveTable};
use crate::pages::predict::ranking;
use crate::pages::predict::runner::Runner;

const ONE_PATH: &str = "The final standings if every open game goes to the higher rating. This is one \
    path, not a forecast.";
const FIRST_ROWS: usize = 12;

pub fn card(runner: Runner, followed: Memo<Vec<EntrantId>>) -> AnyView {
    let table = Memo::new_with_compare(
        move |_| {
            runner.paired().map(|paired| {
                Arc::new(Table::after(Setup::clone(&paired.setup), &paired.turns, None))
            })
        },
        |_, _| true,
    );
    let rows = move || ranking::rows(table.get(), &followed.read(), false);
    view! {
        <Card title="If ratings hold">
            <p class="hint">{ONE_PATH}</p>
            <div class="ranking">
                {LiveTable::new("If ratings hold", PATH_TABLE)
                    .paged(FIRST_ROWS)
                    .downloadable()
                    .show(rows)}
            </div>
            <p class="hint">{ranking::KEY}</p>
        </Card>
    }
    .into_any()
}
