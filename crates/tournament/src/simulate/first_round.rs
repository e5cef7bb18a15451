//! What an entered round 1 tells of the director's seeds.
//!
//! It pairs the top half against the bottom, in order, with colors that alternate (28J, 29E2).
//! Players are counted here by their places in the group, which is in the order of the listed seeds.

use ratings::Color;

use crate::{Event, Slot};

#[derive(Clone, Copy)]
struct Board {
    top: usize,
    bottom: usize,
    color_of_top: Option<Color>,
}

/// A player, and the rating that the director seems to have for them.
#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub place: usize,
    pub rating: i32,
}

/// Its boards are in the order of their higher seeds.
pub(super) struct FirstRound(Vec<Board>);

impl FirstRound {
    /// `None` unless all of it is entered, and it was paired in the ordinary way.
    pub fn of(event: &Event, group: &[usize]) -> Option<Self> {
        if event.accelerated || group.iter().any(|player| event.is_open(*player, 0)) {
            return None;
        }
        let board = |(top, player): (usize, &usize)| {
            let Slot::Game { opponent, color, .. } = event.players[*player].slot(0) else {
                return None;
            };
            let bottom = group.iter().position(|it| *it == opponent)?;
            (top < bottom).then_some(Board { top, bottom, color_of_top: color })
        };
        Some(Self(group.iter().enumerate().filter_map(board).collect()))
    }

    pub fn follows_the_listed_seeds(&self) -> bool {
        seeds_of(&self.0).is_sorted()
    }

    /// The order nearest to `listed` that explains every board, with the ratings dealt out again
    /// down it. Those who had no game keep their seeds. `None` when the colors rule out any order.
    pub fn explained_by(&self, listed: &[Seed]) -> Option<Vec<Seed>> {
        let mut boards = self.0.clone();
        boards.sort_by_key(|board| -(listed[board.top].rating + listed[board.bottom].rating));
        let orders: Vec<Vec<Board>> = if boards.iter().all(|board| board.color_of_top.is_some()) {
            Color::ALL.into_iter().filter_map(|first| alternating(&boards, first)).collect()
        } else {
            vec![boards]
        };
        orders
            .iter()
            .map(|boards| dealt(boards, listed))
            .min_by_key(|seeds| largest_move(seeds, listed))
    }
}

/// The most that `seeds` change anyone's listed rating by.
pub(super) fn largest_move(seeds: &[Seed], listed: &[Seed]) -> i32 {
    seeds.iter().map(|seed| (seed.rating - listed[seed.place].rating).abs()).max().unwrap_or(0)
}

/// The order of seeds that gives these boards.
fn seeds_of(boards: &[Board]) -> impl Iterator<Item = usize> {
    boards.iter().map(|board| board.top).chain(boards.iter().map(|board| board.bottom))
}

/// The boards in the nearest order in which the top half's colors alternate, if there is one.
fn alternating(boards: &[Board], first: Color) -> Option<Vec<Board>> {
    let with =
        |color: Color| boards.iter().copied().filter(move |it| it.color_of_top == Some(color));
    let (mut odd, mut even) = (with(first), with(first.other()));
    (0..boards.len()).map(|board| if board % 2 == 0 { odd.next() } else { even.next() }).collect()
}

fn dealt(boards: &[Board], listed: &[Seed]) -> Vec<Seed> {
    let mut numbers: Vec<usize> = seeds_of(boards).collect();
    numbers.sort_unstable();
    let mut seeds = listed.to_vec();
    for (number, place) in numbers.into_iter().zip(seeds_of(boards)) {
        seeds[number].place = place;
    }
    seeds
}
