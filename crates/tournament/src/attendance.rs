//! Who has left an event, who rests, and whose games still count in the standings.

use ratings::Outcome;

use crate::{Event, Format, Player, Slot, Turn};

const ABSENT: Slot = Slot::Unplayed(Turn::Out);
const FORFEITED: Slot = Slot::Unplayed(Turn::Forfeit(Outcome::Loss));

impl Event {
    /// How often two players of a round robin meet.
    pub const fn meetings(&self) -> usize {
        if matches!(self.format, Format::DoubleRoundRobin) { 2 } else { 1 }
    }

    /// The rounds that each of `group` sits out, because a round robin's count is odd.
    const fn rests(&self, group: &[usize]) -> usize {
        if self.is_round_robin(group) && group.len() % 2 == 1 { self.meetings() } else { 0 }
    }

    /// The most games that one of `group` can play.
    pub const fn games_each(&self, group: &[usize]) -> usize {
        self.games() - self.rests(group)
    }

    fn slots_of<'a>(&self, player: &'a Player) -> impl Iterator<Item = Slot> + use<'a> {
        (0..self.games()).map(|game| player.slot(game))
    }

    /// The games that one of `group` has no result for yet.
    pub fn games_left(&self, player: usize, group: &[usize]) -> usize {
        let (mut open, mut paired, mut rested) = (0_usize, 0, 0);
        for slot in self.slots_of(&self.players[player]) {
            match slot {
                Slot::Open => open += 1,
                Slot::Game { outcome: None, .. } => paired += 1,
                Slot::Unplayed(Turn::Out | Turn::FullBye | Turn::HalfBye) => rested += 1,
                Slot::Game { .. } | Slot::Unplayed(_) => {}
            }
        }
        if self.is_round_robin(group) {
            let can_meet = |other: &&usize| {
                **other != player && self.slots_of(&self.players[**other]).any(|s| s == Slot::Open)
            };
            let to_play = |other: &usize| self.meetings().saturating_sub(self.met(player, *other));
            open = open.saturating_sub(self.rests(group).saturating_sub(rested));
            open = open.min(group.iter().filter(can_meet).map(to_play).sum());
        }
        open + paired
    }

    /// How many games of `player`'s are entered against `other`.
    pub fn met(&self, player: usize, other: usize) -> usize {
        self.players[player].slots.iter().filter(|slot| slot.opponent() == Some(other)).count()
    }

    /// Whether one of `group` is absent at the end, and not just resting. They win no prize.
    pub(crate) fn has_left(&self, player: usize, group: &[usize]) -> bool {
        let absences = self.slots_of(&self.players[player]).filter(|slot| *slot == ABSENT).count();
        self.players[player].slot(self.games() - 1) == ABSENT && absences > self.rests(group)
    }

    /// Those of a round robin who left before playing half their games (30B).
    pub(crate) fn dropped(&self, group: &[usize]) -> Vec<usize> {
        let is_dropped = |player: &usize| {
            let slots: Vec<Slot> = self.slots_of(&self.players[*player]).collect();
            let played = slots.iter().filter(|slot| slot.opponent().is_some()).count();
            let missed = slots.iter().rev().take_while(|slot| [ABSENT, FORFEITED].contains(slot));
            2 * played < self.games_each(group) && 2 * missed.count() > self.games_each(group)
        };
        if self.is_round_robin(group) {
            group.iter().copied().filter(is_dropped).collect()
        } else {
            Vec::new()
        }
    }

    /// `turn`, which somebody had in `game`, as the standings count it. A game against one of the
    /// `dropped` is rated, but gives no points; nor does their forfeit.
    pub(crate) fn counted(&self, turn: Turn, game: usize, dropped: &[usize]) -> Turn {
        let forfeits = |player: &usize| self.players[*player].slot(game) == FORFEITED;
        match turn {
            Turn::Played { opponent, .. } if dropped.contains(&opponent) => Turn::Out,
            Turn::Forfeit(Outcome::Win) if dropped.iter().any(forfeits) => Turn::Out,
            _ => turn,
        }
    }
}
