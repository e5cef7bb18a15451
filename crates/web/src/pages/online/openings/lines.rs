//! The costliest lines, the most played, and what is new lately.

use leptos::prelude::*;
use links::analysis::date_of;
use links::analysis::steps::to_line;
use ratings::Range;
use study::{Line, Repertoire, notation};
use words::{counted, percent};

use super::super::wording;
use crate::components::{Card, StepButton};

pub fn all(repertoire: &Repertoire) -> AnyView {
    let Repertoire { costliest, most_played, new_lately, lately_from, .. } = repertoire;
    let cost = |line: &Line| {
        format!("{}. {}", wording::capitalized(&wording::cost(line.record)), wording::luck(line))
    };
    let since = lately_from.and_then(date_of).map(words::date);
    let new = match &since {
        Some(_) if new_lately.is_empty() => {
            "No new move has been played three times lately.".to_owned()
        }
        Some(date) => format!("Each last move has been played only since {date}."),
        None => "It takes more games with dates to tell.".to_owned(),
    };
    let hint_if = |is_empty: bool, text: &str| if is_empty { text } else { "" }.to_owned();
    let no_cost = "No line of five games or more is well under what the ratings expected.";
    let no_repeat = "No two games have the same first three moves.";
    view! {
        <div class="line-lists">
            {list("Costliest lines", hint_if(costliest.is_empty(), no_cost), costliest, cost)}
            {list("Most played", hint_if(most_played.is_empty(), no_repeat), most_played, score)}
            {list("New lately", new, new_lately, score)}
        </div>
    }
    .into_any()
}

fn score(line: &Line) -> String {
    let scored = Range::of(line.record.all).map(|range| percent(range.share)).unwrap_or_default();
    format!("{}, scoring {scored}.", counted(line.record.all.games() as usize, "game"))
}

fn list(title: &'static str, hint: String, lines: &[Line], facts: fn(&Line) -> String) -> AnyView {
    let row = |line: &Line| {
        let (moves, name, facts) = (notation::line(&line.moves), line.opening.clone(), facts(line));
        view! {
            <li>
                <StepButton step=to_line(line.color, &line.moves) class="line-row">
                    <strong>{moves}</strong>
                    <span>{name}</span>
                    <span class="hint">{facts}</span>
                </StepButton>
            </li>
        }
        .into_any()
    };
    let rows: Vec<AnyView> = lines.iter().map(row).collect();
    view! {
        <Card title>
            {(!hint.is_empty()).then(|| view! { <p class="hint">{hint}</p> })}
            <ul class="rows">{rows}</ul>
        </Card>
    }
    .into_any()
}
