//! Pairing down the score groups (29B to 29D).

use ratings::Color;

use super::due::Fault;
use super::repair::{Reach, repair};
use super::seats::{Conflict, Pair, Rank, Seats};

/// So many players are tried as the odd one, from the bottom of a group up.
const ODD_PLAYERS_TRIED: usize = 4;

/// The buffers of one walk down the groups.
#[derive(Debug, Default)]
pub(super) struct Groups {
    /// Those of the group in hand who have no opponent yet, in order of rank.
    waiting: Vec<Rank>,
    /// Those who have dropped from the groups above, in order of rank.
    dropped: Vec<Rank>,
}

/// How many of some players are due each color.
#[derive(Clone, Copy, Default)]
struct Dues {
    white: usize,
    black: usize,
    neither: usize,
}

impl Dues {
    fn of(seats: &Seats<'_>, players: &[Rank]) -> Self {
        let mut dues = Self::default();
        players.iter().for_each(|player| *dues.count_of(seats[*player].due.color) += 1);
        dues
    }

    const fn count_of(&mut self, color: Option<Color>) -> &mut usize {
        match color {
            Some(Color::White) => &mut self.white,
            Some(Color::Black) => &mut self.black,
            None => &mut self.neither,
        }
    }

    /// The boards that must go wrong among the rest, once a player who is due `color` has gone (29E6a).
    fn clashes_without(mut self, color: Option<Color>) -> usize {
        *self.count_of(color) -= 1;
        self.white.abs_diff(self.black).saturating_sub(self.neither) / 2
    }
}

/// The players of a score group, less the one with the bye.
#[derive(Clone, Copy)]
struct Group {
    first: u16,
    end: u16,
    bye: Option<Rank>,
}

impl Group {
    fn starting_at(seats: &Seats<'_>, first: u16, bye: Option<Rank>) -> Self {
        let rest = &seats.seats[first.into()..];
        let size = rest.iter().take_while(|seat| seat.halves == rest[0].halves).count();
        Self { first, end: first + size as u16, bye }
    }

    fn players(self) -> impl Iterator<Item = Rank> {
        (self.first..self.end).map(Rank).filter(move |rank| Some(*rank) != self.bye)
    }

    /// Whom `player` would meet on dropping into it.
    fn opponent_for(self, seats: &Seats<'_>, player: Rank) -> Option<Rank> {
        self.players().find(|other| !seats.have_met(player, *other))
    }
}

impl Groups {
    /// Pairs everyone but `bye`. The last boards may be rematches that only a higher group can mend.
    pub fn pair(&mut self, seats: &Seats<'_>, bye: Option<Rank>, pairs: &mut Vec<Pair>) {
        pairs.clear();
        self.dropped.clear();
        let mut group = Group::starting_at(seats, 0, bye);
        while group.first < group.end {
            let below = Group::starting_at(seats, group.end, bye);
            self.waiting.clear();
            self.waiting.extend(group.players());

            let first_board = pairs.len();
            self.seat_the_dropped(seats, pairs);
            let odd_player = self.odd_player(seats, below);
            let is_clean = self.pair_the_rest(seats, odd_player, pairs)
                || repair(seats, &mut pairs[first_board..], Reach::OwnGroup);
            if !is_clean {
                self.drop_the_rematches(seats, first_board, pairs);
            }
            group = below;
        }
        pairs.extend(self.dropped.as_chunks().0.iter().map(|[one, other]| Pair::of(*one, *other)));
    }

    /// Each who has dropped meets the highest-ranked player whom they have not played (29D1a).
    fn seat_the_dropped(&mut self, seats: &Seats<'_>, pairs: &mut Vec<Pair>) {
        let Self { waiting, dropped } = self;
        dropped.retain(|&player| {
            let place = waiting.iter().position(|other| !seats.have_met(player, *other));
            pairs.extend(place.map(|place| Pair::of(player, waiting.remove(place))));
            place.is_none()
        });
    }

    /// The lowest rated player who has an opponent in the group below (29D1a, 29D1b), or one just
    /// above who leaves better colors in both places (29E6a).
    fn odd_player(&self, seats: &Seats<'_>, below: Group) -> Option<Rank> {
        let last = *self.waiting.last().filter(|_| self.waiting.len() % 2 == 1)?;
        let rated = || self.waiting.iter().rev().copied().filter(|it| seats[*it].rating.is_some());
        let can_drop = |player: &Rank| below.opponent_for(seats, *player).is_some();
        let natural = rated().find(can_drop).or(rated().next()).unwrap_or(last);
        if !seats.minds_colors {
            return Some(natural);
        }

        let dues = Dues::of(seats, &self.waiting);
        let clashes = |player: Rank| {
            let board_below =
                below.opponent_for(seats, player).map(|other| Pair::of(player, other));
            let clashes_below = board_below.is_some_and(|pair| seats.fault(pair) != Fault::None);
            dues.clashes_without(seats[player].due.color) + usize::from(clashes_below)
        };
        let to_beat = clashes(natural);
        let is_better = |player: &Rank| {
            seats.gap(*player, natural) <= seats[*player].due.if_denied.limit()
                && can_drop(player)
                && clashes(*player) < to_beat
        };
        let mut next_lowest = rated().filter(|player| *player < natural).take(ODD_PLAYERS_TRIED);
        Some(next_lowest.find(is_better).unwrap_or(natural))
    }

    /// Pairs the group and drops its odd player: another one, if that is what avoids a rematch
    /// (29D1b). False when a rematch remains.
    fn pair_the_rest(
        &mut self,
        seats: &Seats<'_>,
        odd_player: Option<Rank>,
        pairs: &mut Vec<Pair>,
    ) -> bool {
        let first_board = pairs.len();
        let mut pair_without = |odd_player: Option<Rank>| {
            pairs.truncate(first_board);
            pair_halves(&self.waiting, odd_player, pairs);
            repair(seats, &mut pairs[first_board..], Reach::OwnGroup)
        };
        if pair_without(odd_player) {
            self.dropped.extend(odd_player);
            return true;
        }
        let Some(first_choice) = odd_player else { return false };
        let others = self.waiting.iter().rev().copied().filter(|other| *other != first_choice);
        let better = others.take(ODD_PLAYERS_TRIED).find(|other| pair_without(Some(*other)));
        if better.is_none() {
            pair_without(odd_player);
        }
        self.dropped.push(better.unwrap_or(first_choice));
        better.is_some()
    }

    /// Two who cannot be parted inside their group both drop (29D2).
    fn drop_the_rematches(&mut self, seats: &Seats<'_>, first_board: usize, pairs: &mut Vec<Pair>) {
        let is_a_rematch = |pair: &mut Pair| seats.conflict(*pair) == Conflict::Rematch;
        self.dropped.extend(pairs.extract_if(first_board.., is_a_rematch).flat_map(Pair::both));
        self.dropped.sort_unstable();
    }
}

/// Top half against bottom half (29C1).
fn pair_halves(group: &[Rank], odd_player: Option<Rank>, pairs: &mut Vec<Pair>) {
    let staying = || group.iter().filter(|player| Some(**player) != odd_player);
    let bottom_half = staying().skip(group.len() / 2);
    pairs.extend(staying().zip(bottom_half).map(|(top, bottom)| Pair::of(*top, *bottom)));
}
