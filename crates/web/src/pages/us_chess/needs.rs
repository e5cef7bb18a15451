//! "What I need": the answer at every score.

use leptos::prelude::*;
use links::us_chess::Chain;
use ratings::us_chess::Need;
use ratings::{Reach, shown_change};

use super::norms::caveat;
use crate::components::{Cell, Rows};
use crate::shared::calculator::{goal, score_cell};

pub fn tab(chain: Memo<Option<Chain>>) -> AnyView {
    let endings =
        Signal::derive(move || chain.read().as_ref().map(Chain::endings).unwrap_or_default());
    let target = Signal::derive(move || chain.read().as_ref()?.target);
    view! {
        {goal(endings, target)}
        {move || chain.read().as_ref().filter(|chain| !chain.needs.is_empty()).map(table)}
    }
    .into_any()
}

fn table(chain: &Chain) -> AnyView {
    let start = chain.start;
    let rating = |need: &Need| match need.first_at_target {
        true => Cell::number(need.rating, 0).note("Target").class("tag maybe"),
        false => Cell::number(need.rating, 0),
    };
    let change = move |need: &Need| {
        let change = Cell::change(shown_change(start?, need.rating), 0);
        Some(match need.bonus {
            0.5.. => change.note(format!("bonus {}", words::whole(need.bonus))),
            _ => change,
        })
    };
    let norm =
        |need: &Need| need.norm.map(|norm| Cell::text(norm.level.title()).note(caveat(norm)));
    Rows::of(chain.needs.clone())
        .chip("Score", |need| score_cell(need.score, need.reach))
        .lead("Rating", rating)
        .number("Change", change)
        .text("Best norm", norm)
        .marked(|need| need.reach == Reach::Actual)
        .faded(|need| need.reach == Reach::RuledOut)
        .narrow()
        .show("Rating and norm at each score")
}
