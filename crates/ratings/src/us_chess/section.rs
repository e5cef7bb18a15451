//! A whole section, rated by all five steps.

use super::floor::Floor;
use super::formula::rate;
use super::results::{Results, most_meetings};
use super::{Prior, Rules, Step, special};
use crate::{Outcome, Rating, Score, Tally};

/// One player of a section.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// For an unrated player, the [starting point](super::start::starting_point) (step 1).
    pub prior: Prior,
    pub floor: Option<Rating>,
    /// Played games, each with the opponent's index in the section.
    pub games: Vec<(usize, Outcome)>,
}

impl Entrant {
    /// The most games against any one opponent.
    pub fn most_meetings(&self) -> usize {
        most_meetings(self.games.iter().map(|(opponent, _)| *opponent))
    }
}

/// One player's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    /// Step 4: the strength at which this player counts for others in step 5.
    pub first_pass: f64,
    /// Step 5.
    pub second_pass: Step,
    /// After floors.
    pub rating: f64,
}

/// A game names an opponent who is not in the section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Player {} has a game against someone who is not in the section.", .entrant + 1)]
pub struct UnknownOpponent {
    pub entrant: usize,
}

/// Rates everyone, in the order given. A player with no games keeps their rating.
///
/// # Errors
/// When a game's opponent is the player or lies outside `entrants`.
pub fn rate_section(entrants: &[Entrant], rules: Rules) -> Result<Vec<Rated>, UnknownOpponent> {
    for (entrant, player) in entrants.iter().enumerate() {
        if player.games.iter().any(|(other, _)| *other == entrant || *other >= entrants.len()) {
            return Err(UnknownOpponent { entrant });
        }
    }
    let before: Vec<f64> = entrants.iter().map(|entrant| entrant.prior.rating.get()).collect();
    let newcomer = |prior: Prior, results: Results<'_>| match prior.games {
        Some(0) => special::rate(prior, 1.0, results).max(Rating::MIN.get()),
        _ => prior.rating.get(),
    };
    let any_new = entrants.iter().any(|entrant| entrant.prior.games == Some(0));
    let provisional = if any_new { pass(entrants, &before, newcomer) } else { before };
    let first = pass(entrants, &provisional, |prior, results| rate(prior, results, rules).rating);
    let second = pass(entrants, &first, |prior, results| rate(prior, results, rules));

    let finish = |((entrant, first_pass), second_pass): ((&Entrant, f64), Step)| {
        let tally: Tally = entrant.games.iter().map(|(_, outcome)| *outcome).collect();
        let floor = Floor::highest(entrant.floor, None, (!rules.online).then_some(tally));
        let rating = match tally.games() {
            0 => entrant.prior.rating.get(),
            _ => rules.limit_change(entrant.prior, second_pass.rating).max(floor.rating),
        };
        Rated { first_pass, second_pass, rating }
    };
    Ok(entrants.iter().zip(first).zip(second).map(finish).collect())
}

/// Applies `step` to everyone, with opponents counted at `strengths`.
fn pass<T>(
    entrants: &[Entrant],
    strengths: &[f64],
    step: impl Fn(Prior, Results<'_>) -> T,
) -> Vec<T> {
    let mut opponents = Vec::new();
    let one = |entrant: &Entrant| {
        opponents.clear();
        opponents.extend(entrant.games.iter().map(|(opponent, _)| strengths[*opponent]));
        let score: Score = entrant.games.iter().map(|(_, outcome)| outcome.score()).sum();
        let most_meetings = entrant.most_meetings();
        step(entrant.prior, Results { opponents: &opponents, score, most_meetings })
    };
    entrants.iter().map(one).collect()
}
