//! What a simulation assumes beyond its event.

use crate::Event;
use crate::measured::{
    Constants, FITTED, PAIRING_DOUBT, PairingDoubt, Prospect, WITHDRAWALS, Withdrawals,
};

/// A player whose strength was judged in another section.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Visitor {
    pub player: usize,
    pub prospect: Prospect,
}

/// The default is the event's own [`Model`](crate::Model), and a director who pairs exactly by the
/// listed ratings and the rules.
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
    pub(super) visitor: Option<Visitor>,
}

impl Assumptions {
    /// The event's own model, with opponents as unsure as real ones.
    pub const REAL_PAIRINGS: Self = Self {
        measured: None,
        pairing_doubt: Some(PAIRING_DOUBT),
        withdrawals: None,
        visitor: None,
    };
    /// Games, pairings and withdrawals as they were measured.
    pub const MEASURED: Self =
        Self { measured: Some(FITTED), withdrawals: Some(WITHDRAWALS), ..Self::REAL_PAIRINGS };

    /// With `player` as strong as they are in `home`, where they are `player_at_home`. A section
    /// tells something of those who chose it, but moving to it makes nobody stronger.
    pub fn with_visitor(self, player: usize, home: &Event, player_at_home: usize) -> Self {
        let at_home = self.measured.and_then(|constants| {
            prospects(home, &home.groups(), &constants).get(player_at_home).copied()
        });
        Self { visitor: at_home.map(|prospect| Visitor { player, prospect }), ..self }
    }
}

/// Each player's before round 1, judged among their own group.
pub(super) fn prospects(
    event: &Event,
    groups: &[Vec<usize>],
    constants: &Constants,
) -> Vec<Prospect> {
    let mut numbered: Vec<(usize, Prospect)> = Vec::new();
    for group in groups {
        let priors = Vec::from_iter(group.iter().map(|player| event.players[*player].prior));
        numbered.extend(group.iter().copied().zip(constants.prospects(&priors, event.rules.kind)));
    }
    numbered.sort_by_key(|(player, _)| *player);
    numbered.into_iter().map(|(_, prospect)| prospect).collect()
}
