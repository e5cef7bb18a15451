//! Fits the chance of leaving a Swiss.

use anyhow::Result;
use ratings::Outcome;
use tournament::Turn;
use tournament::measured::{ByLevel, BySpeed, Constants, Standing, Withdrawals};

use super::likelihood::maximize;
use crate::corpus::{Row, Section};
use crate::replay::Swiss;

const START: Withdrawals = Withdrawals {
    by_level: ByLevel([0.5; 6]),
    by_speed: BySpeed { dual: 1.0, quick: 1.0, blitz: 1.0 },
    behind: [1.0, 1.5, 2.0, 3.0],
    after_a_loss: 1.5,
    before_the_last_round: 2.0,
};

/// One player, between two rounds.
struct Choice {
    rating: f64,
    standing: Standing,
    has_left: bool,
}

fn choices(section: &Section, constants: &Constants) -> Vec<Choice> {
    let (mut choices, priors) = (Vec::new(), section.priors(constants));
    for round in 1..section.rounds() {
        let halves = |row: &Row| tournament::score(&row.turns[..round]).halves();
        let lead = section.rows.iter().map(halves).max().unwrap_or(0);
        for (row, prior) in section.rows.iter().zip(&priors) {
            let (has_come, rounds_stayed) =
                (row.turns[..round].iter().any(|turn| *turn != Turn::Out), row.rounds_stayed());
            if !has_come || rounds_stayed < round || row.turns[round..].contains(&Turn::HalfBye) {
                continue;
            }
            let standing = Standing {
                halves_behind: lead - halves(row),
                has_just_lost: matches!(row.turns[round - 1].game(), Some((_, Outcome::Loss))),
                is_before_the_last_round: round + 1 == section.rounds(),
            };
            choices.push(Choice {
                rating: prior.rating.get(),
                standing,
                has_left: rounds_stayed == round,
            });
        }
    }
    choices
}

/// `constants` give the unrated a level.
///
/// # Errors
/// When the search meets a value that is no number.
pub fn fit(sections: &[Section], constants: &Constants) -> Result<Withdrawals> {
    let of_swiss =
        |swiss: &Swiss| (swiss.section().rules.kind, choices(swiss.section(), constants));
    let cases = Vec::from_iter(Swiss::among(sections).iter().map(of_swiss));
    maximize(&START, &cases, |withdrawals, (kind, choices)| {
        let log_chance = |choice: &Choice| {
            let chance =
                withdrawals.chance(withdrawals.own_odds(choice.rating, *kind), choice.standing);
            libm::log(if choice.has_left { chance } else { 1.0 - chance })
        };
        choices.iter().map(log_chance).sum()
    })
}
