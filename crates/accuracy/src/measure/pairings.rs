//! Pairings: the boards that the rules give, and the chances of the next opponent.

use anyhow::Result;
use evidence::{Count, Pairings};
use rayon::prelude::*;
use tournament::forecast::Assumptions;
use tournament::if_ratings_hold;
use tournament::measured::FITTED;

use super::tenths::Tenths;
use crate::corpus::Section;
use crate::next_round::{NextRound, Prediction, Seeds, boards_right, has_right_seeds};
use crate::replay::Swiss;

const RUNS: u32 = 300;

#[derive(Debug, Default)]
pub struct Boards {
    pub first_round: Count,
    pub later_rounds: Count,
    pub with_right_seeds: Count,
}

/// Boards are counted where all is known that a director had, apart from the seeds.
fn is_fully_known(section: &Section) -> bool {
    section.has_colors
        && !section.has_unrated()
        && (10..=60).contains(&section.rows.len())
        && (4..=7).contains(&section.rounds())
}

/// # Errors
/// When a section cannot be played.
pub fn boards(sections: &[Section]) -> Result<Boards> {
    let mut boards = Boards::default();
    for swiss in Swiss::among(sections).iter().filter(|swiss| is_fully_known(swiss.section())) {
        let has_right_seeds = has_right_seeds(swiss)?;
        for round in 0..swiss.section().rounds() {
            let paired = if_ratings_hold(&swiss.with_those_present(round))?.turns;
            for is_right in boards_right(swiss, round, &paired) {
                match round {
                    0 => boards.first_round.add(is_right),
                    _ => boards.later_rounds.add(is_right),
                }
                if round > 0 && has_right_seeds {
                    boards.with_right_seeds.add(is_right);
                }
            }
        }
    }
    Ok(boards)
}

/// # Errors
/// When a section cannot be played.
pub fn measure(sections: &[Section]) -> Result<Pairings> {
    let swisses = Swiss::among(sections);
    let rounds = NextRound::all_of(&swisses, &FITTED)?;
    let predictions: Vec<Vec<Prediction>> = rounds
        .par_iter()
        .map(|round| round.predict(&Assumptions::MEASURED, RUNS))
        .collect::<Result<_>>()?;
    let (mut all, mut with_right_seeds) = (Tenths::default(), Tenths::default());
    for (round, predictions) in rounds.iter().zip(&predictions) {
        for Prediction { chances, opponent } in predictions {
            for (other, chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                all.add(*chance, other == *opponent);
                if round.seeds == Seeds::Right {
                    with_right_seeds.add(*chance, other == *opponent);
                }
            }
        }
    }
    let Boards { first_round, later_rounds, with_right_seeds: right } = boards(sections)?;
    Ok(Pairings {
        first_round,
        later_rounds,
        with_right_seeds: right,
        opponents: all.calibration(),
        opponents_with_right_seeds: with_right_seeds.calibration(),
    })
}
