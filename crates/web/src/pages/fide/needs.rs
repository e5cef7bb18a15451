//! "What I need": the answer at every score.

use leptos::prelude::*;
use links::fide::Month;
use ratings::Reach;

use crate::components::{Cell, Rows};
use crate::shared::calculator::{goal, performance_cell, score_cell};

pub fn tab(month: Memo<Option<Month>>) -> AnyView {
    let endings =
        Signal::derive(move || month.read().as_ref().map(Month::endings).unwrap_or_default());
    let target = Signal::derive(move || month.read().as_ref()?.inputs.target);
    view! {
        {goal(endings, target)}
        {move || month.read().as_ref().filter(|month| !month.inputs.events.is_empty()).map(table)}
    }
    .into_any()
}

fn table(month: &Month) -> AnyView {
    Rows::of(month.needs.clone())
        .chip("Score", |need| score_cell(need.score, need.reach))
        .lead("Rating", |need| need.rating.map_or(Cell::text("Unrated"), Cell::from))
        .number("Change", |need| need.change.map(|change| Cell::change(change.into(), 0)))
        .number("Performance", |need| need.performance.map(performance_cell))
        .marked(|need| need.reach == Reach::Actual)
        .faded(|need| need.reach == Reach::RuledOut)
        .narrow()
        .show_or("Rating at each score", "None of these games counts for a rating.")
}
