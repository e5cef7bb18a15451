//! "What do I need?": the outcome of every possible score.

use super::formula::rate;
use super::norm::{Eligibility, Norm, Norms};
use super::results::{Results, most_meetings};
use super::{Event, Player};
use crate::{Outcome, Rating, Reach, Score, Tally};

/// One possible final score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub score: Score,
    pub reach: Reach,
    pub rating: f64,
    pub change: f64,
    pub bonus: f64,
    pub norm: Option<Norm>,
    /// This is the lowest score whose rating rounds to the target or more.
    pub first_at_target: bool,
}

/// Every score against all the event's opponents, played or not, best first. Opponents keep the
/// strength that the results so far give them.
pub fn needs(player: &Player, event: &Event, target: Option<Rating>) -> Vec<Need> {
    let opponents = event.strengths(player.prior);
    let games = opponents.len();
    if games == 0 {
        return Vec::new();
    }
    let most_meetings = most_meetings((0..games).map(|index| event.person(index)));
    let eligibility = Eligibility::of(event.rules, games, most_meetings, event.free_point);
    let outcomes = event.games.iter().filter_map(|game| game.outcome);
    let so_far: Score = outcomes.clone().map(Outcome::score).sum();
    let left = games - outcomes.count();

    let row = |score: Score| {
        let step = rate(
            player.prior,
            Results { opponents: &opponents, score, most_meetings },
            event.rules,
        );
        // Two draws raise the personal floor as much as one win, so any split of the score will do.
        let (wins, draws) = (score.halves() / 2, score.halves() % 2);
        let tally = Tally { wins, draws, losses: games as u32 - wins - draws };
        let (rating, _) = player.settle(step, tally, event.rules);
        Need {
            score,
            reach: Reach::of(score, so_far, left),
            rating,
            change: rating - player.prior.rating.get(),
            bonus: step.bonus(),
            norm: Norms::test(&opponents, score, eligibility).best(),
            first_at_target: false,
        }
    };
    let mut rows: Vec<Need> = Score::possible(games).map(row).collect();
    let reaches = |row: &&mut Need| target.is_some_and(|target| row.rating.round() >= target.get());
    if let Some(lowest) = rows.iter_mut().rfind(reaches) {
        lowest.first_at_target = true;
    }
    rows
}
