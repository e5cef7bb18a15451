//! Rating floors. The highest that applies is used, after both passes.

use crate::{Rating, Tally};

/// The floor that a best established rating earns: 200 below it, down to a multiple of 100, from
/// 1200 to 2100.
pub fn earned(peak: Rating) -> Option<f64> {
    let floor = (peak.whole() - 200) / 100 * 100;
    (floor >= 1200).then(|| f64::from(floor.min(2100)))
}

/// The over-the-board floor from a whole career's results and its events of three or more games.
pub fn personal(results: Tally, events: u32) -> f64 {
    f64::from((100 + 4 * results.wins + 2 * results.draws + events).min(150))
}

/// The floor for winning $4,000 or more of a prize limited to ratings under `limit`.
pub fn prize(limit: Rating) -> f64 {
    ((limit.get() / 100.0).ceil() * 100.0).min(2000.0)
}

/// Where a floor came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Entered, or published by US Chess.
    Given,
    /// Earned by this peak rating.
    Peak(i32),
    /// Earned by this event's wins and draws.
    Personal,
    Universal,
}

/// The lowest rating that a player can have after an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub rating: f64,
    pub source: Source,
}

impl Floor {
    /// The highest floor that can be proved from what is known. A given floor stands in for the
    /// peak's, since the US Chess office can lower an earned one.
    pub(super) fn highest(
        given: Option<Rating>,
        peak: Option<Rating>,
        event: Option<Tally>,
    ) -> Self {
        let standing = match given {
            Some(given) => Some((given.get(), Source::Given)),
            None => peak.and_then(|peak| Some((earned(peak)?, Source::Peak(peak.whole())))),
        };
        let personal = event.map(|t| (personal(t, u32::from(t.games() >= 3)), Source::Personal));
        let universal = Self { rating: Rating::MIN.get(), source: Source::Universal };
        standing.into_iter().chain(personal).fold(universal, |best, (rating, source)| {
            if rating > best.rating { Self { rating, source } } else { best }
        })
    }
}
