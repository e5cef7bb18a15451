//! What is known of one player's strength, and the odds that follow.

use ratings::elo::Chances;
use ratings::{Color, Outcome};

/// A point of the standard normal distribution, and the share of it that the point stands for.
struct Node {
    deviations: f64,
    weight: f64,
}

/// Half of the eight-point Gauss-Hermite rule. The other half mirrors it.
const NODES: [Node; 4] = [
    Node { deviations: 0.539_079_811_351, weight: 0.373_012_257_679 },
    Node { deviations: 1.636_519_042_435, weight: 0.117_239_907_662 },
    Node { deviations: 2.802_485_861_288, weight: 0.009_635_220_121 },
    Node { deviations: 4.144_547_186_126, weight: 0.000_112_614_538 },
];

/// A player's strength in one event, as a normal distribution, and their share in what else
/// decides a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub(super) strength: f64,
    pub(super) variance: f64,
    /// e to half the strength that White adds.
    pub(super) white: f64,
    pub(super) drawishness: f64,
    pub(super) flukes: f64,
}

/// The chances of a player who is stronger by twice the logarithm of `lead`: Davidson's model of
/// draws, with some games left to chance.
fn chances_at(lead: f64, draws: f64, flukes: f64) -> Chances {
    let by_strength = (1.0 - flukes) / (lead * lead + draws * lead + 1.0);
    let by_chance = flukes / (2.0 + draws);
    Chances {
        win: lead * lead * by_strength + by_chance,
        draw: draws * (lead * by_strength + by_chance),
        loss: by_strength + by_chance,
    }
}

impl Prospect {
    /// Calls `visit` with each node for the difference in strength, and the chances there.
    fn over_forms(&self, other: &Self, color: Option<Color>, mut visit: impl FnMut(Node, Chances)) {
        let first_move = match color {
            Some(Color::White) => self.white,
            Some(Color::Black) => 1.0 / other.white,
            None => 1.0,
        };
        let lead = first_move * libm::exp((self.strength - other.strength) / 2.0);
        let spread = (self.variance + other.variance).sqrt();
        let draws = self.drawishness * other.drawishness;
        for Node { deviations, weight } in NODES {
            let luck = libm::exp(deviations * spread / 2.0);
            visit(Node { deviations, weight }, chances_at(lead * luck, draws, self.flukes));
            visit(
                Node { deviations: -deviations, weight },
                chances_at(lead / luck, draws, self.flukes),
            );
        }
    }

    /// This player's chances against `other`, over all the forms that the two could be in.
    pub fn chances(&self, other: &Self, color: Option<Color>) -> Chances {
        let mut sum = Chances { win: 0.0, draw: 0.0, loss: 0.0 };
        self.over_forms(other, color, |Node { weight, .. }, chances| {
            sum.win += weight * chances.win;
            sum.draw += weight * chances.draw;
            sum.loss += weight * chances.loss;
        });
        sum
    }

    /// Takes in this player's result against `other`, and gives the chance that it had. Each is
    /// left as the normal distribution with the right mean and variance.
    pub fn learn(&mut self, other: &mut Self, color: Option<Color>, outcome: Outcome) -> f64 {
        let (mut chance, mut sum, mut sum_of_squares) = (0.0, 0.0, 0.0);
        self.over_forms(other, color, |Node { deviations, weight }, chances| {
            let weight = weight * chances.chance(outcome);
            chance += weight;
            sum += weight * deviations;
            sum_of_squares += weight * deviations * deviations;
        });
        let shift = sum / chance;
        let narrowing = 1.0 - (sum_of_squares / chance - shift * shift);
        let variance = self.variance + other.variance;
        for (player, shift) in [(self, shift), (other, -shift)] {
            let share = player.variance / variance;
            player.strength += share * shift * variance.sqrt();
            player.variance *= 1.0 - share * narrowing;
        }
        chance
    }
}

/// How one player plays in one run, in the form that makes a game's odds a few multiplications.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    /// Each is e to half the strength.
    as_white: f64,
    as_black: f64,
    drawishness: f64,
    flukes: f64,
}

impl Prospect {
    /// Their form when their strength is `deviations` from its mean.
    pub(crate) fn form(&self, deviations: f64) -> Form {
        let as_black = libm::exp((self.strength + deviations * self.variance.sqrt()) / 2.0);
        let Self { drawishness, flukes, .. } = *self;
        Form { as_white: as_black * self.white, as_black, drawishness, flukes }
    }
}

impl Form {
    /// White's chances.
    pub fn chances(white: &Self, black: &Self) -> Chances {
        chances_at(
            white.as_white / black.as_black,
            white.drawishness * black.drawishness,
            white.flukes,
        )
    }
}
