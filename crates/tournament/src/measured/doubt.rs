//! How far real pairings stray from the rules applied to the listed ratings.

use serde::{Deserialize, Serialize};

/// What each run of a forecast does differently, so that an opponent's chance is as good as it says.
/// The first two are means: each run scales them by a draw of its own, since most events are
/// paired nearly as expected and a few are far off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// The standard deviation of the director's ratings around the listed ones, in points.
    pub ratings: f64,
    /// The chance that a player is paired apart from their score group in a round. It stands for
    /// all else that moves the boards unannounced: late byes, team-mates, a director's choice.
    pub set_aside: f64,
    /// The share of events in which nobody is switched for color.
    pub no_switches: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairingDoubt {
    /// Before round 1, with seeds that come from the ratings.
    pub at_the_start: Doubt,
    /// After a round 1 that those seeds don't explain.
    pub with_wrong_seeds: Doubt,
    /// The director's order is given, or round 1 bears it out.
    pub with_known_seeds: Doubt,
}
