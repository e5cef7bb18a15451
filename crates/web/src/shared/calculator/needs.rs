//! The top of "What I need": what the games left can do, and the target with its verdict.

use leptos::prelude::*;
use links::calculator::goal::{Endings, TARGET};
use ratings::{Outcome, Rating, Reach, Score};

use crate::components::{Cell, Field};

const CLOSE: &str = " It is close, so the official figure could fall either side.";

/// A possible final score, and what it would take.
pub fn score_cell(score: Score, reach: Reach) -> Cell {
    Cell::text(score).note(match reach {
        Reach::Actual => "Your score".to_owned(),
        Reach::Needs(Score::ZERO) => "Lose the rest".to_owned(),
        Reach::Needs(more) => format!("{more} more"),
        Reach::RuledOut => String::new(),
    })
}

pub fn goal(endings: Signal<Endings>, target: Signal<Option<Rating>>) -> AnyView {
    let verdict = move || {
        let (endings, target) = (endings.read(), target.get()?);
        let doubt = if endings.is_close(target) { CLOSE } else { "" };
        Some(endings.goal_in_words(target)? + doubt)
    };
    view! {
        <div class="goal">
            <Field of=TARGET label="Target rating" />
            <p class="verdict" role="status">
                {move || verdict().unwrap_or_else(|| prompt(&endings.read()).to_owned())}
            </p>
        </div>
        {move || from_here(&endings.read())}
    }
    .into_any()
}

fn prompt(endings: &Endings) -> &'static str {
    match endings.games() {
        0 => "First enter your rating and your opponents’, under My games.",
        _ => "Type a rating to see what it takes.",
    }
}

/// The rating after each result of the games that are left.
fn from_here(endings: &Endings) -> Option<AnyView> {
    let (title, suffix) = match endings.games_left() {
        0 => return None,
        1 => ("The next game".to_owned(), ""),
        left => (format!("The {left} games left"), " all"),
    };
    let tile = |outcome: Outcome| {
        let verb = if outcome == Outcome::Loss && !suffix.is_empty() {
            "Lose"
        } else {
            words::outcome(outcome)
        };
        let rating = endings.if_all(outcome).map_or("Unrated".to_owned(), |own| own.to_string());
        view! {
            <div>
                <dt>{format!("{verb}{suffix}")}</dt>
                <dd>{rating}</dd>
            </div>
        }
    };
    let tiles = Outcome::ALL.into_iter().map(tile).collect_view();
    Some(
        view! {
            <div class="tiles">
                <h2 class="eyebrow">{title}</h2>
                <dl>{tiles}</dl>
            </div>
        }
        .into_any(),
    )
}
