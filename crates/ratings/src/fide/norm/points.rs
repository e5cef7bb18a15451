//! The conditions on ratings, points and the number of games.

use super::checklist::{Check, Condition, Status};
use super::totals::{FEWEST_GAMES, Totals};
use crate::Score;
use crate::fide::rounding::rounded;
use crate::fide::tables;

/// An opponent who is not known yet is rated at most this.
const STRONGEST_OPPONENT: i64 = 2900;
const LEAST_PERCENT: usize = 35;

/// The rating that the lowest opponent is raised to, if they are below it.
pub fn raised_to(totals: &Totals<'_>) -> Option<i32> {
    let floor = totals.target.rating_floor();
    (totals.lowest_rating()? < floor).then_some(floor)
}

fn raised_sum(totals: &Totals<'_>) -> i64 {
    match totals.lowest_rating().zip(raised_to(totals)) {
        Some((lowest, raised)) => totals.rating_sum - i64::from(lowest) + i64::from(raised),
        None => totals.rating_sum,
    }
}

fn average(totals: &Totals<'_>) -> i32 {
    rounded(raised_sum(totals), totals.games() as i64)
}

/// The average if every unknown opponent is as strong as can be.
fn best_average(totals: &Totals<'_>) -> i32 {
    let sum = raised_sum(totals) + STRONGEST_OPPONENT * totals.unpaired as i64;
    rounded(sum, (totals.games() + totals.unpaired) as i64)
}

fn best_score(totals: &Totals<'_>) -> Score {
    totals.score + Score::perfect(totals.to_play + totals.unpaired)
}

fn least_score(games: usize) -> Score {
    Score::from_halves((2 * games * LEAST_PERCENT).div_ceil(100) as u32)
}

fn performance_for(totals: &Totals<'_>, score: Score) -> i32 {
    average(totals) + tables::difference_for(score, totals.games())
}

fn status(is_secured: bool, is_in_reach: bool) -> Status {
    if is_secured {
        Status::Met
    } else if is_in_reach {
        Status::Open
    } else {
        Status::Missed
    }
}

/// The figure counts entered games to come as losses. An unknown opponent could still lower it.
pub fn performance_check(totals: &Totals<'_>) -> Check {
    let have = performance_for(totals, totals.score);
    let need = totals.target.performance;
    let all_games = totals.games() + totals.unpaired;
    let at_best = best_average(totals) + tables::difference_for(best_score(totals), all_games);
    let status = status(have >= need && totals.unpaired == 0, at_best >= need);
    Check { condition: Condition::Performance, have, need, status }
}

pub fn average_check(totals: &Totals<'_>) -> Check {
    let have = average(totals);
    let need = totals.target.least_average();
    let status = status(have >= need && totals.unpaired == 0, best_average(totals) >= need);
    Check { condition: Condition::Average, have, need, status }
}

pub fn score_check(totals: &Totals<'_>) -> Check {
    let least = least_score(totals.games() + totals.unpaired);
    Check {
        condition: Condition::Score,
        have: totals.score.halves() as i32,
        need: least.halves() as i32,
        status: status(totals.score >= least, best_score(totals) >= least),
    }
}

/// Counts played games. While the norm rests on games to come, all of those are needed.
pub fn games_check(totals: &Totals<'_>) -> Check {
    let played = totals.games() - totals.to_play;
    let to_come = totals.to_play + totals.to_win + totals.unpaired;
    let need = if to_come > 0 { FEWEST_GAMES.max(played + to_come) } else { FEWEST_GAMES };
    let status = if to_come > 0 {
        Status::Open
    } else if played < FEWEST_GAMES {
        Status::ArbiterDecides
    } else {
        Status::Met
    };
    Check { condition: Condition::Games, have: played as i32, need: need as i32, status }
}

/// The lowest score that is enough against the opponents entered.
pub fn score_needed(totals: &Totals<'_>) -> Option<Score> {
    if average(totals) < totals.target.least_average() {
        return None;
    }
    let is_enough = |score: &Score| {
        *score >= least_score(totals.games())
            && performance_for(totals, *score) >= totals.target.performance
    };
    Score::possible(totals.games()).filter(is_enough).min()
}
