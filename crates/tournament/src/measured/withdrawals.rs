//! Who leaves a Swiss before its end.

use ratings::us_chess::EventKind;
use serde::{Deserialize, Serialize};

use super::constants::{ByLevel, BySpeed};

/// Being further behind the lead than this, in half-points, makes leaving no likelier.
const FAR_BEHIND: u32 = 4;

/// The odds of leaving before a round, from the second on, are the product of these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Withdrawals {
    /// For a leader, in hundredths.
    pub by_level: ByLevel,
    pub by_speed: BySpeed,
    /// At ½, 1, 1½ and 2 points behind the lead.
    pub behind: [f64; FAR_BEHIND as usize],
    pub after_a_loss: f64,
    pub before_the_last_round: f64,
}

/// How a player stands between two rounds.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub halves_behind: u32,
    pub has_just_lost: bool,
    pub is_before_the_last_round: bool,
}

impl Withdrawals {
    /// The part of the odds that is the same all through an event.
    pub fn own_odds(&self, rating: f64, kind: EventKind) -> f64 {
        self.by_level.at(rating) / 100.0 * self.by_speed.at(kind)
    }

    pub fn chance(&self, own_odds: f64, standing: Standing) -> f64 {
        let mut odds = own_odds;
        if let Some(step) = standing.halves_behind.min(FAR_BEHIND).checked_sub(1) {
            odds *= self.behind[step as usize];
        }
        if standing.has_just_lost {
            odds *= self.after_a_loss;
        }
        if standing.is_before_the_last_round {
            odds *= self.before_the_last_round;
        }
        odds / (1.0 + odds)
    }
}
