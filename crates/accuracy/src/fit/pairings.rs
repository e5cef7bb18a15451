//! Fits the doubt in pairings, by the Brier score of each player's next opponent.

use anyhow::Result;
use rayon::prelude::*;
use tournament::forecast::Assumptions;
use tournament::measured::{Constants, Doubt, PairingDoubt};

use crate::corpus::Section;
use crate::next_round::{NextRound, Prediction, Seeds};
use crate::replay::Swiss;

const RUNS: u32 = 40;
const START: Doubt = Doubt { ratings: 50.0, set_aside: 0.04, no_switches: 0.15 };
/// The search moves one number at a time by these steps, for as long as that helps.
const STEPS: [fn(&mut Doubt, f64); 3] = [
    |doubt, way| doubt.ratings = (doubt.ratings + 10.0 * way).max(0.0),
    |doubt, way| doubt.set_aside = in_hundredths(doubt.set_aside + 0.01 * way).max(0.01),
    |doubt, way| doubt.no_switches = in_hundredths(doubt.no_switches + 0.05 * way).max(0.0),
];

fn in_hundredths(share: f64) -> f64 {
    (share * 100.0).round() / 100.0
}

/// Less a constant, and less what having few runs adds to it.
fn brier_score(Prediction { chances, opponent }: &Prediction) -> f64 {
    let square = |chance: &f64| chance * chance - chance * (1.0 - chance) / f64::from(RUNS - 1);
    chances.iter().map(square).sum::<f64>() - 2.0 * chances[*opponent]
}

fn score(rounds: &[&NextRound<'_>], mut assumptions: Assumptions, doubt: Doubt) -> Result<f64> {
    assumptions.pairing_doubt = Some(PairingDoubt {
        at_the_start: doubt,
        with_wrong_seeds: doubt,
        with_known_seeds: doubt,
    });
    let of_round = |round: &&NextRound<'_>| {
        Ok(round.predict(&assumptions, RUNS)?.iter().map(brier_score).sum())
    };
    Ok(rounds.par_iter().map(of_round).collect::<Result<Vec<f64>>>()?.iter().sum())
}

fn search(all: &[NextRound<'_>], assumptions: Assumptions, seeds: Seeds) -> Result<Doubt> {
    let rounds: Vec<&NextRound<'_>> = all.iter().filter(|round| round.seeds == seeds).collect();
    let (mut best, mut best_score) = (START, score(&rounds, assumptions, START)?);
    let mut tried = vec![START];
    loop {
        let before = best;
        for step in STEPS {
            for way in [1.0, -1.0] {
                let mut next = best;
                step(&mut next, way);
                if tried.contains(&next) {
                    continue;
                }
                tried.push(next);
                let next_score = score(&rounds, assumptions, next)?;
                if next_score < best_score {
                    (best, best_score) = (next, next_score);
                }
            }
        }
        if best == before {
            return Ok(best);
        }
    }
}

/// `assumptions` are all the others.
///
/// # Errors
/// When a section cannot be played.
pub fn fit(
    sections: &[Section],
    constants: &Constants,
    assumptions: Assumptions,
) -> Result<PairingDoubt> {
    let swisses = Swiss::among(sections);
    let rounds = NextRound::all_of(&swisses, constants)?;
    let with_wrong_seeds = search(&rounds, assumptions, Seeds::Wrong)?;
    // Round 1 has no switches to tell by.
    let at_the_start = Doubt {
        no_switches: with_wrong_seeds.no_switches,
        ..search(&rounds, assumptions, Seeds::Untried)?
    };
    Ok(PairingDoubt {
        at_the_start,
        with_wrong_seeds,
        with_known_seeds: search(&rounds, assumptions, Seeds::Right)?,
    })
}
