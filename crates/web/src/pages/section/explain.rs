//! One player's result in a section: why the rating moved, and how the tiebreaks add up.

use std::sync::Arc;

use leptos::prelude::*;
use links::section::{PLAYER, chosen_player, estimator, player_choices};
use ratings::us_chess::History;
use uschess::RatingRecord;
use uschess::crosstable::{Crosstable, Hidden, Line, Recomputed};
use words::{fixed, signed};

use crate::components::{Card, Choice, Fact, Fold, Opt, Options, facts};
use crate::link::use_form;
use crate::shared::crosstable::arithmetic;

/// An unpublished input, in a word or two.
pub const fn name_of(hidden: Hidden) -> &'static str {
    match hidden {
        Hidden::Floor => "Floor",
        Hidden::StartingRating => "Starting rating",
        Hidden::History(History::AllLosses) => "All losses before",
        Hidden::History(_) => "All wins before",
        Hidden::GameCount => "Game count",
        Hidden::Elsewhere => "An opponent",
    }
}

const fn verdict(hidden: Option<Hidden>) -> &'static str {
    match hidden {
        None => "The recomputed rating agrees with the published one.",
        Some(Hidden::Floor) => {
            "The published rating sits on a rating floor, which the crosstable doesn’t show."
        }
        Some(Hidden::StartingRating) => {
            "US Chess started this unrated player from an age or another rating, and doesn’t \
             publish that start."
        }
        Some(Hidden::History(History::AllLosses)) => {
            "The published rating fits a player whose earlier games were all losses, which changes \
             the formula."
        }
        Some(Hidden::History(_)) => {
            "The published rating fits a player whose earlier games were all wins, which changes \
             the formula."
        }
        Some(Hidden::GameCount) => {
            "US Chess doesn’t publish an established player’s game count. This assumes 50, and it \
             may be fewer."
        }
        Some(Hidden::Elsewhere) => {
            "The likely cause is the unpublished start or history of an opponent, or of one of \
             theirs; or a later correction."
        }
    }
}

pub fn card(table: Arc<Crosstable>) -> AnyView {
    let choices = player_choices(&table);
    let options = choices.iter().map(|choice| Opt::new(&choice.value, &choice.label)).collect();
    let chosen = use_form(move |form| chosen_player(form, &choices));
    let explained = move || {
        let index = chosen.get()?;
        Some(view! {
            {rating(&table, table.lines.get(index)?)}
            {tiebreaks(&table, index)}
        })
    };
    view! {
        <Card title="Why did my rating move?">
            <div class="filters">
                <Choice of=Options::new(PLAYER, options) label="Player" />
            </div>
            {explained}
        </Card>
    }
    .into_any()
}

fn rating(table: &Crosstable, line: &Line) -> AnyView {
    let (Some(found), Some(record), Some(estimator)) =
        (line.recomputed, line.record, estimator(table, line))
    else {
        return view! { <p>"This player was not rated in this section."</p> }.into_any();
    };
    view! {
        {facts("facts", working(found, record))}
        <p>{verdict(found.hidden)}</p>
        <a class="button" href=estimator.to_string()>
            "Open this event in the estimator"
        </a>
    }
    .into_any()
}

fn working(found: Recomputed, record: RatingRecord) -> Vec<Fact> {
    let before = match record.before {
        Some(before) => Fact::new("Before", fixed(before.exact, 2)),
        None => {
            Fact::new("Before", "Unrated").hint(format!("Guessed start: {}.", found.prior.rating))
        }
    };
    let formula = if found.special { "By the formula for new players." } else { "" };
    let mut steps = vec![
        before,
        Fact::new("From games", signed(found.from_games, 2)).hint(formula),
        Fact::new("Bonus", signed(found.bonus, 2)),
    ];
    if let Some(hidden) = found.hidden {
        let label = if hidden == Hidden::Floor { "Floor" } else { "Unexplained" };
        steps.push(Fact::new(label, signed(found.rest, 2)));
    }
    let recomputed = format!("Recomputed: {}.", fixed(found.rating, 2));
    steps.push(Fact::new("Published", fixed(record.after.exact, 2)).hint(recomputed));
    steps
}

fn tiebreaks(table: &Crosstable, index: usize) -> Option<AnyView> {
    let placing = table.placings.iter().find(|placing| placing.player == index)?;
    let title = format!("Place {} on tiebreaks: the arithmetic", placing.place);
    let arithmetic = arithmetic(placing);
    Some(view! { <Fold title>{arithmetic}</Fold> }.into_any())
}
