//! Single games: the log loss, and the favorite's score by the gap in rating.

use std::path::Path;

use anyhow::{Context, Result};
use evidence::{Band, ByModel, GameSet, Games};
use ratings::elo::Chances;
use ratings::us_chess::{EventKind, Prior};
use ratings::{Outcome, Rating};
use serde::Deserialize;
use tournament::Model;
use tournament::measured::FITTED;

use super::rounding::rounded;
use crate::corpus::Section;

/// Gaps of 700 and more are counted in the log loss, but have no band.
const BANDS: usize = 7;

/// A game, from one player's side.
#[derive(Clone, Copy)]
struct Case {
    /// Their rating, less their opponent's.
    lead: f64,
    outcome: Outcome,
    said: ByModel<Chances>,
}

fn mean(cases: &[Case], value: impl Fn(&Case) -> f64) -> f64 {
    rounded(cases.iter().map(value).sum::<f64>() / cases.len() as f64)
}

fn band(cases: &[Case], gap: u32) -> Band {
    let is_in_it = |case: &&Case| case.lead != 0.0 && (case.lead.abs() as u32) / 100 == gap / 100;
    let own: Vec<Case> = cases.iter().filter(is_in_it).copied().collect();
    let for_the_favorite =
        |case: &Case, score: f64| if case.lead > 0.0 { score } else { 1.0 - score };
    let expected =
        |case: &Case, chances: Chances| for_the_favorite(case, chances.win + chances.draw / 2.0);
    Band {
        gap,
        games: own.len(),
        scored: mean(&own, |case| for_the_favorite(case, case.outcome.score().points())),
        said: ByModel {
            measured: mean(&own, |case| expected(case, case.said.measured)),
            ordinary: mean(&own, |case| expected(case, case.said.ordinary)),
        },
    }
}

fn game_set(cases: &[Case]) -> GameSet {
    GameSet {
        games: cases.len(),
        log_loss: ByModel {
            measured: mean(cases, |case| -libm::log(case.said.measured.chance(case.outcome))),
            ordinary: mean(cases, |case| -libm::log(case.said.ordinary.chance(case.outcome))),
        },
        bands: (0..BANDS as u32).map(|number| band(cases, 100 * number)).collect(),
    }
}

pub fn measure(sections: &[Section]) -> Games {
    let (mut in_their_events, mut first_rounds, mut by_ratings_alone) =
        (Vec::new(), Vec::new(), Vec::new());
    for section in sections.iter().filter(|section| !section.rules.is_match) {
        let at_the_start = FITTED.prospects(&section.priors(&FITTED), section.rules.kind);
        let mut so_far = at_the_start.clone();
        for game in section.games() {
            let Ok([own, other]) = so_far.get_disjoint_mut([game.player, game.opponent]) else {
                continue;
            };
            let after_the_rounds_before = own.chances(other, game.color);
            own.learn(other, game.color, game.outcome);

            let rating = |row: usize| Some(section.rows[row].rating.before?.rating.get());
            let Some((rating, opponent)) = rating(game.player).zip(rating(game.opponent)) else {
                continue;
            };
            let ordinary = Model::default().chances(rating, opponent, section.rules.kind);
            let case = |measured: Chances| Case {
                lead: rating - opponent,
                outcome: game.outcome,
                said: ByModel { measured, ordinary },
            };
            in_their_events.push(case(after_the_rounds_before));
            by_ratings_alone.push(case(
                at_the_start[game.player].chances(&at_the_start[game.opponent], game.color),
            ));
            if game.round == 0 {
                first_rounds.push(case(after_the_rounds_before));
            }
        }
    }
    Games {
        in_their_events: game_set(&in_their_events),
        first_rounds: game_set(&first_rounds),
        by_ratings_alone: game_set(&by_ratings_alone),
    }
}

#[derive(Deserialize)]
struct NewerGame {
    rating: f64,
    opponent: f64,
    score: f64,
}

/// Both players are taken as established, and the game as Regular.
///
/// # Errors
/// When `games-2021-25.csv` is not in `folder`, or cannot be read.
pub fn measure_newer(folder: &Path) -> Result<GameSet> {
    let path = folder.join("games-2021-25.csv");
    let mut cases = Vec::new();
    for game in
        csv::Reader::from_path(&path).with_context(|| path.display().to_string())?.deserialize()
    {
        let NewerGame { rating, opponent, score } = game?;
        let outcome = Outcome::ALL.into_iter().find(|outcome| outcome.score().points() == score);
        let priors = [rating, opponent].map(|rating| Prior::established(Rating::clamped(rating)));
        let both = FITTED.prospects(&priors, EventKind::Regular);
        let said = ByModel {
            measured: both[0].chances(&both[1], None),
            ordinary: Model::default().chances(rating, opponent, EventKind::Regular),
        };
        cases.push(Case {
            lead: rating - opponent,
            outcome: outcome.context("a score is not 0, ½ or 1")?,
            said,
        });
    }
    Ok(game_set(&cases))
}
