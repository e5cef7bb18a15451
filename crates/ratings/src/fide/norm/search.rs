//! Finds the games that make the best case for each norm. A Swiss lets a player leave out wins, and
//! the games after the norm was reached, as long as nine remain.

use super::checklist::Norm;
use super::title::Target;
use super::totals::{FEWEST_GAMES, NormGame, Totals};
use super::verdict::{Outlook, Verdict, checklist};
use crate::Outcome;

/// Up to this many rounds, every set of wins is tried: 1,093 sets at most. Beyond it there are too
/// many, and wins are left out from the lowest opponent up.
const MOST_ROUNDS_TRIED_IN_FULL: usize = 13;

/// How the GM, IM, WGM and WIM norms stand. `games` come in round order, and `free_point` says that
/// another round gave a full-point bye or a forfeit win. Empty when there are no games.
pub fn outlooks(
    games: &[NormGame],
    own_federation: Option<&str>,
    free_point: bool,
) -> Vec<Outlook> {
    if games.is_empty() {
        return Vec::new();
    }
    Target::ALL.map(|target| outlook(target, games, own_federation, free_point)).to_vec()
}

/// The checklists of [`outlooks`].
pub fn norms(games: &[NormGame], own_federation: Option<&str>, free_point: bool) -> Vec<Norm> {
    outlooks(games, own_federation, free_point).into_iter().map(|outlook| outlook.norm).collect()
}

fn outlook(
    target: Target,
    games: &[NormGame],
    own_federation: Option<&str>,
    free_point: bool,
) -> Outlook {
    let mut totals = Totals::of(target, games);
    let mut best = Best::new(&totals, own_federation);
    if free_point && totals.unpaired == 1 {
        // The free point stands in for the ninth game.
        totals.unpaired = 0;
        best.consider(&totals, 0);
    }
    let mut rounds = games;
    while rounds.len() >= FEWEST_GAMES {
        let later_games = games.len() - rounds.len();
        if best.verdict == Verdict::Made && later_games > best.games_left_out() {
            break;
        }
        best.consider(&totals, later_games);
        best.consider_without_wins(&totals, rounds, later_games);
        let Some((last, earlier)) = rounds.split_last() else { break };
        totals.remove(last);
        rounds = earlier;
    }
    Outlook {
        norm: checklist(&best.totals, own_federation),
        verdict: best.verdict,
        later_games_left_out: best.later_games,
    }
}

/// The best choice of games found so far.
struct Best<'a> {
    own_federation: Option<&'a str>,
    totals: Totals<'a>,
    verdict: Verdict,
    later_games: usize,
}

impl<'a> Best<'a> {
    fn new(all_games: &Totals<'a>, own_federation: Option<&'a str>) -> Self {
        let verdict = Verdict::of(all_games, own_federation);
        Self { own_federation, totals: all_games.clone(), verdict, later_games: 0 }
    }

    fn games_left_out(&self) -> usize {
        self.later_games + self.totals.wins_left_out
    }

    /// Of two choices with one verdict, the one that leaves out fewer games is kept.
    fn consider(&mut self, totals: &Totals<'a>, later_games: usize) {
        let verdict = Verdict::of(totals, self.own_federation);
        let games_left_out = later_games + totals.wins_left_out;
        let is_simpler = verdict == self.verdict && games_left_out < self.games_left_out();
        if is_simpler || verdict.is_better_than(self.verdict) {
            self.totals = totals.clone();
            self.verdict = verdict;
            self.later_games = later_games;
        }
    }

    /// `totals` are those of `rounds`.
    fn consider_without_wins(
        &mut self,
        totals: &Totals<'a>,
        rounds: &'a [NormGame],
        later_games: usize,
    ) {
        let mut wins: Vec<&NormGame> = rounds.iter().collect();
        wins.sort_by_key(|game| game.opponent_rating());
        if rounds.len() <= MOST_ROUNDS_TRIED_IN_FULL {
            wins.retain(|game| matches!(game.game.outcome, Some(Outcome::Win) | None));
            self.consider_every_set(totals, &wins, later_games);
        } else {
            wins.retain(|game| game.game.outcome == Some(Outcome::Win));
            self.consider_lowest_first(totals, &wins, later_games);
        }
    }

    fn consider_every_set(
        &mut self,
        totals: &Totals<'a>,
        mut wins: &[&'a NormGame],
        later_games: usize,
    ) {
        if totals.games() == FEWEST_GAMES {
            return;
        }
        while let Some((win, higher)) = wins.split_first() {
            let mut fewer = totals.clone();
            fewer.leave_out_win(win);
            self.consider(&fewer, later_games);
            self.consider_every_set(&fewer, higher, later_games);
            wins = higher;
        }
    }

    fn consider_lowest_first(
        &mut self,
        totals: &Totals<'a>,
        wins: &[&'a NormGame],
        later_games: usize,
    ) {
        let mut fewer = totals.clone();
        for win in wins.iter().take(totals.games() - FEWEST_GAMES) {
            fewer.leave_out_win(win);
            self.consider(&fewer, later_games);
        }
    }
}
