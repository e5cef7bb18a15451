//! "Why": the working behind the estimate, in words and game by game.

use leptos::prelude::*;
use links::us_chess::{Chain, Stage};
use ratings::Score;
use ratings::us_chess::floor::Source;
use ratings::us_chess::{Bonus, Estimate, Formula, GameWorking, NoBonus, SpecialReason};
use words::{counted, fixed, signed, whole};

use crate::components::{Cell, Rows, WorkingStep, steps};
use crate::shared::calculator::performance_note;

/// What `draw` makes of each event that has a result, under its number when there are several.
pub fn for_each_event(
    chain: Memo<Option<Chain>>,
    draw: fn(&Stage, &Estimate) -> AnyView,
) -> AnyView {
    let events = move || {
        let chain = chain.read();
        let Some(chain) = chain.as_ref().filter(|chain| chain.latest().is_some()) else {
            return view! { <p class="muted">"This fills in once a game has a result."</p> }
                .into_any();
        };
        let event = |(stage, found): (&Stage, &Estimate)| {
            let title =
                (chain.stages.len() > 1).then(|| view! { <h2>{heading(stage, found)}</h2> });
            view! {
                {title}
                {draw(stage, found)}
            }
            .into_any()
        };
        chain.rated().map(event).collect::<Vec<AnyView>>().into_any()
    };
    events.into_any()
}

fn heading(stage: &Stage, found: &Estimate) -> String {
    let before =
        if stage.unrated { "unrated".to_owned() } else { whole(stage.player.prior.rating.get()) };
    format!("Event {}: {before} → {}", stage.number, whole(found.rating))
}

pub fn tab(chain: Memo<Option<Chain>>) -> AnyView {
    for_each_event(chain, |stage, found| {
        vec![steps(all_steps(stage, found)), games(stage, found)].into_any()
    })
}

struct Game {
    round: usize,
    /// The opponent's name, or the rating that was entered where another one counted.
    note: String,
    working: GameWorking,
}

fn games(stage: &Stage, found: &Estimate) -> AnyView {
    let game = |working: &GameWorking| {
        let (row, entered) =
            (&stage.rows[working.index], stage.event.games[working.index].opponent);
        let note = match working.strength == entered.get() {
            true => row.draft.name.clone(),
            false => format!("entered as {entered}"),
        };
        Game { round: row.at.round + 1, note, working: *working }
    };
    Rows::of(found.games.iter().map(game).collect::<Vec<Game>>())
        .chip("Rd", |game| game.round)
        .text("Opponent", |game| Cell::number(game.working.strength, 0).note(&game.note))
        .chip("Result", |game| game.working.outcome)
        .number("Expected", |game| Cell::number(game.working.expected, 2))
        .lead("Points", |game| game.working.points.map(|points| Cell::change(points, 1)))
        .narrow()
        .show("Game by game")
}

fn all_steps(stage: &Stage, found: &Estimate) -> Vec<WorkingStep> {
    let mut steps = Vec::new();
    if stage.unrated {
        steps.push(starting_point(stage));
    }
    steps.extend(formula(stage, found));
    if found.match_limited {
        steps.push(WorkingStep::new("Match limit", "A match moves a rating by at most 50 points."));
    }
    steps.push(floor(found));
    let anchor =
        if found.score == Score::ZERO { "the weakest opponent" } else { "the best opponent" };
    steps.push(WorkingStep::new("Performance", performance_note(found.performance, anchor, 400)));
    steps
}

fn starting_point(stage: &Stage) -> WorkingStep {
    let prior = stage.player.prior;
    let basis = match prior.games {
        Some(games @ 1..) => {
            format!("from the other ratings, counted as {}", counted(games as usize, "game"))
        }
        _ => "from the age (750 when none is given)".to_owned(),
    };
    WorkingStep::new("Starting point", format!("{}, {basis}.", prior.rating))
}

fn formula(stage: &Stage, found: &Estimate) -> Vec<WorkingStep> {
    let effective = fixed(found.step.effective_games, 1);
    match found.step.formula {
        Formula::Special(reason) => special(reason, found.step.rating, &effective),
        Formula::Standard { k, k_multiplier, expected, gain, bonus } => {
            let basis = match stage.player.prior.games {
                Some(games) => format!("{games} earlier games is more than 8"),
                None => "the rating is established".to_owned(),
            };
            let cut = match k_multiplier {
                ..1.0 => format!(" × {} for a dual-rated event above 2200", fixed(k_multiplier, 3)),
                _ => String::new(),
            };
            let why =
                format!("Used because {basis}. The past counts as {effective} effective games.");
            let k = format!("800 ÷ ({effective} + {}){cut} = {}.", found.games.len(), fixed(k, 1));
            let games = format!(
                "You scored {} where {} was expected. The difference times K is {}.",
                found.score,
                fixed(expected, 2),
                signed(gain, 1)
            );
            vec![
                WorkingStep::new("Standard formula", why),
                WorkingStep::new("K, the worth of a point", k),
                WorkingStep::new("Games", games),
                WorkingStep::new("Bonus", bonus_in_words(bonus)),
            ]
        }
    }
}

fn special(reason: SpecialReason, rating: f64, effective_games: &str) -> Vec<WorkingStep> {
    let why = match reason {
        SpecialReason::NoGames => "there are no earlier games",
        SpecialReason::FewGames => "there are 8 or fewer earlier games",
        SpecialReason::AllWins => "every earlier game was a win",
        SpecialReason::AllLosses => "every earlier game was a loss",
    };
    let fit = format!(
        "{} is the rating that best explains these results together with {effective_games} \
         effective earlier games, up to 2700.",
        fixed(rating, 2)
    );
    vec![
        WorkingStep::new(
            "Special formula",
            format!("Used because {why}. It has no K and no bonus."),
        ),
        WorkingStep::new("Best fit", fit),
    ]
}

fn bonus_in_words(bonus: Result<Bonus, NoBonus>) -> String {
    let why_not = match bonus {
        Ok(Bonus { starts_at, points, .. }) if points > 0.0 => {
            let (start, points) = (fixed(starts_at, 1), signed(points, 1));
            return format!("Every point gained above {start} counts twice: {points}.");
        }
        Ok(bonus) => &format!("It starts above a gain of {}", fixed(bonus.starts_at, 1)),
        Err(NoBonus::TooFewGames) => "It takes at least three games",
        Err(NoBonus::RepeatInThreeGames) => "Three games must be against three different people",
        Err(NoBonus::OpponentMetThreeTimes) => "You met one opponent three times or more",
        Err(NoBonus::Match) => "Matches give no bonus",
    };
    format!("None. {why_not}.")
}

fn floor(found: &Estimate) -> WorkingStep {
    let source = match found.floor.source {
        Source::Given => "as entered".to_owned(),
        Source::Peak(peak) => format!("earned by reaching {peak}"),
        Source::Personal => "or up to 150 with earlier wins and draws".to_owned(),
        Source::Universal => "the lowest rating there is".to_owned(),
    };
    let effect = if found.floored { "It holds the rating up" } else { "It plays no part here" };
    let (floor, result) = (whole(found.floor.rating), fixed(found.rating, 2));
    WorkingStep::new("Floor", format!("{floor}, {source}. {effect}, so the result is {result}."))
}
