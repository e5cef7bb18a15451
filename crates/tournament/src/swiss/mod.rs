//! Swiss pairing by US Chess rules 27 to 29 (7th edition). More than one pairing is usually legal.
//!
//! A round is paired naturally, group by group; rematches are then repaired by the smallest switch,
//! or by general matching where no switch will do; and last, colors are improved.
//!
//! Not implemented: house players, re-entries, merged schedules, class pairings, and the
//! acceleration methods other than added score.

mod colors;
mod matching;
mod repair;

use ratings::{Color, Outcome};

use crate::{MAX_ROUNDS, Turn};
use colors::Due;

/// What the pairing rules know of one player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Card {
    pub rating: Option<i32>,
    /// Half-points, as the player is to be paired.
    pub halves: u32,
    /// Numbers that keep players apart; 0 is none.
    pub team: u16,
    pub family: u16,
    /// Whether the player is to be paired this round.
    pub present: bool,
    /// A half-point bye was taken or is booked.
    pub half_bye: bool,
    free_point: bool,
    /// One bit a round.
    whites: u32,
    blacks: u32,
    opponents: [u16; MAX_ROUNDS],
    met: u8,
}

impl Card {
    pub fn new(rating: Option<i32>) -> Self {
        Self { rating, present: true, ..Self::default() }
    }

    /// Adds `round`, counted from 0, to the card.
    pub fn record(&mut self, round: usize, turn: Turn) {
        self.halves += turn.points().halves();
        match turn {
            Turn::Played { opponent, color, .. } => {
                self.whites |= u32::from(color == Some(Color::White)) << (round % 32);
                self.blacks |= u32::from(color == Some(Color::Black)) << (round % 32);
                self.book(opponent);
            }
            Turn::FullBye | Turn::Forfeit(Outcome::Win) => self.free_point = true,
            Turn::HalfBye => self.half_bye = true,
            Turn::Forfeit(_) | Turn::Out => {}
        }
    }

    /// Counts a meeting, past or already arranged.
    pub(crate) fn book(&mut self, opponent: usize) {
        if let Some(free) = self.opponents.get_mut(usize::from(self.met)) {
            *free = opponent as u16;
            self.met += 1;
        }
    }

    /// Takes back one meeting that was booked.
    pub(crate) fn unbook(&mut self, opponent: usize) {
        if let Some(at) = self.opponents[..self.met.into()]
            .iter()
            .position(|other| usize::from(*other) == opponent)
        {
            self.met -= 1;
            self.opponents.swap(at, self.met.into());
        }
    }

    pub fn meetings(&self, opponent: usize) -> usize {
        self.opponents[..self.met.into()]
            .iter()
            .filter(|other| usize::from(**other) == opponent)
            .count()
    }
}

/// One game of a round. Players are indexes into the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub white: usize,
    pub black: usize,
    /// They have met, and no pairing of this round avoids that.
    pub rematch: bool,
}

/// A player in this round, in order of rank.
#[derive(Clone, Copy, Debug)]
struct Seat {
    card: u16,
    halves: u16,
    /// Negative when unrated.
    rating: i16,
    due: Due,
}

/// Two seats, the higher-ranked first.
type Pair = [u16; 2];

/// Pairs rounds. It keeps its buffers, so reusing one allocates nothing.
#[derive(Debug, Default)]
pub struct Pairer {
    pub boards: Vec<Board>,
    pub bye: Option<usize>,
    keys: Vec<u32>,
    seats: Vec<Seat>,
    pairs: Vec<Pair>,
    waiting: Vec<u16>,
    floaters: Vec<u16>,
    switches: Vec<colors::Switch>,
    costs: Vec<i32>,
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

impl Pairer {
    /// Pairs the present players of `cards`, which come in seed order.
    pub fn pair(&mut self, cards: &[Card], options: Options) {
        self.rank(cards);
        let count = self.seats.len() as u16;
        // Rank is the last tiebreak, so the first of these is the lowest eligible player.
        let bye_order = |seat: u16| {
            let (Seat { card, halves, rating, .. }, last) =
                (self.seats[usize::from(seat)], count - seat);
            let card = &cards[usize::from(card)];
            (card.free_point, halves, card.half_bye, rating < 0, last)
        };
        let first = (0..count).filter(|_| count % 2 == 1).min_by_key(|seat| bye_order(*seat));
        let mut bye = first;
        if !self.seat_all(cards, first, options) {
            let mut others: Vec<u16> =
                (0..count).filter(|seat| first.is_some_and(|first| first != *seat)).collect();
            others.sort_by_key(|seat| {
                let (Seat { card, halves, .. }, last) =
                    (self.seats[usize::from(*seat)], count - seat);
                (cards[usize::from(card)].free_point, halves, last)
            });
            bye = others.into_iter().find(|seat| self.seat_all(cards, Some(*seat), options));
            if bye.is_none() {
                bye = first;
                self.seat_all(cards, first, options);
                self.rematch_by_matching(cards, 2);
            }
        }
        self.bye = bye.map(|seat| self.seats[usize::from(seat)].card.into());
        if options.switch_for_color {
            self.improve_colors(cards);
        }
        self.assign_colors(cards, options.top_color);
    }

