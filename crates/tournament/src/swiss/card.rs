//! A player's pairing card.

use ratings::{Color, Outcome};

use super::due::{Colors, Due};
use crate::{MAX_ROUNDS, Turn};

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
    pub(super) free_point: bool,
    pub(super) colors: Colors,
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
                if let Some(color) = color {
                    self.colors.add(round, color);
                }
                self.book(opponent);
            }
            Turn::FullBye | Turn::Forfeit(Outcome::Win) => self.free_point = true,
            Turn::HalfBye => self.half_bye = true,
            Turn::Forfeit(_) | Turn::Out => {}
        }
    }

    fn opponents(&self) -> &[u16] {
        &self.opponents[..self.met.into()]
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
        if let Some(at) = self.opponents().iter().position(|other| usize::from(*other) == opponent)
        {
            self.met -= 1;
            self.opponents.swap(at, self.met.into());
        }
    }

    pub fn meetings(&self, opponent: usize) -> usize {
        self.opponents().iter().filter(|other| usize::from(**other) == opponent).count()
    }

    /// This player's color against one who ranks lower (29E4). `None` when neither has played.
    pub(crate) fn color_against(&self, lower: &Self) -> Option<Color> {
        Due::of(self.colors).color_against(&Due::of(lower.colors))
    }

    /// Whether the two are team-mates (28N1).
    pub(crate) const fn is_of_one_team(&self, other: &Self) -> bool {
        self.team != 0 && self.team == other.team
    }

    /// Whether the two have asked not to meet (28T).
    pub(crate) const fn is_of_one_family(&self, other: &Self) -> bool {
        self.family != 0 && self.family == other.family
    }

    pub(super) fn has_met(&self, opponent: u16) -> bool {
        self.opponents().contains(&opponent)
    }
}
