//! The chances of each player's next opponent in a real section, beside who it was.

use anyhow::Result;
use tournament::forecast::Assumptions;
use tournament::internal::Simulator;
use tournament::measured::Constants;
use tournament::{Event, Turn};

use crate::replay::Swiss;

/// Larger sections are few and slow, and each would count for too much.
const MOST_PLAYERS: usize = 100;
/// Nine sections in ten have no colors. Of those, one in so many is taken.
const ONE_IN: usize = 6;

/// What is known of the seeds before a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeds {
    Untried,
    Wrong,
    Right,
}

/// A round that is about to be paired.
pub struct NextRound<'a> {
    swiss: &'a Swiss,
    round: usize,
    event: Event,
    pub seeds: Seeds,
}

/// One player who had a game.
pub struct Prediction {
    /// By opponent.
    pub chances: Vec<f64>,
    pub opponent: usize,
}

/// Whether each game of `round` is on a board of `paired`.
pub fn boards_right(swiss: &Swiss, round: usize, paired: &[Vec<Turn>]) -> Vec<bool> {
    let board = |(player, turns): (usize, &Vec<Turn>)| {
        let opponent = swiss.opponent(player, round).filter(|opponent| player < *opponent)?;
        Some(turns[round].game().is_some_and(|(ours, _)| ours == opponent))
    };
    paired.iter().enumerate().filter_map(board).collect()
}

/// Whether the listed ratings give every board of round 1.
pub fn has_right_seeds(swiss: &Swiss) -> Result<bool> {
    let paired = tournament::if_ratings_hold(&swiss.with_those_present(0))?.turns;
    Ok(boards_right(swiss, 0, &paired).into_iter().all(|is_right| is_right))
}

impl<'a> NextRound<'a> {
    pub fn all_of(swisses: &'a [Swiss], constants: &Constants) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for (number, swiss) in swisses.iter().enumerate() {
            let section = swiss.section();
            if section.rows.len() > MOST_PLAYERS || !section.has_colors && number % ONE_IN != 0 {
                continue;
            }
            let later = if has_right_seeds(swiss)? { Seeds::Right } else { Seeds::Wrong };
            for round in 0..section.rounds() {
                let seeds = if round == 0 { Seeds::Untried } else { later };
                all.push(Self { swiss, round, event: swiss.after(round, constants), seeds });
            }
        }
        Ok(all)
    }

    pub fn predict(&self, assumptions: &Assumptions, runs: u32) -> Result<Vec<Prediction>> {
        let mut simulator = Simulator::new(self.event.clone(), assumptions)?;
        let players = self.event.players.len();
        let mut meetings = vec![vec![0; players]; players];
        let mut stayed = vec![0; players];
        for run in 1..=runs {
            for (player, turns) in simulator.run(self.swiss.section().event, run).iter().enumerate()
            {
                stayed[player] += u32::from(turns[self.round] != Turn::Out);
                if let Some((opponent, _)) = turns[self.round].game() {
                    meetings[player][opponent] += 1;
                }
            }
        }
        let prediction = |(player, meetings): (usize, Vec<u32>)| {
            let chances = meetings
                .into_iter()
                .map(|count| f64::from(count) / f64::from(stayed[player].max(1)));
            Some(Prediction {
                opponent: self.swiss.opponent(player, self.round)?,
                chances: chances.collect(),
            })
        };
        Ok(meetings.into_iter().enumerate().filter_map(prediction).collect())
    }
}
