//! How far to trust a score.

use crate::Tally;

/// The normal quantile for 95%.
const Z_95: f64 = 1.959_964;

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

/// The games at a steady `share` that put its whole range on one side of 50%. `None` at exactly 50%.
pub fn games_to_settle(share: f64) -> Option<u32> {
    (share != 0.5).then(|| ((Z_95 / (2.0 * share - 1.0)).powi(2) as u32).saturating_add(1))
}

/// How a score's range lies against 50%.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settled {
    Edge,
    Weakness,
    /// With about how many more games it would take at this score.
    Not(Option<u32>),
}

impl Settled {
    pub fn of(tally: Tally) -> Self {
        match Range::of(tally) {
            Some(range) if range.low > 0.5 => Self::Edge,
            Some(range) if range.high < 0.5 => Self::Weakness,
            range => Self::Not(
                range
                    .and_then(|range| games_to_settle(range.share))
                    .map(|all| all.saturating_sub(tally.games())),
            ),
        }
    }
}

/// Results, and what the ratings expected of the games that had both.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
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
    fn six_of_eight_is_not_settled() {
        assert_eq!(
            [0.55, 0.6, 0.65, 0.7, 0.75].map(games_to_settle),
            [385, 97, 43, 25, 16].map(Some)
        );
        let settled = [(6, 2), (12, 4), (4, 12), (5, 5)]
            .map(|(wins, losses)| Settled::of(Tally { wins, draws: 0, losses }));
        assert_eq!(
            settled,
            [Settled::Not(Some(8)), Settled::Edge, Settled::Weakness, Settled::Not(None)]
        );
    }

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
