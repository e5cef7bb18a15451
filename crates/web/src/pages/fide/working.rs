//! "Why": the working, in words and game by game.

use leptos::prelude::*;
use links::calculator::rounds::Entered;
use links::fide::{Month, Outcome, Subject};
use ratings::Performance;
use ratings::fide::{Change, First, FirstVerdict, GameWorking, NotRated};
use words::{counted, fixed, signed};

use crate::components::{Cell, Rows, WorkingStep, steps};
use crate::shared::calculator::performance_note;

pub fn tab(month: Memo<Option<Month>>) -> AnyView {
    let working = move || {
        let month = month.read();
        match month.as_ref().and_then(|month| Some((month, month.outcome.as_ref()?))) {
            Some((month, Outcome::Change(found))) => {
                vec![steps(change_steps(month, found)), games(month, found)].into_any()
            }
            Some((_, Outcome::First(found))) => steps(first_steps(found)),
            None => {
                view! { <p class="muted">"This fills in once a game has a result."</p> }.into_any()
            }
        }
    };
    working.into_any()
}

fn performance_step(performance: Performance) -> WorkingStep {
    WorkingStep::new("Performance", performance_note(performance, "the average", 800))
}

fn change_steps(month: &Month, found: &Change) -> Vec<WorkingStep> {
    let mut k = month.k_in_words().unwrap_or_default();
    if month.k().is_some_and(|k| found.k < k) {
        k += &format!(
            " K times the month’s {} games may not pass 700, so it is cut to {}.",
            found.period.games, found.k
        );
    }
    let (expected, change) = (fixed(found.expected, 2), signed(found.event_change, 2));
    let games = format!("{} × ({} − {expected}) = {change}.", found.k, found.score);
    let mut steps = vec![WorkingStep::new("K", k), WorkingStep::new("Games", games)];
    if matches!(&month.inputs.subject, Subject::Rated { month, .. } if month.others.hundredths != 0)
    {
        steps.push(WorkingStep::new("With the month’s other games", signed(found.change, 2) + "."));
    }
    let rounded = signed(found.change, 0);
    let result = format!(
        "{rounded}, with halves away from zero, which makes {}. FIDE sometimes corrects a \
         starting rating, so its list can be a point away.",
        found.rating
    );
    steps.push(WorkingStep::new("Rounded once", result));
    steps.extend(found.performance.map(performance_step));
    steps
}

struct Game {
    row: Entered,
    working: Result<GameWorking, NotRated>,
}

impl Game {
    fn round(&self, has_several_events: bool) -> String {
        match has_several_events {
            true => format!("Event {}, round {}", self.row.at.event + 1, self.row.at.round + 1),
            false => format!("Round {}", self.row.at.round + 1),
        }
    }

    fn opponent(&self) -> Cell {
        let draft = &self.row.draft;
        Cell::text(if draft.is_unrated() { "Unrated" } else { draft.rating.trim() })
            .note(&draft.name)
    }

    fn result(&self) -> Cell {
        match self.working {
            Ok(game) => Cell::outcome(game.outcome),
            Err(NotRated::Mismatch) => Cell::text("Not rated").note("600-point rule"),
            Err(_) => Cell::text("Not rated"),
        }
    }

    fn gap_used(&self) -> Option<Cell> {
        let game = self.working.ok()?;
        let class = if game.gap == game.gap_used { "" } else { "tag maybe" };
        Some(Cell::change(game.gap_used.into(), 0).class(class))
    }
}

fn games(month: &Month, found: &Change) -> AnyView {
    let (rows, several): (Vec<&Entered>, _) =
        (month.inputs.rows().collect(), month.inputs.events.len() > 1);
    let games =
        found.games.iter().map(|&(index, working)| Game { row: rows[index].clone(), working });
    Rows::of(games.collect::<Vec<Game>>())
        .chip("Game", move |game| game.round(several))
        .text("Opponent", Game::opponent)
        .chip("Result", Game::result)
        .lead("Change", |game| game.working.ok().map(|own| Cell::change(own.change, 2)))
        .labelled("")
        .number("Expected", |game| game.working.ok().map(|own| Cell::number(own.expected, 2)))
        .number("Gap", |game| {
            game.working.ok().map(|own| Cell::change(own.gap.into(), 0).class(""))
        })
        .number("Gap used", Game::gap_used)
        .faded(|game| game.working.is_err())
        .show("Game by game")
}

fn first_steps(first: &First) -> Vec<WorkingStep> {
    let mut games = format!("{} from {}.", first.score, counted(first.counted, "game"));
    for (count, why) in [
        (first.dropped, "from a first event with no points"),
        (first.unrated_opponents, "against unrated players"),
    ] {
        if count > 0 {
            games += &format!(" Left out: {} {why}.", counted(count, "game"));
        }
    }
    let (average, percent) = (fixed(first.average, 1), first.percent);
    let draws = format!("With them, the opponents average {average} and you score {percent}%.");
    let result = match first.verdict {
        FirstVerdict::Capped => "That is over the limit for a first rating, so it is",
        _ => "That makes",
    };
    let worth = signed(first.difference.into(), 0);
    let mut steps = vec![
        WorkingStep::new("Your games", games),
        WorkingStep::new("Two imaginary draws with 1800s", draws),
        WorkingStep::new(
            "FIDE’s table",
            format!("{percent}% is worth {worth}. {result} {}.", first.rating),
        ),
    ];
    steps.extend(first.performance.map(performance_step));
    steps
}
