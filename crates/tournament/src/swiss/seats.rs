//! The players of one round in order of rank, and what the rules ask about any two of them.

use std::ops::Index;

use super::card::Card;
use super::due::{Due, Fault};

/// A place in the order of score, and then of seed (29A). The highest-ranked player has the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(pub u16);

#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    /// Its index among the cards.
    pub card: u16,
    pub halves: u16,
    pub rating: Option<i16>,
    pub due: Due,
}

/// Two players who are to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pair {
    pub higher: Rank,
    pub lower: Rank,
}

impl Pair {
    pub fn of(one: Rank, other: Rank) -> Self {
        Self { higher: one.min(other), lower: one.max(other) }
    }

    pub const fn both(self) -> [Rank; 2] {
        [self.higher, self.lower]
    }
}

/// Why two players should not meet. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Conflict {
    None,
    Team,
    Family,
    Rematch,
}

#[derive(Clone, Copy)]
pub(super) struct Seats<'a> {
    pub cards: &'a [Card],
    pub seats: &'a [Seat],
    /// Counted from 0.
    pub round: usize,
    /// Otherwise colors have no say in who meets whom.
    pub minds_colors: bool,
}

impl Index<Rank> for Seats<'_> {
    type Output = Seat;

    fn index(&self, rank: Rank) -> &Seat {
        &self.seats[usize::from(rank.0)]
    }
}

impl Seats<'_> {
    pub fn ranks(&self) -> impl DoubleEndedIterator<Item = Rank> + use<> {
        (0..self.seats.len() as u16).map(Rank)
    }

    pub fn card(&self, rank: Rank) -> &Card {
        &self.cards[usize::from(self[rank].card)]
    }

    pub fn have_met(&self, one: Rank, other: Rank) -> bool {
        self.card(one).has_met(self[other].card)
    }

    pub fn meetings(&self, one: Rank, other: Rank) -> usize {
        self.card(one).meetings(self[other].card.into())
    }

    pub fn conflict(&self, Pair { higher, lower }: Pair) -> Conflict {
        let (one, other) = (self.card(higher), self.card(lower));
        if self.have_met(higher, lower) {
            Conflict::Rematch
        } else if one.is_of_one_family(other) {
            Conflict::Family
        } else if one.is_of_one_team(other) {
            Conflict::Team
        } else {
            Conflict::None
        }
    }

    pub fn fault(&self, pair: Pair) -> Fault {
        if self.minds_colors {
            self[pair.higher].due.fault_against(&self[pair.lower].due)
        } else {
            Fault::None
        }
    }

    /// In rating points. A switch with an unrated player has no limit (29E5g), so its gap is 0.
    pub fn gap(&self, one: Rank, other: Rank) -> u16 {
        match (self[one].rating, self[other].rating) {
            (Some(one), Some(other)) => one.abs_diff(other),
            _ => 0,
        }
    }

    /// How far apart the two scores are, in half-points.
    pub fn score_gap(&self, pair: Pair) -> u16 {
        self[pair.higher].halves - self[pair.lower].halves
    }
}

/// The buffers of ranking a round's players.
#[derive(Debug, Default)]
pub(super) struct Ranking {
    pub seats: Vec<Seat>,
    in_seed_order: Vec<Seat>,
    /// By score, the next free place in its group.
    next_places: Vec<usize>,
}

impl Ranking {
    /// Seats the present players. `seeds` are indexes into `cards`, top seed first. Sorting by
    /// counting keeps that order within each score.
    pub fn rank(&mut self, cards: &[Card], seeds: &[u16]) {
        let Self { seats, in_seed_order, next_places } = self;
        in_seed_order.clear();
        let mut lead = 0;
        for &card in seeds {
            let Card { present, halves, rating, colors, .. } = cards[usize::from(card)];
            if present {
                let rating = rating.map(|rating| rating as i16);
                in_seed_order.push(Seat {
                    card,
                    halves: halves as u16,
                    rating,
                    due: Due::of(colors),
                });
                lead = lead.max(halves as u16);
            }
        }
        next_places.clear();
        next_places.resize(usize::from(lead) + 1, 0);
        in_seed_order.iter().for_each(|seat| next_places[usize::from(seat.halves)] += 1);
        let mut above = 0;
        for count in next_places.iter_mut().rev() {
            above += std::mem::replace(count, above);
        }
        seats.clone_from(in_seed_order);
        for seat in in_seed_order.iter() {
            let place = &mut next_places[usize::from(seat.halves)];
            seats[*place] = *seat;
            *place += 1;
        }
    }
}
