//! What a player plays with one color: at what cost, how often, and since when.

use std::cmp::Reverse;

use games::internal::{Counted, Sought};
use ratings::Color;
use serde::{Deserialize, Serialize};

use super::leads::{Lead, leads};
use super::lines::{Judge, Line, Survey, Visit, apart, depth, of_color};
use super::walk::Walk;

/// The most played lines are compared after three moves each.
const USUAL_PLIES: usize = 6;
/// "Lately" is this many days up to the newest game, and at most the newest third of the games.
const LATELY_DAYS: i64 = 60;
/// A move is new after this many games with it, and as many before with others in its place.
const FEWEST_FOR_A_CHANGE: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repertoire {
    pub color: Color,
    pub costliest: Vec<Line>,
    pub most_played: Vec<Line>,
    /// Each ends with a move of the player's own, which they have played only since `lately_from`.
    pub new_lately: Vec<Line>,
    /// A day, counted from 1970.
    pub lately_from: Option<i64>,
    pub leads: Vec<Lead>,
}

impl Repertoire {
    pub(crate) fn of(games: &[Counted<'_>], color: Color, judge: Judge) -> Self {
        let games = of_color(games, color);
        let survey = Survey::of(&games, color);
        let earlier = count_before_lately(&games);
        let usual = survey.positions().filter(|visits| depth(visits) == USUAL_PLIES);
        let new = survey.positions().filter(|visits| is_a_change(&survey, visits, earlier));
        Self {
            color,
            costliest: survey.costliest(judge, |_| true),
            most_played: most_played(&survey, usual.collect()),
            new_lately: most_played(&survey, new.collect()),
            lately_from: games.get(earlier).and_then(|game| game.seen.day),
            leads: leads(&games),
        }
    }
}

fn most_played(survey: &Survey<'_>, mut positions: Vec<&[Visit]>) -> Vec<Line> {
    positions.sort_by_key(|visits| (Reverse(visits.len()), depth(visits)));
    apart(positions.into_iter()).into_iter().filter_map(|visits| survey.line(visits)).collect()
}

/// `games` come oldest first, and those with no date before all others.
fn count_before_lately(games: &[Counted<'_>]) -> usize {
    let Some(newest) = games.last().and_then(|game| game.seen.day) else { return games.len() };
    let is_recent = |game: &&Counted<'_>| game.seen.day > Some(newest - LATELY_DAYS);
    games.len() - games.iter().rev().take(games.len() / 3).take_while(is_recent).count()
}

/// Whether the player's own move into this position is new, where they used to play something else.
fn is_a_change(survey: &Survey<'_>, visits: &[Visit], earlier: usize) -> bool {
    let Some(first) = visits.first() else { return false };
    let mover = if first.plies % 2 == 1 { Color::White } else { Color::Black };
    if visits.len() < FEWEST_FOR_A_CHANGE
        || (first.game as usize) < earlier
        || mover != survey.color
    {
        return false;
    }
    let before = Walk::through(survey.game(first).moves().text(), usize::from(first.plies) - 1);
    let sought = Sought::new(&before.position);
    let has_moved_there = |game: &&Counted<'_>| {
        game.moves().plies_to(sought).is_some_and(|plies| plies < game.moves().plies())
    };
    survey.games[..earlier].iter().filter(has_moved_there).nth(FEWEST_FOR_A_CHANGE - 1).is_some()
}
