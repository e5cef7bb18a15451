//! The FIDE estimator's answer, its working, and the answer at every other score.

use leptos::prelude::*;
use ratings::Reach;
use ratings::fide::{self, Change, Event, First, FirstVerdict, MINIMUM, Need, NotRated};

use super::form::{Inputs, LISTS, Subject};
use super::inputs::k_reason;
use crate::components::{
    Cell, Fact, Headline, Notice, Row, Table, Tone, facts, performance_fact, steps,
};
use crate::link::use_link;
use crate::words::{self, counted, fixed, signed};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Change(Change),
    First(First),
}

impl Outcome {
    fn published(&self) -> Option<i32> {
        match self {
            Self::Change(change) => (!change.becomes_unrated()).then_some(change.rating),
            Self::First(first) => first.published(),
        }
    }

    pub fn ticker(&self) -> String {
        self.published().map_or("Unrated".to_owned(), |rating| format!("New rating {rating}"))
    }
}

fn warnings(inputs: &Inputs, outcome: &Outcome) -> Vec<String> {
    let mut warnings = Vec::new();
    match outcome {
        Outcome::Change(change) if change.becomes_unrated() => {
            warnings.push(
                "FIDE publishes no rating under 1400, so you would become unrated and start again."
                    .to_owned(),
            );
        }
        Outcome::First(First { verdict: FirstVerdict::GamesMissing(more), dropped, .. }) => {
            let dropped =
                if *dropped > 0 { "A first event with no points is dropped. " } else { "" };
            warnings.push(format!(
                "{dropped}A first rating takes five games against rated players: {more} more to go."
            ));
        }
        Outcome::First(First { verdict: FirstVerdict::BelowMinimum, rating, .. }) => {
            warnings.push(format!("These games come to {rating}, and FIDE publishes no rating under 1400. Later games can lift it."));
        }
        _ => {}
    }
    if !fide::rules_are_current(inputs.date) {
        warnings.push(
            "FIDE’s rules were different before March 2024. This uses the later ones.".to_owned(),
        );
    } else if inputs
        .games
        .iter()
        .any(|game| game.game.opponent.is_some_and(|rating| rating < MINIMUM))
    {
        warnings.push("An opponent is entered under 1400, FIDE’s lowest rating. If they are unrated, say so under •••.".to_owned());
    }
    warnings
}

pub fn answer(inputs: &Inputs, outcome: &Outcome) -> AnyView {
    let list = LISTS[inputs.list as usize].0;
    let (head, mut figures, performance) = match (outcome, &inputs.subject) {
        (Outcome::Change(found), Subject::Rated(event, _)) => (
            view! {
                <Headline label=format!("New {list} rating") before=Some(event.rating.into()) after=found.rating.into()
                    change=found.change mark=if found.becomes_unrated() { " (unrated)" } else { "" } />
            }
            .into_any(),
            vec![
                Fact::new("Rated score", format!("{} of {}", found.score, found.counted)).hint(format!("{} expected.", fixed(found.expected, 2))),
                Fact::new("K", found.k.to_string()).hint(if found.k < event.k { format!("Cut from {}.", event.k) } else { String::new() }),
            ],
            found.performance,
        ),
        (Outcome::First(first), _) => (
            match first.published() {
                Some(rating) => view! { <Headline label=format!("First {list} rating") before=None after=rating.into() /> }.into_any(),
                None => view! { <div><h2 class="eyebrow">"First rating"</h2><p class="big">"Not yet"</p></div> }.into_any(),
            },
            vec![Fact::new("Rated score", format!("{} of {}", first.score, first.counted))],
            first.performance,
        ),
        (Outcome::Change(_), Subject::Unrated { .. }) => return ().into_any(),
    };
    figures
        .extend(performance.map(|performance| performance_fact(performance, "the average", 800)));
    let footer = match outcome {
        Outcome::Change(found) => {
            let next = untrack(|| use_link().address()).with("games", "").with("#names", "");
            let next =
                next.with("other-games", found.period.games).with("other-change", found.change);
            view! {
                <div class="row spread">
                    <p class="hint">"FIDE sometimes corrects a starting rating, so its list can be a point away."</p>
                    <a class="button" href=next.to_string()>"Add another event this month"</a>
                </div>
            }
            .into_any()
        }
        Outcome::First(first) => {
            let note = |other| {
                format!(
                    "This rounds the score to a whole percent, as FIDE appears to. Reading between the table’s rows would give {other}."
                )
            };
            view! { <p class="hint">{first.interpolated.filter(|_| first.published().is_some()).map(note)}</p> }.into_any()
        }
    };
    let warnings = warnings(inputs, outcome)
        .into_iter()
        .map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> });
    view! { {head} {warnings.collect_view()} {facts("facts", figures)} {footer} }.into_any()
}

