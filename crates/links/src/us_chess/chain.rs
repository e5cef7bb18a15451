//! Events rated one after another, each from the rating that the one before gave.

use ratings::Rating;
use ratings::us_chess::{Estimate, Event, Need, Player, estimate, needs};

use super::form::{EventInputs, Inputs};
use crate::calculator::goal::{Ending, Endings};
use crate::calculator::rounds::Entered;
use crate::form::RowAt;

/// One event that has a game, played or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The player going into it.
    pub player: Player,
    /// The player's rating is a starting point that the rules assign.
    pub unrated: bool,
    pub event: Event,
    pub rows: Vec<Entered>,
    /// `None` until a game has a result.
    pub estimate: Option<Estimate>,
}

impl Stage {
    pub fn games_left(&self) -> usize {
        self.event.games.iter().filter(|game| game.outcome.is_none()).count()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    /// The rating before the first event. `None` for an unrated player.
    pub start: Option<f64>,
    pub stages: Vec<Stage>,
    pub target: Option<Rating>,
    /// Every score in the last event, best first.
    pub needs: Vec<Need>,
}

impl Chain {
    pub fn of(inputs: Inputs) -> Self {
        let Inputs { mut player, mut unrated, events, target } = inputs;
        let start = (!unrated).then_some(player.prior.rating.get());
        let mut stages = Vec::new();
        for (EventInputs { event, rows }, number) in events.into_iter().zip(1..) {
            if event.games.is_empty() {
                continue;
            }
            let estimate = estimate(&player, &event);
            let stage = Stage { number, player, unrated, event, rows, estimate };
            if let Some(estimate) = &stage.estimate {
                (player, unrated) = (estimate.next, false);
            }
            stages.push(stage);
        }
        let needs = stages.last().map(|last| needs(&last.player, &last.event, target));
        Self { start, stages, target, needs: needs.unwrap_or_default() }
    }

    /// The events that have a result, each with its estimate.
    pub fn rated(&self) -> impl DoubleEndedIterator<Item = (&Stage, &Estimate)> {
        self.stages.iter().filter_map(|stage| Some((stage, stage.estimate.as_ref()?)))
    }

    /// The event that gives the rating as it now stands.
    pub fn latest(&self) -> Option<(&Stage, &Estimate)> {
        self.rated().next_back()
    }

    pub fn endings(&self) -> Endings {
        let ending = |need: &Need| Ending {
            score: need.score,
            reach: need.reach,
            rating: Some(need.rating.round() as i32),
        };
        Endings(self.needs.iter().map(ending).collect())
    }

    /// The rating points that one game gave, where the formula has such a share.
    pub fn points_for(&self, at: RowAt) -> Option<f64> {
        let (stage, estimate) = self.rated().find(|(stage, _)| stage.number == at.event + 1)?;
        estimate.games.iter().find(|game| stage.rows[game.index].at == at)?.points
    }

    /// The numbers of the events before the last that have a game with no result.
    pub fn unfinished(&self) -> Vec<usize> {
        let earlier = self.stages.split_last().map_or(&[][..], |(_, earlier)| earlier);
        earlier.iter().filter(|stage| stage.games_left() > 0).map(|stage| stage.number).collect()
    }
}
