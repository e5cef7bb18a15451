//! A real section, as the event that a user would have entered at some point of it.

use tournament::measured::{Constants, FITTED};
use tournament::{Event, Format, Player, Slot, Turn};

use crate::corpus::{Kind, Row, Section};

/// A Swiss whose rows have been shuffled, since their order would give away the result.
pub struct Swiss(Section);

impl Swiss {
    /// Those of `sections` that are ordinary Swisses of 3 to 9 rounds and at least 6 players.
    pub fn among(sections: &[Section]) -> Vec<Self> {
        sections.iter().filter(|section| is_a_plain_swiss(section)).map(Self::shuffled).collect()
    }

    fn shuffled(section: &Section) -> Self {
        let mut order: Vec<usize> = (0..section.rows.len()).collect();
        fastrand::Rng::with_seed(section.event.into()).shuffle(&mut order);
        let mut new_place = vec![0; order.len()];
        for (place, row) in order.iter().enumerate() {
            new_place[*row] = place;
        }
        let moved = |row: &usize| {
            let row = &section.rows[*row];
            let turns = row.turns.iter().map(|turn| turn.renumbered(|old| new_place[old]));
            Row { turns: turns.collect(), ..row.clone() }
        };
        Self(Section { rows: order.iter().map(moved).collect(), ..section.clone() })
    }

    pub const fn section(&self) -> &Section {
        &self.0
    }

    pub fn opponent(&self, player: usize, round: usize) -> Option<usize> {
        self.0.rows[player].turns[round].game().map(|(opponent, _)| opponent)
    }

    /// With so many rounds entered. Of the rest, only half-point byes and late entries are known.
    /// `constants` give the unrated a strength.
    pub fn after(&self, rounds: usize, constants: &Constants) -> Event {
        let section = &self.0;
        let mut players = Vec::new();
        for (row, prior) in section.rows.iter().zip(section.priors(constants)) {
            let listed = row.rating.before.map(|before| row.list.unwrap_or(before.rating.whole()));
            let comes_in =
                row.turns.iter().position(|turn| *turn != Turn::Out).unwrap_or(usize::MAX);
            let slot = |(round, turn): (usize, &Turn)| {
                let is_known = round < rounds || round < comes_in || *turn == Turn::HalfBye;
                if is_known { Slot::from(*turn) } else { Slot::Open }
            };
            let slots = row.turns.iter().enumerate().map(slot).collect();
            players.push(Player { slots, ..Player::new(listed, prior) });
        }
        Event::new(players, Format::Swiss, section.rounds(), section.rules)
    }

    /// As far as `round`, counted from 0, knowing who was there to be paired for it. A lone full-point bye was the director's choice.
    pub fn with_those_present(&self, round: usize) -> Event {
        let turns = || self.0.rows.iter().map(|row| row.turns[round]);
        let has_one_bye = turns().filter(|turn| *turn == Turn::FullBye).count() == 1;
        let mut event = Event { rounds: round + 1, ..self.after(round, &FITTED) };
        for (player, turn) in event.players.iter_mut().zip(turns()) {
            let was_paired = match turn {
                Turn::Played { .. } | Turn::Forfeit(_) => true,
                Turn::FullBye => has_one_bye,
                Turn::HalfBye | Turn::Out => false,
            };
            player.set_slot(round, if was_paired { Slot::Open } else { Slot::from(turn) });
        }
        event
    }
}

/// Left out are sheets of extra games, where few play round 1, and double rounds.
fn is_a_plain_swiss(section: &Section) -> bool {
    let (players, rounds) = (section.rows.len(), section.rounds());
    if section.kind != Kind::Swiss
        || section.is_a_grid
        || section.rules.is_match
        || section.has_reentries()
    {
        return false;
    }
    if !(3..=9).contains(&rounds) || players < 6 || players <= rounds {
        return false;
    }
    let opponent = |row: &Row, round: usize| row.turns[round].game().map(|(opponent, _)| opponent);
    let playing = |round: usize| section.rows.iter().filter_map(|row| opponent(row, round)).count();
    let meets_again =
        |row: &Row| opponent(row, 0).is_some() && opponent(row, 0) == opponent(row, 1);
    2 * playing(0) >= players
        && (1..rounds).all(|round| playing(round) > 0)
        && !section.rows.iter().any(meets_again)
}
