//! Written by `cargo xtask accuracy`.

use super::constants::{ByLevel, BySpeed, Constants, Provisional, Unrated};
use super::doubt::{Doubt, PairingDoubt};
use super::withdrawals::Withdrawals;

pub const FITTED: Constants = Constants {
    steepness: ByLevel([6.353, 2.226, 2.088, 2.173, 3.55, 4.014]),
    steepness_by_speed: BySpeed { dual: 1.055, quick: 0.907, blitz: 0.91 },
    form: ByLevel([1.296, 0.862, 0.754, 0.715, 0.648, 0.536]),
    draws: ByLevel([0.807, 0.172, 0.286, 0.502, 0.747, 1.32]),
    draws_by_speed: BySpeed { dual: 0.777, quick: 0.519, blitz: 0.504 },
    white_at_500: 0.105,
    white_at_2000: 0.187,
    flukes: 0.037,
    provisional: Provisional { half_gone_at: 0.822, pull: 1.388, rise: -3.263, form: 3.448 },
    unrated: Unrated {
        under_average: ByLevel([-0.045, 0.316, 0.579, 0.605, 0.588, 0.572]),
        form_at_500: 2.268,
        form_at_1500: 3.527,
    },
};

pub const WITHDRAWALS: Withdrawals = Withdrawals {
    by_level: ByLevel([0.545, 0.453, 0.569, 1.067, 1.81, 1.377]),
    by_speed: BySpeed { dual: 0.69, quick: 0.518, blitz: 0.264 },
    behind: [1.459, 1.417, 2.589, 2.97],
    after_a_loss: 1.406,
    before_the_last_round: 2.769,
};

pub const PAIRING_DOUBT: PairingDoubt = PairingDoubt {
    at_the_start: Doubt { ratings: 40.0, set_aside: 0.1, no_switches: 0.15 },
    with_wrong_seeds: Doubt { ratings: 50.0, set_aside: 0.04, no_switches: 0.15 },
    with_known_seeds: Doubt { ratings: 50.0, set_aside: 0.04, no_switches: 0.15 },
};
