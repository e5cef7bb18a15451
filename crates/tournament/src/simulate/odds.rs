//! The chances of each game of a run, under either model.

use ratings::elo::Chances;
use ratings::{Color, Outcome};

use super::assumptions::{Assumptions, Visitor, prospects};
use crate::measured::{Form, Prospect};
use crate::model::Strength;
use crate::random::{Dice, Purpose};
use crate::{Event, Slot};

pub(super) enum Odds {
    /// Everyone plays at their rating.
    Ordinary(Vec<Strength>),
    Measured(Forms),
}

pub(super) struct Forms {
    /// Each player's, after the results that are entered.
    prospects: Vec<Prospect>,
    /// In this run.
    drawn: Vec<Form>,
}

impl Forms {
    fn new(event: &Event, mut prospects: Vec<Prospect>, visitor: Option<Visitor>) -> Self {
        if let Some(Visitor { player, prospect }) = visitor
            && let Some(own) = prospects.get_mut(player)
        {
            *own = prospect;
        }
        for game in 0..event.games() {
            for (index, player) in event.players.iter().enumerate() {
                if let Slot::Game { opponent, color, outcome: Some(outcome) } = player.slot(game)
                    && index < opponent
                    && let Ok([own, other]) = prospects.get_disjoint_mut([index, opponent])
                {
                    own.learn(other, color, outcome);
                }
            }
        }
        Self { prospects, drawn: Vec::new() }
    }
}

impl Odds {
    pub fn new(event: &Event, groups: &[Vec<usize>], assumptions: &Assumptions) -> Self {
        let ratings = event.players.iter().map(|player| player.prior.rating.get());
        match &assumptions.measured {
            Some(constants) => Self::Measured(Forms::new(
                event,
                prospects(event, groups, constants),
                assumptions.visitor,
            )),
            None => Self::Ordinary(ratings.map(|rating| event.model.strength(rating)).collect()),
        }
    }

    pub fn draw_forms(&mut self, dice: Dice) {
        if let Self::Measured(Forms { prospects, drawn }) = self {
            let form = |(player, prospect): (usize, &Prospect)| {
                prospect.form(dice.normal(Purpose::Form, player))
            };
            drawn.clear();
            drawn.extend(prospects.iter().enumerate().map(form));
        }
    }

    /// A result that is only supposed tells as much about the two players as one that is entered.
    pub fn suppose(&mut self, dice: Dice, white: usize, black: usize, outcome: Outcome) {
        if let Self::Measured(Forms { prospects, drawn }) = self {
            let (mut of_white, mut of_black) = (prospects[white], prospects[black]);
            of_white.learn(&mut of_black, Some(Color::White), outcome);
            drawn[white] = of_white.form(dice.normal(Purpose::Form, white));
            drawn[black] = of_black.form(dice.normal(Purpose::Form, black));
        }
    }

    /// White's.
    pub fn chances(&self, event: &Event, white: usize, black: usize) -> Chances {
        match self {
            Self::Ordinary(strengths) => {
                event.model.odds(strengths[white], strengths[black], event.rules.kind)
            }
            Self::Measured(Forms { drawn, .. }) => {
                let chances = Form::chances(&drawn[white], &drawn[black]);
                match event.model.draws {
                    Some(draws) => Chances::of(chances.win + chances.draw / 2.0, draws),
                    None => chances,
                }
            }
        }
    }
}
