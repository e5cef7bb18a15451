//! Plays one event from its first open game to its last.

mod all_play_all;
mod assumptions;
mod first_round;
mod games;
mod leaving;
mod odds;
mod path;
mod seeding;
mod swiss_group;

use ratings::us_chess::section::{Entrant, Rated, rate_section};

use crate::random::Dice;
use crate::{Event, EventError, Player, Turn};
use all_play_all::AllPlayAll;
pub use assumptions::Assumptions;
use games::Games;
pub use path::{Path, if_ratings_hold};
use swiss_group::SwissGroup;

/// The pairing of one of the event's groups.
enum Pairing {
    Swiss(Box<SwissGroup>),
    AllPlayAll(AllPlayAll),
}

/// One event's buffers, reused from run to run.
pub struct Simulator {
    pub(crate) event: Event,
    pub(crate) groups: Vec<Vec<usize>>,
    pub(crate) entrants: Vec<Entrant>,
    pairings: Vec<Pairing>,
    games: Games,
}

impl Simulator {
    /// # Errors
    /// As [`Event::check`].
    pub fn new(event: Event, assumptions: &Assumptions) -> Result<Self, EventError> {
        event.check()?;
        let groups = event.groups();
        let pairing = |group: &Vec<usize>| match event.is_round_robin(group) {
            true => Pairing::AllPlayAll(AllPlayAll::new(&event, group)),
            false => Pairing::Swiss(Box::new(SwissGroup::new(&event, group, assumptions))),
        };
        let entrant = |player: &Player| Entrant {
            prior: player.prior,
            floor: player.floor,
            games: Vec::new(),
        };
        Ok(Self {
            entrants: event.players.iter().map(entrant).collect(),
            pairings: groups.iter().map(pairing).collect(),
            games: Games::new(&event, &groups, assumptions),
            groups,
            event,
        })
    }

    /// Plays every game of one run, and gives each player's line of the crosstable.
    pub fn run(&mut self, seed: u32, run: u32) -> &[Vec<Turn>] {
        // Nobody leaves in the first, so that however few the runs, everyone has figures.
        self.games.begin(Dice::new(seed, run), run > 0);
        self.play();
        self.turns()
    }

    fn play(&mut self) {
        for pairing in &mut self.pairings {
            match pairing {
                Pairing::Swiss(group) => group.play(&self.event, &mut self.games),
                Pairing::AllPlayAll(group) => group.play(&self.event, &mut self.games),
            }
        }
    }

    pub(crate) fn turns(&self) -> &[Vec<Turn>] {
        &self.games.turns
    }

    /// For each player, whether they withdrew in the last run.
    pub(crate) fn has_left(&self) -> &[bool] {
        &self.games.has_left
    }

    /// Whether some game of the last run could only be paired as a rematch.
    pub(crate) fn has_rematches(&self) -> bool {
        !self.games.rematches.is_empty()
    }

    /// Rates the last run.
    pub(crate) fn rate(&mut self) -> Vec<Rated> {
        for (entrant, turns) in self.entrants.iter_mut().zip(&self.games.turns) {
            entrant.games.clear();
            entrant.games.extend(turns.iter().filter_map(|turn| turn.game()));
        }
        rate_section(&self.entrants, self.event.rules).unwrap_or_default()
    }
}