    fn rank(&mut self, cards: &[Card]) {
        self.keys.clear();
        self.keys.extend(
            cards
                .iter()
                .zip(0..)
                .filter(|(card, _)| card.present)
                .map(|(card, seed): (_, u32)| !card.halves << 16 | seed),
        );
        self.keys.sort_unstable();
        self.seats.clear();
        self.seats.extend(self.keys.iter().map(|key| {
            let card = &cards[(key & 0xffff) as usize];
            Seat {
                card: *key as u16,
                halves: card.halves as u16,
                rating: card.rating.map_or(-1, |rating| rating as i16),
                due: Due::of(card),
            }
        }));
    }

    fn seat(&self, seat: u16) -> &Seat {
        &self.seats[usize::from(seat)]
    }

    fn meetings(&self, cards: &[Card], [a, b]: Pair) -> usize {
        cards[usize::from(self.seat(a).card)].meetings(self.seat(b).card.into())
    }

    /// Seats everyone but `bye`. False when a rematch cannot be avoided.
    fn seat_all(&mut self, cards: &[Card], bye: Option<u16>, options: Options) -> bool {
        self.pair_naturally(cards, bye);
        self.repair(cards, options.round) || self.rematch_by_matching(cards, 1)
    }

    /// Works down the score groups: floaters first, then top half against bottom half (29B to 29D).
    fn pair_naturally(&mut self, cards: &[Card], bye: Option<u16>) {
        let (mut group, mut floaters) =
            (std::mem::take(&mut self.waiting), std::mem::take(&mut self.floaters));
        self.pairs.clear();
        let (mut next, count) = (0, self.seats.len() as u16);
        while next < count {
            let end = (next..count)
                .find(|seat| self.seat(*seat).halves != self.seat(next).halves)
                .unwrap_or(count);
            group.clear();
            group.extend((next..end).filter(|seat| Some(*seat) != bye));
            next = end;
            floaters.retain(|&floater| {
                let Some(at) =
                    group.iter().position(|other| self.meetings(cards, [floater, *other]) == 0)
                else {
                    return true;
                };
                self.pairs.push([floater, group.remove(at)]);
                false
            });
            if group.len() % 2 == 1 {
                let lowest_rated = group.iter().rposition(|seat| self.seat(*seat).rating >= 0);
                floaters.push(group.remove(lowest_rated.unwrap_or(group.len() - 1)));
            }
            let (top, bottom) = group.split_at(group.len() / 2);
            self.pairs.extend(top.iter().zip(bottom).map(|(a, b)| [*a, *b]));
        }
        self.pairs.extend(floaters.as_chunks::<2>().0);
        floaters.clear();
        (self.waiting, self.floaters) = (group, floaters);
    }

    /// The two boards that result from exchanging player `a` of `first` with player `b` of `second`.
    fn exchanged(mut first: Pair, a: usize, mut second: Pair, b: usize) -> [Pair; 2] {
        std::mem::swap(&mut first[a], &mut second[b]);
        [first, second].map(|[x, y]| [x.min(y), x.max(y)])
    }

    /// The rating gap between two seats. A switch involving an unrated player has no limit (29E5g).
    fn gap(&self, a: u16, b: u16) -> u16 {
        let (a, b) = (self.seat(a).rating, self.seat(b).rating);
        if a.min(b) < 0 { 0 } else { a.abs_diff(b) }
    }
}
