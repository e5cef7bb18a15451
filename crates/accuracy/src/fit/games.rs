//! Fits the game model.
//!
//! Each game is scored by the chance that it had after the rounds before it. A Swiss pairs by
//! results, so that is the section's true likelihood, and it is what tells form from luck.

use anyhow::Result;
use tournament::measured::{ByLevel, BySpeed, Constants, Provisional, Unrated};

use super::likelihood::maximize;
use crate::corpus::Section;

const AS_REGULAR: BySpeed = BySpeed { dual: 1.0, quick: 1.0, blitz: 1.0 };

/// Round figures from an earlier fit to the same half, which save most of the steps.
const START: Constants = Constants {
    steepness: ByLevel([5.5, 2.2, 2.1, 2.2, 3.5, 3.3]),
    steepness_by_speed: AS_REGULAR,
    form: ByLevel([1.2, 0.85, 0.75, 0.75, 0.65, 0.5]),
    draws: ByLevel([0.8, 0.17, 0.3, 0.5, 0.8, 1.0]),
    draws_by_speed: BySpeed { dual: 0.8, quick: 0.5, blitz: 0.5 },
    white_at_500: 0.1,
    white_at_2000: 0.2,
    flukes: 0.05,
    provisional: Provisional { half_gone_at: 1.3, pull: 1.0, rise: -2.2, form: 2.8 },
    unrated: Unrated {
        under_average: ByLevel([0.0, 0.3, 0.55, 0.6, 0.6, 0.6]),
        form_at_500: 2.2,
        form_at_1500: 3.6,
    },
};

fn log_likelihood(constants: &Constants, section: &Section) -> f64 {
    let mut prospects = constants.prospects(&section.priors(constants), section.rules.kind);
    let mut sum = 0.0;
    for game in section.games() {
        if let Ok([own, other]) = prospects.get_disjoint_mut([game.player, game.opponent]) {
            sum += libm::log(own.learn(other, game.color, game.outcome));
        }
    }
    sum
}

/// # Errors
/// When the search meets a value that is no number.
pub fn fit(sections: &[Section]) -> Result<Constants> {
    let events: Vec<&Section> = sections.iter().filter(|section| !section.rules.is_match).collect();
    maximize(&START, &events, |constants, section| log_likelihood(constants, section))
}
