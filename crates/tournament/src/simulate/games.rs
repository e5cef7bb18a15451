//! The crosstable of one run, and how each of its games is decided.

use std::cmp::Ordering;

use ratings::{Color, Outcome};

use super::assumptions::Assumptions;
use super::odds::Odds;
use crate::random::{Dice, Purpose};
use crate::{Event, Slot, Turn};

/// A game, from the side of one of its players.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub player: usize,
    pub opponent: usize,
    pub color: Color,
    /// `None` unless it was entered.
    pub outcome: Option<Outcome>,
}

impl Meeting {
    pub const fn open(white: usize, black: usize) -> Self {
        Self { player: white, opponent: black, color: Color::White, outcome: None }
    }

    fn for_white(self) -> Self {
        match self.color {
            Color::White => self,
            Color::Black => Self {
                outcome: self.outcome.map(Outcome::reversed),
                ..Self::open(self.opponent, self.player)
            },
        }
    }
}

pub(super) struct Games {
    /// Each player's line.
    pub turns: Vec<Vec<Turn>>,
    /// The games, and their White players, that could only be paired as rematches.
    pub rematches: Vec<(usize, usize)>,
    /// `None` lets every favorite win.
    pub dice: Option<Dice>,
    pub may_leave: bool,
    /// For each player, whether they have withdrawn in this run.
    pub has_left: Vec<bool>,
    odds: Odds,
}

impl Games {
    pub fn new(event: &Event, groups: &[Vec<usize>], assumptions: &Assumptions) -> Self {
        Self {
            turns: vec![vec![Turn::Out; event.games()]; event.players.len()],
            rematches: Vec::new(),
            dice: None,
            may_leave: false,
            has_left: vec![false; event.players.len()],
            odds: Odds::new(event, groups, assumptions),
        }
    }

    pub fn begin(&mut self, dice: Dice, may_leave: bool) {
        self.dice = Some(dice);
        self.may_leave = may_leave;
        self.has_left.fill(false);
        self.rematches.clear();
        self.odds.draw_forms(dice);
    }

    /// The color that `player` gets by the toss of a coin.
    pub fn toss(&self, game: usize, player: usize) -> Color {
        match self.dice {
            Some(dice) if dice.roll(Purpose::Toss, game, player) >= 0.5 => Color::Black,
            _ => Color::White,
        }
    }

    pub fn play(&mut self, event: &Event, game: usize, meeting: Meeting) {
        let Meeting { player: white, opponent: black, outcome, .. } = meeting.for_white();
        let outcome = outcome.unwrap_or_else(|| self.decide(event, game, white, black));
        self.turns[white][game] =
            Turn::Played { opponent: black, color: Some(Color::White), outcome };
        self.turns[black][game] = Turn::Played {
            opponent: white,
            color: Some(Color::Black),
            outcome: outcome.reversed(),
        };
    }

    /// White's result.
    fn decide(&mut self, event: &Event, game: usize, white: usize, black: usize) -> Outcome {
        let supposed = match event.suppose {
            Some((player, at, outcome)) if at == game && player == white => Some(outcome),
            Some((player, at, outcome)) if at == game && player == black => {
                Some(outcome.reversed())
            }
            _ => None,
        };
        match (supposed, self.dice) {
            (Some(outcome), Some(dice)) => {
                self.odds.suppose(dice, white, black, outcome);
                outcome
            }
            (Some(outcome), None) => outcome,
            (None, Some(dice)) => self.by_luck(event, dice, game, white, black),
            (None, None) => by_rating(event, white, black),
        }
    }

    /// The luck is that of the player who is listed first, whatever their color.
    fn by_luck(
        &self,
        event: &Event,
        dice: Dice,
        game: usize,
        white: usize,
        black: usize,
    ) -> Outcome {
        let chances = self.odds.chances(event, white, black);
        let roll = dice.roll(Purpose::Result, game, white.min(black));
        let roll = if white < black { roll } else { 1.0 - roll };
        if roll < chances.win {
            Outcome::Win
        } else if roll < chances.win + chances.draw {
            Outcome::Draw
        } else {
            Outcome::Loss
        }
    }

    /// Fills in what is settled about `game`, and leaves everyone else without one. `due` gives a
    /// player's color against an opponent, where none was entered; failing that it is tossed for.
    pub fn play_settled(
        &mut self,
        event: &Event,
        group: &[usize],
        game: usize,
        due: impl Fn(&Self, usize, usize) -> Option<Color>,
    ) {
        for &player in group {
            match event.players[player].slot(game) {
                Slot::Open => self.turns[player][game] = Turn::Out,
                Slot::Unplayed(turn) => self.turns[player][game] = turn,
                Slot::Game { opponent, color, outcome } if player < opponent => {
                    let color = color.or_else(|| due(self, player, opponent));
                    let color = color.unwrap_or_else(|| self.toss(game, player));
                    self.play(event, game, Meeting { player, opponent, color, outcome });
                }
                Slot::Game { .. } => {}
            }
        }
    }

    /// The color that `player` did not have in their last game before `game`.
    pub fn alternate(&self, player: usize, game: usize) -> Option<Color> {
        self.turns[player][..game].iter().rev().find_map(|turn| turn.color()).map(Color::other)
    }
}

fn by_rating(event: &Event, white: usize, black: usize) -> Outcome {
    let rating = |player: usize| event.players[player].prior.rating.get();
    match rating(white).total_cmp(&rating(black)) {
        Ordering::Greater => Outcome::Win,
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Loss,
    }
}
