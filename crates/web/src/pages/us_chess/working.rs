//! The working behind the estimate, in words and game by game.

use leptos::prelude::*;
use ratings::us_chess::floor::Source;
use ratings::us_chess::{Estimate, Formula, GameWorking, NoBonus, SpecialReason};

use super::form::Inputs;
use crate::components::{Cell, Row, Table};
use crate::words::{self, fixed, signed};

pub fn working(inputs: &Inputs, found: &Estimate) -> AnyView {
    let row = |game: &GameWorking| {
        let (round, name) = &inputs.labels[game.index];
        let entered = inputs.event.games[game.index].opponent;
        let note = if game.strength == entered.get() {
            name.clone()
        } else {
            format!("entered as {entered}")
        };
        Row::new(vec![
            Cell::text(round),
            Cell::number(game.strength, 0).note(note),
            Cell::outcome(game.outcome),
            Cell::number(game.expected, 2),
            game.points.map_or_else(Cell::none, |points| Cell::change(points, 1)),
        ])
    };

    view! {
        {crate::components::steps(steps(inputs, found))}
        {Table::new("Game by game", "Rd|#Opponent|Result|#Expected|#Points").show(found.games.iter().map(row).collect())}
    }
    .into_any()
}

fn steps(inputs: &Inputs, found: &Estimate) -> Vec<(&'static str, String)> {
    let prior = inputs.player.prior;
    let effective = fixed(found.step.effective_games, 1);
    let mut steps = Vec::new();
    if inputs.unrated {
        let basis = match prior.games {
            Some(games @ 1..) => format!(
                "from the other ratings, counted as {}",
                words::counted(games as usize, "game")
            ),
            _ => "from the age (750 when none is given)".to_owned(),
        };
        steps.push(("Starting point", format!("{}, {basis}.", prior.rating)));
    }
    match found.step.formula {
        Formula::Special(reason) => {
            let why = match reason {
                SpecialReason::NoGames => "there are no earlier games",
                SpecialReason::FewGames => "there are 8 or fewer earlier games",
                SpecialReason::AllWins => "every earlier game was a win",
                SpecialReason::AllLosses => "every earlier game was a loss",
            };
            steps.push((
                "Special formula",
                format!("Used because {why}. It has no K and no bonus."),
            ));
            let result = fixed(found.step.rating, 2);
            steps.push((
                "Best fit",
                format!("{result} is the rating that best explains these results together with {effective} effective earlier games, up to 2700."),
            ));
        }
        Formula::Standard { k, k_multiplier, expected, gain, bonus } => {
            let basis = prior.games.map_or("the rating is established".to_owned(), |games| {
                format!("{games} earlier games is more than 8")
            });
            steps.push((
                "Standard formula",
                format!("Used because {basis}. The past counts as {effective} effective games."),
            ));
            let cut = if k_multiplier < 1.0 {
                format!(" × {} for a dual-rated event above 2200", fixed(k_multiplier, 3))
            } else {
                String::new()
            };
            let games = found.games.len();
            steps.push((
                "K, the worth of a point",
                format!("800 ÷ ({effective} + {games}){cut} = {}.", fixed(k, 1)),
            ));
            let (score, expected) = (found.score, fixed(expected, 2));
            steps.push(("Games", format!("You scored {score} where {expected} was expected. The difference times K is {}.", signed(gain, 1))));
            steps.push((
                "Bonus",
                match bonus {
                    Ok(bonus) if bonus.points > 0.0 => {
                        format!(
                            "Every point gained above {} counts twice: {}.",
                            fixed(bonus.starts_at, 1),
                            signed(bonus.points, 1)
                        )
                    }
                    Ok(bonus) => {
                        format!("None. It starts above a gain of {}.", fixed(bonus.starts_at, 1))
                    }
                    Err(NoBonus::TooFewGames) => "None. It takes at least three games.".to_owned(),
                    Err(NoBonus::RepeatInThreeGames) => {
                        "None. Three games must be against three different people.".to_owned()
                    }
                    Err(NoBonus::OpponentMetThreeTimes) => {
                        "None. You met one opponent three times or more.".to_owned()
                    }
                    Err(NoBonus::Match) => "None. Matches give no bonus.".to_owned(),
                },
            ));
        }
    }
    if found.match_limited {
        steps.push(("Match limit", "A match moves a rating by at most 50 points.".to_owned()));
    }
    let source = match found.floor.source {
        Source::Given => "as entered".to_owned(),
        Source::Peak(peak) => format!("earned by reaching {peak}"),
        Source::Personal => "or up to 150 with earlier wins and draws".to_owned(),
        Source::Universal => "the lowest rating there is".to_owned(),
    };
    let effect = if found.floored { "It holds the rating up" } else { "It plays no part here" };
    let floor = words::whole(found.floor.rating);
    steps.push((
        "Floor",
        format!("{floor}, {source}. {effect}, so the result is {}.", fixed(found.rating, 2)),
    ));
    steps
}
