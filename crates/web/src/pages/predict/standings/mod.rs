//! The standings, live or final, with tiebreaks, trophies and cash.

mod pairings;
mod tiebreaks;

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::standings::{self, Group, Table};
use links::predict::{STANDINGS_TABLE, Setup, TIEBREAKS};
use words::{counted, dollars};

use super::event::Event;
use super::{folds, ranking, who};
use crate::browser;
use crate::components::{Fold, LiveTable, Notice, Tone, lazy, part};
use crate::link::{problem_at, use_form_of};
use crate::load::deferred;
use crate::shared::payouts;

const FIRST_ROWS: usize = 40;
const INVITATION: &str = "Paste the wall chart to get standings with tiebreaks, and the flyer to get \
    trophies and cash.";

part!(predict_pairings: fn(Memo<Option<Setup>>) -> AnyView = pairings::editor);

pub fn tab(event: Event) -> AnyView {
    let reading = deferred(move || event.reading.get());
    let content = deferred(move || event.content.get());
    let table = use_form_of(content.into(), move |form| {
        standings::read(form, &reading.read()).map(Arc::new)
    });
    let has_results =
        Memo::new(move |_| table.read().as_ref().is_some_and(|table| table.games > 0));
    let (is_ordering, wants_prizes) = (RwSignal::new(false), RwSignal::new(false));
    let is_empty = move || event.reading.read().is_empty();
    let body = move || {
        has_results.get().then(|| untrack(|| results(event, table, is_ordering, wants_prizes)))
    };
    let order_problem = problem_at(TIEBREAKS);
    view! {
        {who::bar(event, true)}
        {folds::obstacle(event)}
        <p class="sentence">
            {move || {
                if is_empty() {
                    Some(INVITATION.to_owned())
                } else {
                    table.get().map(|table| table.in_words())
                }
            }}
        </p>
        <p class="problem" role="alert">
            {move || {
                (!order_problem.read().is_empty())
                    .then_some(
                        "The link’s tiebreaks can’t be read, so these are the usual ones.",
                    )
            }}
        </p>
        {body}
        <div class="folds no-print">
            {folds::wall_chart(event, !has_results.get_untracked())}
            <div hidden=move || event.setup.read().is_none()>
                <Fold title="Enter pairings and results">
                    {lazy(predict_pairings, move |draw| draw(event.setup))}
                </Fold>
            </div> {folds::prizes(event, wants_prizes.into(), true)} {folds::details(event, false)}
            {folds::saved(event)}
        </div>
        {tiebreaks::dialog(table, is_ordering)}
    }
    .into_any()
}

fn results(
    event: Event,
    table: Memo<Option<Arc<Table>>>,
    is_ordering: RwSignal<bool>,
    wants_prizes: RwSignal<bool>,
) -> AnyView {
    let followed = who::use_followed(event);
    let rows = move || ranking::rows(table.get(), &followed.read(), true);
    let show_prizes = move |_| {
        wants_prizes.set(true);
        request_animation_frame(move || {
            browser::focus(folds::PRIZES_FOLD);
            wants_prizes.set(false);
        });
    };
    let has_cash = Memo::new(move |_| table.get().is_some_and(|table| fund(&table) > 0));
    let prizes_label = move || match table.get().map_or(0, |table| fund(&table)) {
        0 if table.get().is_some_and(|table| !table.trophies.is_empty()) => "Trophies".to_owned(),
        0 => "Add prizes".to_owned(),
        cents => format!("Prizes: {}", dollars(cents as f64).trim_end_matches(".00")),
    };
    let has_doubts = move || event.reading.read().offered.doubts() > 0;
    view! {
        <p class="hint">{move || table.get().and_then(|table| table.own_place())}</p>
        <div class="row no-print">
            <button type="button" class="chip" on:click=move |_| is_ordering.set(true)>
                "Tiebreak order"
            </button>
            <button type="button" class="chip" on:click=show_prizes>
                {prizes_label}
            </button>
            <button type="button" class="chip" on:click=|_| browser::print()>
                "Print"
            </button>
        </div>
        {move || {
            has_doubts()
                .then(|| warning(
                    "The prizes may be wrong until you settle the list, under “Prizes”."
                        .to_owned(),
                ))
        }}
        {move || table.get().map(|table| cautions(&table))}
        <div class="ranking">
            {LiveTable::new("Standings", STANDINGS_TABLE)
                .paged(FIRST_ROWS)
                .downloadable()
                .show(rows)}
        </div>
        <p class="hint">{move || table.get().map(|table| footnote(&table))}</p>
        <div class="folds no-print">
            <Fold title="The ties, explained">
                {move || table.get().map(|table| tiebreaks::explained(&table))}
            </Fold>
            <div hidden=move || !has_cash.get()>
                <Fold title="How the cash was split">
                    {move || {
                        table
                            .get()
                            .map(|table| table.groups.iter().map(cash_working).collect_view())
                    }}
                </Fold>
            </div>
        </div>
    }
    .into_any()
}

/// In cents, over all the groups.
fn fund(table: &Table) -> u64 {
    table.groups.iter().filter_map(|group| group.payouts.as_ref()).map(|own| own.split.fund()).sum()
}

fn warning(text: String) -> AnyView {
    view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any()
}

fn cautions(table: &Table) -> Vec<AnyView> {
    let mut all: Vec<AnyView> = table.awards_to_hand_out().map(warning).into_iter().collect();
    if !table.is_final {
        let missing = table.players_missing_results();
        let text = format!(
            "Results are missing for {}, so this order is not the real one yet.",
            counted(missing, "player")
        );
        all.extend((missing > 0).then(|| warning(text)));
        return all;
    }
    all.extend(table.unsettled_trophies().into_iter().map(warning));
    for group in &table.groups {
        let names: Vec<String> = group.spare_trophies.iter().map(|trophy| trophy.name()).collect();
        let spare =
            format!("{} Nobody is left to win these trophies: {}.", group.name, names.join(", "));
        all.extend((!names.is_empty()).then(|| warning(spare.trim().to_owned())));
        all.extend(group.payouts.as_ref().map(payouts::cautions));
    }
    all
}

fn footnote(table: &Table) -> String {
    let order: Vec<&str> = table.order().into_iter().map(|method| method.name()).collect();
    let so_far = if table.is_final {
        "New ratings are estimates."
    } else {
        "Ratings and any prizes are as if it ended now."
    };
    let trophies: Vec<String> = table.trophies.iter().map(|trophy| trophy.name()).collect();
    let trophies = if trophies.is_empty() {
        String::new()
    } else {
        format!(" Trophies, one a player: {}.", trophies.join(", "))
    };
    format!("Tiebreaks: {}.{trophies} {so_far} {}", order.join(", "), ranking::KEY)
}

fn cash_working(group: &Group) -> Option<AnyView> {
    let found = group.payouts.as_ref()?;
    let total = format!(
        "{} {} is paid. {}",
        group.name,
        dollars(found.split.paid() as f64),
        found.still_to_award().unwrap_or_default()
    );
    Some(
        view! {
            <p>
                <strong>{total.trim().to_owned()}</strong>
            </p>
            {payouts::working(found)}
        }
        .into_any(),
    )
}
