//! How far to trust a score.

use crate::Tally;

/// The normal quantile for 95%.
pub const Z_95: f64 = 1.959_964;

/// A share of the points, with its 95% Wilson range. A draw counts as half a win, which makes the
/// range a little wider than it need be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Range {
    /// `None` for no games.
    pub fn of(tally: Tally) -> Option<Self> {
        let games = f64::from(tally.games());
        (games > 0.0).then(|| {
            let (share, spread) = (tally.score().points() / games, Z_95 * Z_95 / games);
            let middle = (share + spread / 2.0) / (1.0 + spread);
            let reach = (spread * (share * (1.0 - share) + spread / 4.0)).sqrt() / (1.0 + spread);
            let low = if share == 0.0 { 0.0 } else { middle - reach };
            Self { share, low, high: if share == 1.0 { 1.0 } else { middle + reach } }
        })
    }
}

/// Results, and what the ratings expected of the games that had both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub all: Tally,
    pub with_ratings: Tally,
    expected: f64,
}

impl Record {
    pub fn add(&mut self, outcome: crate::Outcome, expected: Option<f64>) {
        self.all.record(outcome);
        if let Some(expected) = expected {
            self.with_ratings.record(outcome);
            self.expected += expected;
        }
    }

    /// The share of the points that was expected.
    pub fn expected(self) -> Option<f64> {
        (self.with_ratings.games() > 0)
            .then(|| self.expected / f64::from(self.with_ratings.games()))
    }

    /// The share scored minus the share expected, over the same games.
    pub fn surplus(self) -> Option<f64> {
        Some(Range::of(self.with_ratings)?.share - self.expected()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn published_wilson_intervals() {
        // Newcombe, Statistics in Medicine 17 (1998), table II.
        for (wins, games, low, high) in [
            (81, 263, 0.2553, 0.3662),
            (15, 148, 0.0624, 0.1605),
            (0, 20, 0.0, 0.1611),
            (1, 29, 0.0061, 0.1718),
        ] {
            let range = Range::of(Tally { wins, draws: 0, losses: games - wins }).unwrap();
            assert!(
                (range.low - low).abs() < 5e-5 && (range.high - high).abs() < 5e-5,
                "{range:?}"
            );
        }
    }
}
