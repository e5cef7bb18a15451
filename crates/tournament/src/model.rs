//! The chances of one game.

use ratings::elo::Chances;
use ratings::us_chess::EventKind;
use serde::{Deserialize, Serialize};

/// The draw rate between equals rated R is 1 / (1 + exp(1.64 − 1.41 (R − 1500) / 1000)), fitted to
/// 8,514 US Chess games.
const DRAW_OFFSET: f64 = 1.64;
const DRAW_SLOPE: f64 = 1.41;

/// How games are decided. The default is the official curve, with draws by rating level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// The 510-point curve that fits real games, with 25 points for White, in place of the 400-point one.
    pub fitted: bool,
    /// The draw rate between equals, in place of the one by rating level.
    pub draws: Option<f64>,
}

/// A rating in the form that makes a game's odds a few multiplications.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strength {
    as_white: f64,
    as_black: f64,
    drawishness: f64,
}

impl Model {
    pub(crate) fn strength(self, rating: f64) -> Strength {
        let (scale, edge) = if self.fitted { (510.0, 25.0) } else { (400.0, 0.0) };
        let power = |rating: f64| libm::exp10((rating - 1500.0) / scale);
        let drawishness = libm::exp((DRAW_SLOPE * (rating - 1500.0) / 1000.0 - DRAW_OFFSET) / 2.0);
        Strength { as_white: power(rating + edge), as_black: power(rating), drawishness }
    }

    pub(crate) fn odds(self, white: Strength, black: Strength, kind: EventKind) -> Chances {
        // No data was found for faster games; these two factors are assumptions.
        let speed = match kind {
            EventKind::Blitz => 0.5,
            EventKind::Quick => 0.75,
            EventKind::Regular | EventKind::Dual => 1.0,
        };
        let level = white.drawishness * black.drawishness;
        let draws = self.draws.unwrap_or(speed * (level / (1.0 + level)).min(Chances::MOST_DRAWS));
        Chances::of(white.as_white / (white.as_white + black.as_black), draws)
    }

    /// White's chances.
    pub fn chances(self, white: f64, black: f64, kind: EventKind) -> Chances {
        self.odds(self.strength(white), self.strength(black), kind)
    }
}
