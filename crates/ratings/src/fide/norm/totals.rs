//! The games that count toward a norm, summed so that one can be left out without a recount.

use std::collections::BTreeMap;

use super::title::{Target, Title};
use crate::fide::{Game, MINIMUM};
use crate::{Outcome, Score};

pub(super) const FEWEST_GAMES: usize = 9;
/// FIDE's own flag, which is not a federation for norms.
const FIDE_FLAG: &str = "FID";

/// One game with what is known of the opponent. With a title or a federation given, a missing title
/// means untitled; with neither, it is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NormGame {
    pub game: Game,
    pub title: Option<Title>,
    /// Three capital letters.
    pub federation: Option<String>,
}

impl NormGame {
    pub(super) fn opponent_rating(&self) -> i32 {
        self.game.opponent.unwrap_or(MINIMUM)
    }

    fn holds(&self, least: Title) -> bool {
        self.title.is_some_and(|held| held <= least)
    }

    fn title_is_unknown(&self) -> bool {
        self.title.is_none() && self.federation.is_none()
    }
}

/// What a choice of games adds up to, for one title.
#[derive(Clone, Debug)]
pub(super) struct Totals<'a> {
    pub target: Target,
    /// The opponents' ratings, highest first.
    ratings: Vec<i32>,
    pub rating_sum: i64,
    pub score: Score,
    /// Games that count and have no result yet.
    pub to_play: usize,
    /// Games short of nine, whose opponents are not known.
    pub unpaired: usize,
    pub wins_left_out: usize,
    /// Those of the wins left out that have not been played yet.
    pub to_win: usize,
    pub titled: i32,
    /// Opponents with the title sought or a stronger one.
    pub title_holders: i32,
    pub unknown_titles: i32,
    /// The number of opponents from each federation that has any.
    pub federations: BTreeMap<&'a str, i32>,
    pub unknown_federations: i32,
}

impl<'a> Totals<'a> {
    pub fn of(target: Target, games: &'a [NormGame]) -> Self {
        let mut totals = Self {
            target,
            ratings: Vec::new(),
            rating_sum: 0,
            score: Score::ZERO,
            to_play: 0,
            unpaired: FEWEST_GAMES.saturating_sub(games.len()),
            wins_left_out: 0,
            to_win: 0,
            titled: 0,
            title_holders: 0,
            unknown_titles: 0,
            federations: BTreeMap::new(),
            unknown_federations: 0,
        };
        for game in games {
            totals.add(game);
        }
        totals
    }

    /// The entered games that count, played or not.
    pub fn games(&self) -> usize {
        self.ratings.len()
    }

    pub fn lowest_rating(&self) -> Option<i32> {
        self.ratings.last().copied()
    }

    /// Leaves out a game that was won, or one to come that then has to be.
    pub fn leave_out_win(&mut self, game: &'a NormGame) {
        self.remove(game);
        self.wins_left_out += 1;
        self.to_win += usize::from(game.game.outcome.is_none());
    }

    /// `game` must be one of those counted.
    pub fn remove(&mut self, game: &'a NormGame) {
        let rating = game.opponent_rating();
        if let Some(place) = self.ratings.iter().rposition(|other| *other == rating) {
            self.ratings.remove(place);
        }
        match game.game.outcome.map(Outcome::score) {
            Some(score) => self.score = Score::from_halves(self.score.halves() - score.halves()),
            None => self.to_play -= 1,
        }
        self.count_opponent(game, -1);
    }

    fn add(&mut self, game: &'a NormGame) {
        let rating = game.opponent_rating();
        let place = self.ratings.partition_point(|other| *other > rating);
        self.ratings.insert(place, rating);
        match game.game.outcome {
            Some(outcome) => self.score = self.score + outcome.score(),
            None => self.to_play += 1,
        }
        self.count_opponent(game, 1);
    }

    /// `change` is 1 to count the opponent in, and -1 to count them out.
    fn count_opponent(&mut self, game: &'a NormGame, change: i32) {
        self.rating_sum += i64::from(change) * i64::from(game.opponent_rating());
        if game.holds(Title::Wfm) {
            self.titled += change;
        }
        if game.holds(self.target.title) {
            self.title_holders += change;
        }
        if game.title_is_unknown() {
            self.unknown_titles += change;
        }
        match game.federation.as_deref() {
            None => self.unknown_federations += change,
            Some(FIDE_FLAG) => {}
            Some(federation) => {
                let count = self.federations.entry(federation).or_default();
                *count += change;
                if *count == 0 {
                    self.federations.remove(federation);
                }
            }
        }
    }
}
