//! One player's event so far, by the US Chess estimator's arithmetic.

mod next_round;
mod wording;

use ratings::us_chess::section::Rated;
use ratings::us_chess::{self as formula, Estimate, Game, Player, estimate};
use ratings::{Outcome, Rating, Round, Score};
use tournament::{Event, Slot};

use super::params::ROUNDS;
use super::setup::Setup;
use crate::address::Address;
use crate::calculator::draft::Draft;
use crate::calculator::rounds::{Entered, Rounds};
use crate::form::{Form, RowAt};
use crate::us_chess::{Chain, EventInputs, Inputs};
pub use next_round::{Chances, Likely, LikelyBye, NextRound, chances_by_result, next_game};

/// Something for each result of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ByResult<T> {
    pub win: T,
    pub draw: T,
    pub loss: T,
}

impl<T: Copy> ByResult<T> {
    fn of(each: impl FnMut(Outcome) -> Option<T>) -> Option<Self> {
        let [win, draw, loss] = Outcome::ALL.map(each);
        Some(Self { win: win?, draw: draw?, loss: loss? })
    }

    pub const fn get(&self, outcome: Outcome) -> T {
        match outcome {
            Outcome::Win => self.win,
            Outcome::Draw => self.draw,
            Outcome::Loss => self.loss,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub chain: Chain,
    /// With byes and forfeits.
    pub score: Score,
    /// The rounds that have a result, and those still to come.
    pub done: usize,
    pub left: usize,
    /// The one game to come may also be an earlier round's, or be followed by a bye.
    only_last_round_left: bool,
    /// The rating after the next game, if its opponent is known or likely.
    pub after_next: Option<ByResult<f64>>,
    /// What each game did to the rating as shown, so that they add up to the change.
    effects: Vec<(RowAt, f64)>,
}

/// The estimator's inputs for one of a field. An opponent whose other games are entered counts at
/// the strength that those show, as they do when US Chess rates the section whole.
fn inputs_in(event: &Event, me: usize) -> Inputs {
    inputs_among(event, &event.rated_so_far(), event.is_over(), me)
}

/// One player's rating in an event that is under way, given its section `rated` whole.
pub(super) fn rating_so_far(event: &Event, rated: &[Rated], player: usize) -> Option<f64> {
    let inputs = inputs_among(event, rated, false, player);
    estimate(&inputs.player, &inputs.events.first()?.event).map(|found| found.rating)
}

fn inputs_among(event: &Event, rated: &[Rated], is_over: bool, me: usize) -> Inputs {
    let own = &event.players[me];
    let strength = |opponent: usize| {
        let other = &event.players[opponent];
        let is_elsewhere = |slot: &Slot| matches!(slot, Slot::Game { opponent, outcome: Some(_), .. } if *opponent != me);
        let first_pass =
            rated.get(opponent).filter(|_| is_over || other.slots.iter().any(is_elsewhere));
        first_pass.map_or(other.prior.rating, |rated| Rating::clamped(rated.first_pass))
    };
    let (mut games, mut rows, mut opponents) = (Vec::new(), Vec::new(), Vec::new());
    let mut free_point = false;
    for (round, slot) in own.slots.iter().enumerate() {
        match *slot {
            Slot::Game { opponent, outcome, .. } => {
                let same_as = opponents.iter().position(|earlier| *earlier == opponent);
                games.push(Game { same_as, ..Game::new(strength(opponent), outcome) });
                rows.push(Entered { at: RowAt { event: 0, round }, draft: Draft::default() });
                opponents.push(opponent);
            }
            Slot::Unplayed(turn) => free_point |= turn.round().is_some_and(Round::is_free_point),
            Slot::Open => {}
        }
    }
    Inputs {
        player: Player { floor: own.floor, ..Player::new(own.prior) },
        unrated: own.is_new(),
        events: vec![EventInputs {
            event: formula::Event { rules: event.rules, games, free_point },
            rows,
        }],
        target: None,
    }
}

fn rating_from(inputs: Inputs) -> Option<f64> {
    Chain::of(inputs).latest().map(|(_, found)| found.rating)
}

fn effects(chain: &Chain) -> Vec<(RowAt, f64)> {
    let mut effects = Vec::new();
    for stage in &chain.stages {
        let mut before = (!stage.unrated).then(|| stage.player.prior.rating.get().round());
        let mut so_far = formula::Event { games: Vec::new(), ..stage.event.clone() };
        for (game, row) in stage.event.games.iter().zip(&stage.rows) {
            so_far.games.push(game.clone());
            if let Some(found) = game.outcome.and_then(|_| estimate(&stage.player, &so_far)) {
                let after = found.rating.round();
                effects.extend(before.replace(after).map(|before| (row.at, after - before)));
            }
        }
    }
    effects
}

const fn points(round: Round) -> Option<Score> {
    match round {
        Round::Played(outcome) => Some(outcome.score()),
        Round::FullBye | Round::ForfeitWin => Some(Outcome::Win.score()),
        Round::HalfBye => Some(Outcome::Draw.score()),
        Round::ForfeitLoss => Some(Score::ZERO),
        Round::Pending => None,
    }
}

impl Progress {
    /// With no field. `inputs` were read from `address`.
    pub fn of_typed(address: &Address, inputs: Inputs) -> Self {
        let rounds = Rounds::read(address);
        let rows = rounds.event(rounds.event_count() - 1);
        let scores: Vec<Score> = rows.iter().filter_map(|row| points(row.round)).collect();
        let planned = (Form::new(address).value(ROUNDS) as usize).max(rows.len());
        let done_in_order = rows.iter().take_while(|row| points(row.round).is_some()).count();
        let after_next = ByResult::of(|outcome| {
            let mut supposed = inputs.clone();
            let games = &mut supposed.events.last_mut()?.event.games;
            games.iter_mut().find(|game| game.outcome.is_none())?.outcome = Some(outcome);
            rating_from(supposed)
        });
        let chain = Chain::of(inputs);
        Self {
            effects: effects(&chain),
            chain,
            score: scores.iter().copied().sum(),
            done: scores.len(),
            left: planned - scores.len(),
            only_last_round_left: done_in_order + 1 == planned,
            after_next,
        }
    }

    /// For one of a field.
    pub fn in_field(setup: &Setup, me: usize, target: Option<Rating>) -> Self {
        let (event, group) = (&setup.event, setup.group_of(me));
        let left = event.games_left(me, &group);
        let next = next_game(setup, me);
        // A bye that is booked for a later round has not been scored yet.
        let until = next.filter(|_| event.is_swiss()).unwrap_or(event.games());
        let is_done = |(game, slot): &(usize, &Slot)| match slot {
            Slot::Game { outcome, .. } => outcome.is_some(),
            Slot::Unplayed(turn) => *game < until && (event.is_swiss() || turn.round().is_some()),
            Slot::Open => false,
        };
        let done = event.players[me].slots.iter().enumerate().take(event.games()).filter(is_done);
        let scores: Vec<Score> = done.map(|(_, slot)| slot.points()).collect();
        let chain = Chain::of(Inputs { target, ..inputs_in(event, me) });
        Self {
            effects: effects(&chain),
            chain,
            score: scores.iter().copied().sum(),
            done: scores.len(),
            left,
            only_last_round_left: left == 1 && next.is_some_and(|game| game + 1 == event.games()),
            after_next: None,
        }
    }

    /// With the rating that each result of `game` against `opponent` would give.
    pub fn facing(self, setup: &Setup, me: usize, game: usize, opponent: usize) -> Self {
        let mut event = setup.event.clone();
        let after_next = ByResult::of(|outcome| {
            let slot =
                |opponent, outcome| Slot::Game { opponent, color: None, outcome: Some(outcome) };
            event.players[me].set_slot(game, slot(opponent, outcome));
            event.players.get_mut(opponent)?.set_slot(game, slot(me, outcome.reversed()));
            rating_from(inputs_in(&event, me))
        });
        Self { after_next, ..self }
    }

    pub fn estimate(&self) -> Option<&Estimate> {
        self.chain.latest().map(|(_, found)| found)
    }

    /// After the games so far. `None` for an unrated player who has yet to play.
    pub fn rating(&self) -> Option<f64> {
        self.estimate().map(|found| found.rating).or(self.chain.start)
    }

    pub fn effect_of(&self, at: RowAt) -> Option<f64> {
        self.effects.iter().find(|(own, _)| *own == at).map(|(_, points)| *points)
    }

    pub const fn is_over(&self) -> bool {
        self.left == 0
    }

    /// The results of the games that were played.
    pub fn outcomes(&self) -> Vec<Outcome> {
        self.estimate().iter().flat_map(|found| &found.games).map(|game| game.outcome).collect()
    }
}
