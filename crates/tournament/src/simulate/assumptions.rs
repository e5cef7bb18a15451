//! What a simulation assumes beyond its event.

use crate::measured::{Constants, FITTED, PAIRING_DOUBT, PairingDoubt, WITHDRAWALS, Withdrawals};

/// The default is the event's own
/// [`Model`](crate::Model), and a director who pairs exactly by the listed ratings and the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Assumptions {
    /// Decides the games in place of the event's model. A draw rate that is set there still holds.
    pub measured: Option<Constants>,
    /// Without `measured`, it moves only the chances of each opponent, so that the other figures
    /// of an event's own model stay what they have been.
    pub pairing_doubt: Option<PairingDoubt>,
    /// Players may leave a Swiss. Each one's figures are then from the runs in which they stay.
    pub withdrawals: Option<Withdrawals>,
}

impl Assumptions {
    /// The event's own model, with opponents as unsure as real ones.
    pub const REAL_PAIRINGS: Self =
        Self { measured: None, pairing_doubt: Some(PAIRING_DOUBT), withdrawals: None };
    /// Games, pairings and withdrawals as they were measured.
    pub const MEASURED: Self =
        Self { measured: Some(FITTED), withdrawals: Some(WITHDRAWALS), ..Self::REAL_PAIRINGS };
}
