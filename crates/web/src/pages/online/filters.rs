//! The line that says which games the report covers, and the filters behind its button.

use games::Filter;
use leptos::prelude::*;
use links::analysis::{COLOR, FILTERS, FROM, RATED, SPEED, TO, date_of};
use study::Overview;
use words::grouped;

use super::session::Session;
use super::wording;
use crate::components::{Choice, Field, figure};
use crate::link::{use_forms, use_link};

/// The panel opens by itself when `needs_a_change`. `account` is the form that chooses one.
pub fn bar(session: Session, needs_a_change: Signal<bool>, account: Option<AnyView>) -> AnyView {
    let (link, forms, is_open) = (use_link(), use_forms(), RwSignal::new(false));
    let has_a_problem = move || FILTERS.iter().any(|key| forms.problems().get(*key).is_some());
    let must_open = Memo::new(move |_| needs_a_change.get() || has_a_problem());
    let has_nothing_to_filter = move || session.found_nothing() && !has_a_problem();
    Effect::new(move |_| must_open.get().then(|| is_open.set(true)));
    let filter = Memo::new(move |_| session.reading.read().wish.filter);
    let is_filtered = Memo::new(move |_| filter.get() != Filter::default());
    let is_loading = Memo::new(move |_| session.is_loading());
    let covered = move || {
        let overview = session.latest.overview.read();
        (overview.report.read > 0).then(|| covered(&overview, filter.get(), is_loading.get()))
    };
    view! {
        <div class="scope">
            <p class="hint">{covered}</p>
            <button
                type="button"
                class="chip"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get_untracked())
            >
                "Filter"
            </button>
        </div>
        <div class="stack filter-panel no-print" hidden=move || !is_open.get()>
            {account}
            <div class="fields" hidden=has_nothing_to_filter>
                <Choice of=SPEED label="Time control" />
                <Choice of=RATED label="Rated" />
                <Choice of=COLOR label="Color" />
            </div>
            <div class="fields" hidden=has_nothing_to_filter>
                <Field of=FROM label="From" />
                <Field of=TO label="To" />
            </div>
            <button
                type="button"
                class="chip"
                hidden=move || !is_filtered.get()
                on:click=move |_| link.edit(|address| address.clear(&FILTERS))
            >
                "Clear the filters"
            </button>
        </div>
    }
    .into_any()
}

/// "Blitz, as Black: 120 of 436 games, Jan 3 to Dec 28, 2026".
fn covered(overview: &Overview, filter: Filter, is_loading: bool) -> AnyView {
    let counted = overview.report.counted;
    let matching = (filter != Filter::default()).then(|| {
        let games = grouped(overview.overall().all.games() as usize);
        view! {
            <strong>{filter_in_words(filter)}</strong>
            ": "
            {games}
            " of "
        }
    });
    let period = overview.period.and_then(wording::period).map(|period| format!(", {period}"));
    view! {
        {matching}
        {figure("games-counted", counted as f64, grouped(counted))}
        {if counted == 1 { " game" } else { " games" }}
        {is_loading.then_some(" so far")}
        {period}
    }
    .into_any()
}

fn filter_in_words(filter: Filter) -> String {
    let date = |day: Option<i64>| day.and_then(date_of).map(words::date);
    let parts = [
        filter.rated.map(|is_rated| if is_rated { "rated" } else { "casual" }.to_owned()),
        filter.pace.map(|pace| pace.name().to_lowercase()),
        filter.color.map(|color| format!("as {}", color.name())),
        date(filter.from_day).map(|date| format!("from {date}")),
        date(filter.to_day).map(|date| format!("through {date}")),
    ];
    wording::capitalized(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
}
