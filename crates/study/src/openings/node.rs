//! One position of the move tree.

use std::cmp::Reverse;

use esca::{CLASSIC, Move};
use games::internal::{Counted, PositionKey, Sought, family_and_variation, record_of};
use ratings::{Color, Record};
use serde::{Deserialize, Serialize};

use super::lines::{Judge, Line, Survey, Visit, depth, of_color};
use super::walk::Walk;
use crate::{Diagram, Shift};

/// A move from the position, and the games in which it was played there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Branch {
    pub san: String,
    pub record: Record,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegalMove {
    pub san: String,
    pub shift: Shift,
}

/// A game that stood in the position twice counts once, with what it played the first time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The player's.
    pub color: Color,
    /// The moves that were asked for, up to any that is `refused`.
    pub moves: Vec<String>,
    pub refused: Option<String>,
    pub diagram: Diagram,
    pub opening: Option<String>,
    pub legal: Vec<LegalMove>,
    /// The games that reached the position, by any order of moves.
    pub record: Record,
    /// How many of them did not come by the line's last move.
    pub transposed: usize,
    /// Most played first.
    pub branches: Vec<Branch>,
    /// The games that ended here, or whose next move could not be read.
    pub rest: Record,
    /// Further on, by way of this position.
    pub costliest: Option<Line>,
}

/// A game that reached the position.
#[derive(Clone, Copy)]
struct Passing<'a> {
    game: Counted<'a>,
    plies: usize,
    next: Option<PositionKey>,
}

fn passing<'a>(games: &[Counted<'a>], sought: Sought) -> Vec<Passing<'a>> {
    let pass = |game: &Counted<'a>| {
        let plies = game.moves().plies_to(sought)?;
        Some(Passing { game: *game, plies, next: game.moves().next_after(plies) })
    };
    games.iter().filter_map(pass).collect()
}

impl Node {
    /// The first part of the opening's name.
    pub fn family(&self) -> Option<&str> {
        Some(family_and_variation(self.opening.as_deref()?).0)
    }

    pub(crate) fn of(games: &[Counted<'_>], color: Color, moves: &[String], judge: Judge) -> Self {
        let (games, walk) = (of_color(games, color), Walk::along(moves));
        let position = &walk.position;
        let here = passing(&games, Sought::new(position));
        let going_to = |next: Option<PositionKey>| {
            record_of(here.iter().filter(|one| one.next == next).map(|one| one.game.seen))
        };

        let legal = position.legal_moves(&CLASSIC);
        let san = |played: Move| position.san(&CLASSIC, played);
        let branch = |played: &Move| {
            let record = going_to(Some(PositionKey::of(&position.play(&CLASSIC, *played))));
            (record.all.games() > 0).then(|| Branch { san: san(*played), record })
        };
        let mut branches: Vec<Branch> = legal.as_slice().iter().filter_map(branch).collect();
        branches.sort_by_cached_key(|it| (Reverse(it.record.all.games()), it.san.clone()));
        let legal_move = |played: &Move| LegalMove { san: san(*played), shift: Shift::of(*played) };
        let mut legal: Vec<LegalMove> = legal.as_slice().iter().map(legal_move).collect();
        legal.sort_by(|a, b| a.san.cmp(&b.san));

        Self {
            color,
            diagram: Diagram::of(position, walk.last.as_ref().map(|(_, played)| *played)),
            opening: walk.opening.map(str::to_owned),
            legal,
            record: record_of(here.iter().map(|one| one.game.seen)),
            transposed: transposed(&walk, &here),
            branches,
            rest: going_to(None),
            costliest: costliest_after(&walk, &here, &games, color, judge),
            moves: walk.moves,
            refused: walk.refused,
        }
    }
}

fn transposed(walk: &Walk, here: &[Passing<'_>]) -> usize {
    let Some((before, _)) = &walk.last else { return 0 };
    let before = Sought::new(before);
    let came_by_it = |one: &&Passing<'_>| {
        one.game.moves().plies_to(before).is_some_and(|plies| plies + 1 == one.plies)
    };
    here.len() - here.iter().filter(came_by_it).count()
}

/// It is given as the walk's own moves and then the rest, so that it reads as a way on from here.
fn costliest_after(
    walk: &Walk,
    here: &[Passing<'_>],
    games: &[Counted<'_>],
    color: Color,
    judge: Judge,
) -> Option<Line> {
    let through: Vec<Counted<'_>> = here.iter().map(|one| one.game).collect();
    let is_further_on = |visits: &[Visit]| {
        depth(visits) > walk.moves.len()
            && visits.iter().all(|it| usize::from(it.plies) > here[it.game as usize].plies)
    };
    let found = Survey::of(&through, color).costliest(judge, is_further_on).into_iter().next()?;
    let their_start = Walk::through(&found.moves.join(" "), walk.moves.len());
    if PositionKey::of(&their_start.position) != PositionKey::of(&walk.position) {
        return None;
    }
    let onward = Walk::along(&[&walk.moves, found.moves.get(walk.moves.len()..)?].concat());
    let line = Line { is_beyond_luck: found.is_beyond_luck, ..Line::of(onward, color, games) };
    line.is_costly().then_some(line)
}