pub fn working(inputs: &Inputs, outcome: &Outcome) -> AnyView {
    match (outcome, &inputs.subject) {
        (Outcome::Change(found), Subject::Rated(event, reason)) => {
            change_working(inputs, event, k_reason(*reason), found)
        }
        (Outcome::First(first), _) => first_working(first),
        (Outcome::Change(_), Subject::Unrated { .. }) => ().into_any(),
    }
}

fn change_working(inputs: &Inputs, event: &Event, reason: &str, found: &Change) -> AnyView {
    let row = |(index, game): &(usize, Result<fide::GameWorking, NotRated>)| {
        let (round, name) = &inputs.labels[*index];
        let mut cells = vec![Cell::text(round)];
        match game {
            Ok(game) => cells.extend([
                Cell::number(game.opponent, 0).note(name),
                Cell::outcome(game.outcome),
                Cell::change(game.change, 2),
                Cell::number(game.expected, 2),
                Cell::change(game.gap.into(), 0).class(""),
                Cell::change(game.gap_used.into(), 0).class(if game.gap == game.gap_used {
                    ""
                } else {
                    "tag maybe"
                }),
            ]),
            Err(why) => {
                let opponent = event.games[*index]
                    .opponent
                    .map_or(Cell::text("Unrated"), |rating| Cell::number(rating, 0));
                let why = if *why == NotRated::Mismatch { "600-point rule" } else { "" };
                cells.extend([opponent.note(name), Cell::text("Not rated").note(why)]);
                cells.resize(7, Cell::none());
            }
        }
        Row::new(cells).faded(game.is_err())
    };
    let mut k = format!("{}, because {reason}.", event.k);
    if found.k < event.k {
        k += &format!(
            " K times the month’s {} games may not pass 700, so it is cut to {}.",
            found.period.games, found.k
        );
    }
    let mut list = vec![
        ("K", k),
        (
            "Games",
            format!(
                "{} × ({} − {}) = {}.",
                found.k,
                found.score,
                fixed(found.expected, 2),
                signed(found.event_change, 2)
            ),
        ),
    ];
    if event.others.hundredths != 0 {
        list.push(("With the month’s other events", format!("{}.", signed(found.change, 2))));
    }
    list.push((
        "Rounded once",
        format!(
            "{}, with halves away from zero, which makes {}.",
            signed(found.change, 0),
            found.rating
        ),
    ));
    let table = Table::new("Game by game", "Rd|#Opponent|Result|#Change|#Expected|#Gap|#Gap used");
    view! { {table.show(found.games.iter().map(row).collect())} {steps(list)} }.into_any()
}

fn first_working(first: &First) -> AnyView {
    let mut games = format!("{} from {}.", first.score, counted(first.counted, "game"));
    for (count, why) in [
        (first.dropped, "from a first event with no points"),
        (first.unrated_opponents, "against unrated players"),
    ] {
        if count > 0 {
            games += &format!(" Left out: {} {why}.", counted(count, "game"));
        }
    }
    let limit = if first.verdict == FirstVerdict::Capped {
        " That is over the limit for a first rating, so it is"
    } else {
        " That makes"
    };
    steps(vec![
        ("Your games", games),
        (
            "Two imaginary draws with 1800s",
            format!(
                "With them, the opponents average {} and you score {}%.",
                fixed(first.average, 1),
                first.percent
            ),
        ),
        (
            "FIDE’s table",
            format!(
                "{}% is worth {}.{limit} {}.",
                first.percent,
                signed(first.difference.into(), 0),
                first.rating
            ),
        ),
    ])
}

pub fn needs(inputs: &Inputs) -> AnyView {
    let rows = match &inputs.subject {
        Subject::Rated(event, _) => fide::needs(event),
        Subject::Unrated { first_event } => {
            fide::first_rating_needs(&inputs.plain_games(), *first_event)
        }
    };
    if rows.is_empty() {
        return view! { <p>"None of these games counts for a rating."</p> }.into_any();
    }
    let row = |need: &Need| {
        Row::new(vec![
            Cell::reach(need.score, need.reach),
            need.rating.map_or(Cell::text("Unrated"), |rating| Cell::number(rating, 0)),
            need.change.map_or_else(Cell::none, |change| Cell::change(change.into(), 0)),
            need.performance.map_or_else(Cell::none, |performance| {
                Cell::text(words::whole(performance.rating()))
            }),
        ])
        .marked(need.reach == Reach::Actual)
        .faded(need.reach == Reach::RuledOut)
    };
    Table::new("Rating at each score", "Score|#Rating|#Change|#Performance")
        .show(rows.iter().map(row).collect())
}
