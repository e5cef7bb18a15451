//! A first rating.

use super::change::{Need, table};
use super::game::Game;
use super::list::MINIMUM;
use super::performance::performance;
use super::rounding::rounded;
use super::tables;
use crate::{Outcome, Performance, Score};

const FEWEST_GAMES: usize = 5;
const HIGHEST: i32 = 2200;
/// Two draws against this rating are added to the real games.
const IMAGINARY_OPPONENT: i64 = 1800;

/// Whether a rating is published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstVerdict {
    Published,
    /// Published at the limit of 2200.
    Capped,
    GamesMissing(usize),
    BelowMinimum,
}

/// A first rating with its working. The average and percentage include the two imaginary draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct First {
    pub counted: usize,
    /// Games left out because the first event was scoreless.
    pub dropped: usize,
    pub unrated_opponents: usize,
    pub score: Score,
    pub average: f64,
    pub percent: i32,
    pub difference: i32,
    /// What the formula gives, whether or not it is published.
    pub rating: i32,
    /// The rating by interpolating between the table's rows, where that differs.
    pub interpolated: Option<i32>,
    pub verdict: FirstVerdict,
    pub performance: Option<Performance>,
}

impl First {
    pub fn published(self) -> Option<i32> {
        matches!(self.verdict, FirstVerdict::Published | FirstVerdict::Capped)
            .then_some(self.rating)
    }

    fn of(opponents: &[i32], score: Score) -> Self {
        let games = opponents.len() + 2;
        let total = opponents.iter().copied().map(i64::from).sum::<i64>() + 2 * IMAGINARY_OPPONENT;
        let padded = score + Score::from_halves(2);
        let difference = tables::difference_for(padded, games);
        let formula = rounded(total, games as i64) + difference;
        let (rating, average) = (formula.min(HIGHEST), total as f64 / games as f64);
        let smooth =
            (average + tables::interpolated(padded.points() / games as f64)).round() as i32;
        Self {
            counted: opponents.len(),
            dropped: 0,
            unrated_opponents: 0,
            score,
            average,
            percent: tables::percent(padded, games),
            difference,
            rating,
            interpolated: Some(smooth.min(HIGHEST)).filter(|smooth| *smooth != rating),
            verdict: match formula {
                _ if opponents.len() < FEWEST_GAMES => {
                    FirstVerdict::GamesMissing(FEWEST_GAMES - opponents.len())
                }
                ..MINIMUM => FirstVerdict::BelowMinimum,
                MINIMUM..=HIGHEST => FirstVerdict::Published,
                _ => FirstVerdict::Capped,
            },
            performance: performance(opponents, score),
        }
    }
}

/// The games against rated opponents that count, and how many were dropped.
fn counted(games: &[Game], first_event: Option<usize>) -> (Vec<(i32, Option<Outcome>)>, usize) {
    let rated = |games: &[Game]| -> Vec<_> {
        games.iter().filter_map(|g| Some((g.opponent?, g.outcome))).collect()
    };
    let (first, later) = games.split_at(first_event.unwrap_or(games.len()).min(games.len()));
    match rated(first) {
        first if first.iter().all(|(_, outcome)| *outcome == Some(Outcome::Loss)) => {
            (rated(later), first.len())
        }
        _ => (rated(games), 0),
    }
}

/// Pools the games that have a result. The first `first_event` of them were the player's first
/// event; `None` means that they all were.
pub fn first_rating(games: &[Game], first_event: Option<usize>) -> Option<First> {
    games.iter().find_map(|game| game.outcome)?;
    let (counted, dropped) = counted(games, first_event);
    let played = || counted.iter().filter_map(|(opponent, outcome)| Some((*opponent, (*outcome)?)));
    let opponents: Vec<i32> = played().map(|(opponent, _)| opponent).collect();
    let unrated_opponents =
        games.iter().filter(|game| game.opponent.is_none() && game.outcome.is_some()).count();
    let first = First::of(&opponents, played().map(|(_, outcome)| outcome.score()).sum());
    Some(First { dropped, unrated_opponents, ..first })
}

/// Every score against the opponents who count, played or not.
pub fn first_rating_needs(games: &[Game], first_event: Option<usize>) -> Vec<Need> {
    let (counted, dropped) = counted(games, first_event);
    let opponents: Vec<i32> = counted.iter().map(|(opponent, _)| *opponent).collect();
    let past_first = dropped > 0 || first_event == Some(0);
    table(&counted, |score| {
        (
            First::of(&opponents, score).published().filter(|_| past_first || score > Score::ZERO),
            None,
        )
    })
}
