//! Entering one game.

use ratings::Color;
use tournament::entries::Entry;
use tournament::field::{Edit, EditError, EntrantId, Field, Seat};
use tournament::{Slot, Turn};

use super::setup::Setup;

/// Sets one game for each of some players in turn. In a double Swiss, the round's other game goes
/// with it, so that the two never have different opponents.
pub fn set_games(setup: &Setup, game: usize, slots: &[(usize, Slot)]) -> Vec<Edit<'static>> {
    let entrants: Vec<EntrantId> = setup.people.iter().map(|person| person.entrant).collect();
    let edit = |game: usize, slots: &[(usize, Slot)]| {
        let seat = |&(player, slot): &(usize, Slot)| {
            Some((*entrants.get(player)?, Seat::from_slot(slot, &entrants)))
        };
        Edit::SetGames { game, seats: slots.iter().filter_map(seat).collect() }
    };
    let mut edits = vec![edit(game, slots)];
    if setup.event.games_a_round() == 2 {
        let other_game = game ^ 1;
        let follows = |&(player, slot): &(usize, Slot)| {
            Some((player, other_leg(slot, setup.event.players.get(player)?.slot(other_game))?))
        };
        edits.push(edit(other_game, &slots.iter().filter_map(follows).collect::<Vec<_>>()));
    }
    edits
}

/// What the other game of a double round must become, if it can't stay as `other`.
fn other_leg(slot: Slot, other: Slot) -> Option<Slot> {
    match slot {
        Slot::Game { opponent, color, .. } if other.opponent() != Some(opponent) => {
            let is_forfeit = matches!(other, Slot::Unplayed(Turn::Forfeit(_)));
            (!is_forfeit).then_some(Slot::Game {
                opponent,
                color: color.map(Color::other),
                outcome: None,
            })
        }
        Slot::Unplayed(Turn::FullBye | Turn::HalfBye) => Some(slot),
        _ => None,
    }
}

/// Those whom `player` can meet in `game`: their own quad, and nobody too often for a round robin.
pub fn possible_opponents(setup: &Setup, player: usize, game: usize) -> Vec<usize> {
    let (event, mut group) = (&setup.event, setup.group_of(player));
    let present = event.players.get(player).and_then(|own| own.slot(game).opponent());
    let most = if event.is_round_robin(&group) { event.meetings() } else { usize::MAX };
    group.retain(|other| {
        *other != player && (Some(*other) == present || event.met(player, *other) < most)
    });
    group
}

/// Adds somebody who is not in the list and plays only the games entered for them, as a house player does.
///
/// # Errors
/// When the field is full, or has them already.
pub fn add_guest(field: &mut Field, host: EntrantId, guest: Entry) -> Result<EntrantId, EditError> {
    let section = field.get(host).ok_or(EditError::NoSuchEntrant)?.section().to_owned();
    field.apply(Edit::Add(Entry { section, withdrawn: true, ..guest }))?;
    field.entrants().last().map(|own| own.id()).ok_or(EditError::NoSuchEntrant)
}

/// Pairs `player` in `game` with a [guest](add_guest).
///
/// # Errors
/// As [`add_guest`].
pub fn meet_guest(
    field: &mut Field,
    setup: &Setup,
    player: usize,
    game: usize,
    guest: Entry,
) -> Result<(), EditError> {
    let host = setup.people.get(player).ok_or(EditError::NoSuchEntrant)?.entrant;
    let opponent = add_guest(field, host, guest)?;
    let each = setup.event.games_a_round();
    for game in (game - game % each..).take(each) {
        let seat = Seat::Game { opponent, color: None, outcome: None };
        field.apply(Edit::SetGames { game, seats: vec![(host, seat)] })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use ratings::{Date, Outcome};

    use super::*;
    use crate::address::Address;
    use crate::predict::field;
    use crate::predict::form::reading_at;

    fn play(address: &mut Address, game: usize, opponent: usize) -> Setup {
        let slot = Slot::Game { opponent, color: Some(Color::White), outcome: Some(Outcome::Win) };
        let edits = set_games(&reading_at(address).setup.unwrap(), game, &[(0, slot)]);
        field::edit(address, edits, Date::default()).unwrap();
        reading_at(address).setup.unwrap()
    }

    #[test]
    fn both_games_of_a_double_round_are_against_one_opponent() {
        let mut address =
            Address::parse("predict?format=double-swiss&rounds=2&players=1800,1700,1600,1500");
        play(&mut address, 0, 2);
        let setup = play(&mut address, 1, 3);
        let opponents =
            |player: usize| [0, 1].map(|game| setup.event.players[player].slot(game).opponent());
        assert_eq!((opponents(0), opponents(2)), ([Some(3); 2], [None; 2]));
        let link = "predict?format=double-swiss&rounds=1#field=1800;;;;;;;;;;;W2+W3,1700,1600,1500";
        assert!(
            reading_at(&Address::parse(link)).first_problem().unwrap().contains("one opponent")
        );
    }

    #[test]
    fn a_quad_offers_its_own_players_once_each_in_any_order() {
        let mut address =
            Address::parse("predict?format=quads&players=1900,1800,1700,1600,1500,1400,1300,1200");
        let setup = play(&mut address, 0, 1);
        assert_eq!(possible_opponents(&setup, 0, 0), [1, 2, 3]);
        assert_eq!(possible_opponents(&setup, 0, 1), [2, 3]);
    }
}
