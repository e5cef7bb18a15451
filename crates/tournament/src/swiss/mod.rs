//! Swiss pairing by US Chess rules 27 to 29 (7th edition). More than one pairing is usually legal.
//!
//! A round is paired group by group from the top. A rematch that is left at the bottom is mended
//! across groups, or by general matching where no exchange will do. Last, colors are improved.
//!
//! Not implemented: house players, re-entries, merged schedules, class pairings, and the
//! acceleration methods other than added score.

mod card;
mod due;
mod exchange;
mod groups;
mod matching;
mod repair;
mod seats;
mod switches;

use std::cmp::Reverse;

use ratings::Color;

pub use card::Card;
use groups::Groups;
use matching::part_by_matching;
use repair::{Reach, repair};
use seats::{Pair, Rank, Ranking, Seats};
use switches::Switches;

/// One game of a round. Players are indexes into the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub white: usize,
    pub black: usize,
    /// They have met, and no pairing of this round avoids that.
    pub rematch: bool,
}

/// How one round is paired.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Counted from 0.
    pub round: usize,
    /// The coin toss: the top seed's color when nobody is due one.
    pub top_color: Color,
    /// Off in a double Swiss, where everyone gets both.
    pub switch_for_color: bool,
}

/// Pairs rounds. It keeps its buffers, so reusing one seldom allocates.
#[derive(Debug, Default)]
pub struct Pairer {
    pub boards: Vec<Board>,
    pub bye: Option<usize>,
    ranking: Ranking,
    groups: Groups,
    switches: Switches,
    pairs: Vec<Pair>,
}

impl Pairer {
    /// Pairs the present players of `cards`, which come in seed order.
    pub fn pair(&mut self, cards: &[Card], options: Options) {
        self.pair_seeded(cards, &Vec::from_iter(0..cards.len() as u16), options);
    }

    /// `seeds` are indexes into `cards`, top seed first.
    pub(crate) fn pair_seeded(&mut self, cards: &[Card], seeds: &[u16], options: Options) {
        self.ranking.rank(cards, seeds);
        let seats = Seats {
            cards,
            seats: &self.ranking.seats,
            round: options.round,
            minds_colors: options.switch_for_color,
        };
        let bye = seat_everyone(&seats, &mut self.groups, &mut self.pairs);
        if options.switch_for_color {
            self.switches.improve_colors(&seats, &mut self.pairs);
        }
        self.bye = bye.map(|rank| seats[rank].card.into());
        self.boards.clear();
        let mut first_color = options.top_color;
        for pair in &self.pairs {
            self.boards.push(board(&seats, *pair, first_color));
            first_color = first_color.other();
        }
    }
}

/// A player's claim to the full-point bye (28L). The fields are compared in this order, and the
/// least gets it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ByeOrder {
    /// 28L3.
    has_had_a_free_point: bool,
    halves: u16,
    /// 28L4.
    has_a_half_point_bye: bool,
    /// 28L2.
    is_unrated: bool,
    rank: Reverse<Rank>,
}

impl ByeOrder {
    fn of(seats: &Seats<'_>, rank: Rank) -> Self {
        let card = seats.card(rank);
        Self {
            has_had_a_free_point: card.free_point,
            halves: seats[rank].halves,
            has_a_half_point_bye: card.half_bye,
            is_unrated: card.rating.is_none(),
            rank: Reverse(rank),
        }
    }
}

/// Fills `pairs`, and gives who has the bye. A rematch is made only when no bye avoids one.
fn seat_everyone(seats: &Seats<'_>, groups: &mut Groups, pairs: &mut Vec<Pair>) -> Option<Rank> {
    let candidates = || seats.ranks().filter(|_| seats.seats.len() % 2 == 1);
    let mut pair_without = |bye: Option<Rank>| {
        groups.pair(seats, bye, pairs);
        repair(seats, pairs, Reach::AnyGroup) || part_by_matching(seats, pairs, 1)
    };
    let first = candidates().min_by_key(|rank| ByeOrder::of(seats, *rank));
    if pair_without(first) {
        return first;
    }
    let mut others: Vec<Rank> = candidates().filter(|rank| Some(*rank) != first).collect();
    others.sort_by_key(|rank| ByeOrder::of(seats, *rank));
    if let Some(bye) = others.into_iter().find(|rank| pair_without(Some(*rank))) {
        return Some(bye);
    }
    // Second meetings go before any third.
    pair_without(first);
    part_by_matching(seats, pairs, 2);
    first
}

/// Gives out the colors (29E4). With no games behind either, the higher seed gets `first_color`,
/// which alternates down the boards (29E2).
fn board(seats: &Seats<'_>, pair: Pair, first_color: Color) -> Board {
    let (higher, lower) = (&seats[pair.higher], &seats[pair.lower]);
    let color_of_higher = higher.due.color_against(&lower.due).unwrap_or(first_color);
    let (white, black) = match color_of_higher {
        Color::White => (higher, lower),
        Color::Black => (lower, higher),
    };
    let rematch = seats.have_met(pair.higher, pair.lower);
    Board { white: white.card.into(), black: black.card.into(), rematch }
}
