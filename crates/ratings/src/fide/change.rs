//! A rated player's change.

use super::game::Game;
use super::list::{List, MINIMUM};
use super::performance::performance;
use super::rounding::rounded;
use super::tables;
use crate::date::first_of;
use crate::{Date, Outcome, Performance, Reach, Score};

/// The player's other events in the same monthly rating period.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    pub games: u32,
    /// Their change, in hundredths of a rating point.
    pub hundredths: i32,
}

/// One rated player's event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub rating: i32,
    /// Before the 700 rule.
    pub k: u32,
    pub list: List,
    /// The first day, which picks the dated rules.
    pub date: Date,
    pub games: Vec<Game>,
    pub others: Period,
}

/// Why a game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotRated {
    UnratedOpponent,
    /// Rapid and blitz: 600 or more apart, with a player above 2600.
    Mismatch,
}

impl Event {
    /// The opponent's rating and the gap that the table is read at.
    fn gap_used(&self, game: Game) -> Result<(i32, i32), NotRated> {
        let opponent = game.opponent.ok_or(NotRated::UnratedOpponent)?;
        let gap = self.rating - opponent;
        let standard = self.list == List::Standard;
        if !standard
            && self.date >= first_of(2024, 12)
            && gap.abs() >= 600
            && self.rating.max(opponent) > 2600
        {
            return Err(NotRated::Mismatch);
        }
        let exempt = standard && self.rating >= 2650 && self.date >= first_of(2025, 10);
        Ok((opponent, if exempt { gap } else { gap.clamp(-400, 400) }))
    }

    /// The 700 rule: K times the period's games may not pass 700.
    fn k_used(&self, games: usize) -> u32 {
        self.k.min(700 / self.others.games.saturating_add(games as u32).max(1))
    }

    /// The period's change in hundredths, and the rating after rounding it once.
    fn settle(&self, games: usize, score: Score, expected: i32) -> (i32, i32) {
        let own = self.k_used(games) as i32 * (50 * score.halves() as i32 - expected);
        let total = own + self.others.hundredths;
        (total, self.rating + rounded(total.into(), 100))
    }
}

/// One game that counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameWorking {
    pub opponent: i32,
    pub outcome: Outcome,
    pub gap: i32,
    pub gap_used: i32,
    pub expected: f64,
    pub change: f64,
}

/// A new rating with its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// Each played game, with its index in the event.
    pub games: Vec<(usize, Result<GameWorking, NotRated>)>,
    pub counted: usize,
    /// After the 700 rule.
    pub k: u32,
    pub score: Score,
    pub expected: f64,
    /// This event's change, unrounded.
    pub event_change: f64,
    /// The whole period's, unrounded.
    pub change: f64,
    pub rating: i32,
    /// `None` when no game counts.
    pub performance: Option<Performance>,
    /// The period so far, for another event in it.
    pub period: Period,
}

impl Change {
    pub const fn becomes_unrated(&self) -> bool {
        self.rating < MINIMUM
    }
}

/// Rates the games that have a result. `None` when there are none.
pub fn change(event: &Event) -> Option<Change> {
    let played: Vec<_> = event
        .games
        .iter()
        .enumerate()
        .filter_map(|(i, g)| Some((i, g.outcome?, event.gap_used(*g))))
        .collect();
    let rated = || played.iter().filter_map(|(_, outcome, gap)| Some((*outcome, gap.ok()?)));
    let opponents: Vec<i32> = rated().map(|(_, (opponent, _))| opponent).collect();
    let score = rated().map(|(outcome, _)| outcome.score()).sum();
    let expected = rated().map(|(_, (_, gap))| tables::expected(gap)).sum();
    let k = event.k_used(opponents.len());
    let (hundredths, rating) = event.settle(opponents.len(), score, expected);

    let working = |outcome: Outcome, (opponent, gap_used)| {
        let expected = tables::expected(gap_used);
        let change =
            f64::from(k as i32 * (50 * outcome.score().halves() as i32 - expected)) / 100.0;
        let gap = event.rating - opponent;
        GameWorking {
            opponent,
            outcome,
            gap,
            gap_used,
            expected: f64::from(expected) / 100.0,
            change,
        }
    };
    (!played.is_empty()).then(|| Change {
        games: played
            .iter()
            .map(|(index, outcome, gap)| (*index, gap.map(|gap| working(*outcome, gap))))
            .collect(),
        counted: opponents.len(),
        k,
        score,
        expected: f64::from(expected) / 100.0,
        event_change: f64::from(hundredths - event.others.hundredths) / 100.0,
        change: f64::from(hundredths) / 100.0,
        rating,
        performance: performance(&opponents, score),
        period: Period {
            games: event.others.games.saturating_add(opponents.len() as u32),
            hundredths,
        },
    })
}

/// One possible final score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub score: Score,
    pub reach: Reach,
    /// `None` when it leaves the player unrated.
    pub rating: Option<i32>,
    /// `None` for a first rating.
    pub change: Option<i32>,
    pub performance: Option<Performance>,
}

/// Each score in `games`, best first, with `rate` giving its rating and change.
pub(super) fn table(
    games: &[(i32, Option<Outcome>)],
    rate: impl Fn(Score) -> (Option<i32>, Option<i32>),
) -> Vec<Need> {
    let opponents: Vec<i32> = games.iter().map(|(opponent, _)| *opponent).collect();
    let so_far = games.iter().filter_map(|(_, outcome)| outcome.map(Outcome::score)).sum();
    let left = games.iter().filter(|(_, outcome)| outcome.is_none()).count();
    let row = |score| {
        let (rating, change) = rate(score);
        Need {
            score,
            reach: Reach::of(score, so_far, left),
            rating,
            change,
            performance: performance(&opponents, score),
        }
    };
    Score::possible(games.len()).filter(|_| !games.is_empty()).map(row).collect()
}

/// Every score against the opponents who count, played or not.
pub fn needs(event: &Event) -> Vec<Need> {
    let counted =
        || event.games.iter().filter_map(|game| Some((event.gap_used(*game).ok()?, game.outcome)));
    let games: Vec<_> = counted().map(|((opponent, _), outcome)| (opponent, outcome)).collect();
    let expected = counted().map(|((_, gap), _)| tables::expected(gap)).sum();
    table(&games, |score| {
        let (_, rating) = event.settle(games.len(), score, expected);
        ((rating >= MINIMUM).then_some(rating), Some(rating - event.rating))
    })
}
