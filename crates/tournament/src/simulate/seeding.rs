//! The director's seed order: from the ratings, put right by round 1, and as unsure as it really is.
//!
//! Players are counted here by their places in the group, which is in the order of the listed seeds.

use std::cmp::Reverse;

use super::first_round::{FirstRound, Seed, largest_move};
use crate::Event;
use crate::measured::{Doubt, PairingDoubt};
use crate::random::{Dice, Purpose};

/// An unrated player is seeded as if rated this, which is last.
const UNRATED: i32 = 0;
/// Round 1 moves no rating by more than this. Beyond it, a late entry or a switch to part team-mates
/// is the likelier cause, and in real sections following it made the later rounds worse.
const LARGEST_MOVE: i32 = 50;

pub(super) struct Seeding {
    /// The best guess at the director's seeds, top seed first.
    likeliest: Vec<Seed>,
    /// Their order is given, or round 1 bears it out, so no run changes it.
    is_known: bool,
    doubt: Option<Doubt>,
    /// These three are of the run in hand.
    pub seeds: Vec<Seed>,
    pub set_aside: f64,
    pub switches_for_color: bool,
}

impl Seeding {
    pub fn new(event: &Event, group: &[usize], doubt: Option<PairingDoubt>) -> Self {
        let seed = |(place, player): (usize, &usize)| Seed {
            place,
            rating: event.players[*player].official.unwrap_or(UNRATED),
        };
        let listed: Vec<Seed> = group.iter().enumerate().map(seed).collect();
        let first_round = FirstRound::of(event, group);
        let is_known = event.listed_order
            || first_round.as_ref().is_some_and(FirstRound::follows_the_listed_seeds);
        // Team-mates and family explain a switch in round 1 as well as the seeds do.
        let is_kept_apart =
            |player: &usize| event.players[*player].team > 0 || event.players[*player].family > 0;
        let may_correct = !is_known && !group.iter().any(is_kept_apart);
        let corrected =
            first_round.as_ref().filter(|_| may_correct).and_then(|it| it.explained_by(&listed));
        let likeliest = corrected
            .filter(|seeds| largest_move(seeds, &listed) <= LARGEST_MOVE)
            .unwrap_or(listed);
        let doubt = doubt.map(|doubt| match (is_known, first_round) {
            (true, _) => doubt.with_known_seeds,
            (false, Some(_)) => doubt.with_wrong_seeds,
            (false, None) => doubt.at_the_start,
        });
        Self {
            likeliest,
            is_known,
            doubt,
            seeds: Vec::new(),
            set_aside: 0.0,
            switches_for_color: true,
        }
    }

    /// Settles the seeds, and how closely the rules are followed, for one run of `group`.
    pub fn draw(&mut self, group: &[usize], dice: Option<Dice>) {
        self.seeds.clone_from(&self.likeliest);
        let Some((doubt, dice)) = self.doubt.zip(dice) else { return };
        let looseness = dice.factor(Purpose::Director, group[0]);
        self.set_aside = doubt.set_aside * looseness;
        self.switches_for_color = dice.roll(Purpose::Director, 1, group[0]) >= doubt.no_switches;
        let spread = doubt.ratings * looseness;
        for seed in &mut self.seeds {
            seed.rating += (spread * dice.normal(Purpose::Seeding, group[seed.place])) as i32;
        }
        if !self.is_known {
            self.seeds.sort_by_key(|seed| Reverse(seed.rating));
        }
    }
}
