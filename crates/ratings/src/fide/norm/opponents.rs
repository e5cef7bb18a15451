//! The conditions on the opponents' titles and federations.

use super::checklist::{Check, Condition, Status};
use super::totals::{FEWEST_GAMES, Totals};

const FEWEST_OTHER_FEDERATIONS: i32 = 2;

/// A count of opponents, and how far what is not known could move it.
#[derive(Clone, Copy)]
struct Count {
    have: i32,
    /// The least and the most that it is among the opponents entered, whatever fills the blanks.
    least: i32,
    most: i32,
    /// Opponents who are not known yet.
    unpaired: i32,
}

impl Count {
    fn new(have: i32, blanks: i32, totals: &Totals<'_>) -> Self {
        Self { have, least: have, most: have + blanks, unpaired: totals.unpaired as i32 }
    }

    fn at_least(self, condition: Condition, need: i32) -> Check {
        let status = if self.least >= need {
            Status::Met
        } else if self.most >= need {
            Status::Unknown
        } else if self.most + self.unpaired >= need {
            Status::Open
        } else {
            Status::Missed
        };
        Check { condition, have: self.have, need, status }
    }

    fn at_most(self, condition: Condition, limit: i32) -> Check {
        let status = if self.least > limit {
            Status::Missed
        } else if self.most > limit {
            Status::Unknown
        } else if self.most + self.unpaired > limit {
            Status::Open
        } else {
            Status::Met
        };
        Check { condition, have: self.have, need: limit, status }
    }
}

/// Shares are of nine games at least. Minimums round up, and maximums down.
pub fn checks(totals: &Totals<'_>, own_federation: Option<&str>) -> [Check; 5] {
    let games = totals.games().max(FEWEST_GAMES) as i32;
    let titled = Count::new(totals.titled, totals.unknown_titles, totals);
    let holders = Count::new(totals.title_holders, totals.unknown_titles, totals);

    let blanks = totals.unknown_federations;
    let largest = totals.federations.values().copied().max().unwrap_or(0);
    let from_own = own_federation.and_then(|own| totals.federations.get(own)).copied();
    let other_federations = totals.federations.len() - usize::from(from_own.is_some());
    let mut others = Count::new(other_federations as i32, blanks, totals);
    let mut own = Count::new(from_own.unwrap_or(0), blanks, totals);
    let any_one = Count::new(largest, blanks, totals);
    if own_federation.is_none() {
        // Any of the opponents' federations could be the player's own.
        others.least -= 1;
        own.most = any_one.most;
    }
    [
        titled.at_least(Condition::Titled, (games + 1) / 2),
        holders.at_least(Condition::TitleHolders, (games + 2) / 3),
        others.at_least(Condition::OtherFederations, FEWEST_OTHER_FEDERATIONS),
        own.at_most(Condition::OwnFederation, games * 3 / 5),
        any_one.at_most(Condition::OneFederation, games * 2 / 3),
    ]
}
