//! A round's pairing sheet: proposed boards, and the edits that correct them or give results.

use ratings::{Color, Outcome};
use tournament::field::Edit;
use tournament::{Slot, Turn};

use super::games::set_games;
use super::params::ROUND;
use super::setup::Setup;
use crate::address::Address;
use crate::form::Form;

/// The game, from 0, whose pairings are on show: the address's, or else the first that is open.
pub fn game_on_show(address: &Address, setup: &Setup) -> usize {
    match Form::new(address).get(ROUND) {
        Some(round) => (round as usize).min(setup.event.games()).saturating_sub(1),
        None => setup.first_open_game().unwrap_or(0),
    }
}

/// One line of a pairing sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Game { white: usize, black: usize },
    Unplayed { player: usize, turn: Turn },
}

/// Everyone's part in one game of the event: as entered, or else as proposed, with no result.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairings {
    pub setup: Setup,
    pub game: usize,
    slots: Vec<Slot>,
}

impl Pairings {
    /// `proposed` has each player's games if ratings hold. It may be from before the last edit, so
    /// it is used only for players who have nothing entered.
    pub fn of(setup: &Setup, game: usize, proposed: &[Vec<Turn>]) -> Self {
        let entered: Vec<Slot> = setup.event.players.iter().map(|own| own.slot(game)).collect();
        let proposal = |player: usize| Some(Slot::from(*proposed.get(player)?.get(game)?));
        let slot = |player: usize| match (entered[player], proposal(player)) {
            (Slot::Open, Some(Slot::Game { opponent, color, .. })) => {
                let is_mutual = proposal(opponent).and_then(Slot::opponent) == Some(player);
                match is_mutual && entered.get(opponent) == Some(&Slot::Open) {
                    true => Slot::Game { opponent, color, outcome: None },
                    false => Slot::Open,
                }
            }
            (Slot::Open, Some(unplayed)) => unplayed,
            (own, _) => own,
        };
        Self { setup: setup.clone(), game, slots: (0..entered.len()).map(slot).collect() }
    }

    pub fn slot(&self, player: usize) -> Slot {
        self.slots.get(player).copied().unwrap_or_default()
    }

    /// The games, in the order of their first-listed players, and then those who have none.
    pub fn boards(&self) -> Vec<Board> {
        let (mut games, mut unplayed) = (Vec::new(), Vec::new());
        for (player, slot) in self.slots.iter().enumerate() {
            match *slot {
                Slot::Game { opponent, color, .. } if player < opponent => {
                    games.push(match color {
                        Some(Color::Black) => Board::Game { white: opponent, black: player },
                        Some(Color::White) | None => Board::Game { white: player, black: opponent },
                    })
                }
                Slot::Unplayed(turn) => unplayed.push(Board::Unplayed { player, turn }),
                Slot::Game { .. } | Slot::Open => {}
            }
        }
        games.extend(unplayed);
        games
    }

    pub fn result(&self, player: usize) -> Option<Outcome> {
        result_of(self.slot(player))
    }

    /// Whether some of the boards are only proposed.
    pub fn has_proposals(&self) -> bool {
        self.proposals().next().is_some()
    }

    fn proposals(&self) -> impl Iterator<Item = (usize, Slot)> {
        let players = &self.setup.event.players;
        let is_proposed =
            |(player, slot): &(usize, Slot)| players[*player].slot(self.game) != *slot;
        self.slots.iter().copied().enumerate().filter(is_proposed)
    }

    /// The first change enters the whole round, so that the other boards stay where they are.
    fn change(&self, changes: impl IntoIterator<Item = (usize, Slot)>) -> Vec<Edit<'static>> {
        set_games(&self.setup, self.game, &self.proposals().chain(changes).collect::<Vec<_>>())
    }

    /// A game or a forfeit enters the round. A bye or an absence enters only itself, so that the
    /// boards which are still proposed are paired again around it.
    pub fn set(&self, player: usize, slot: Slot) -> Vec<Edit<'static>> {
        let entered = self.entered(player);
        match slot {
            Slot::Game { .. } | Slot::Unplayed(Turn::Forfeit(_)) => self.change([(player, slot)]),
            Slot::Unplayed(_) => self.alone(player, slot, entered.opponent().is_some()),
            Slot::Open => self.alone(player, slot, matches!(entered, Slot::Unplayed(_))),
        }
    }

    fn entered(&self, player: usize) -> Slot {
        self.setup.event.players.get(player).map(|own| own.slot(self.game)).unwrap_or_default()
    }

    /// When that `frees_someone` in a round that is paired, they meet the odd player out, who then
    /// needs no bye.
    fn alone(&self, player: usize, slot: Slot, frees_someone: bool) -> Vec<Edit<'static>> {
        let others = || (0..self.slots.len()).filter(|other| *other != player);
        let is_paired = others().any(|other| self.entered(other).opponent().is_some());
        let odd = others().rfind(|other| self.entered(*other) == Slot::Unplayed(Turn::FullBye));
        let mut slots = vec![(player, slot)];
        slots.extend(odd.filter(|_| frees_someone && is_paired).map(|odd| (odd, Slot::Open)));
        set_games(&self.setup, self.game, &slots)
    }

    /// Gives a board a result, or takes it away if the board has that one already.
    pub fn toggle_result(&self, white: usize, black: usize, tapped: Outcome) -> Vec<Edit<'static>> {
        let outcome = if self.result(white) == Some(tapped) { None } else { Some(tapped) };
        let Slot::Game { color, .. } = self.slot(white) else { return Vec::new() };
        self.set(white, Slot::Game { opponent: black, color, outcome })
    }

    pub fn swap_colors(&self) -> Vec<Edit<'static>> {
        let swapped = |(player, slot): (usize, &Slot)| {
            let Slot::Game { opponent, color, outcome } = *slot else { return None };
            Some((player, Slot::Game { opponent, color: color.map(Color::other), outcome }))
        };
        self.change(self.slots.iter().enumerate().filter_map(swapped))
    }

    /// Takes a player out from this game on. They are marked as withdrawn, as under Field, unless
    /// they have an earlier game still to be paired.
    pub fn withdraw(&self, player: usize) -> Vec<Edit<'static>> {
        let Some(person) = self.setup.people.get(player) else { return Vec::new() };
        let own = &self.setup.event.players[player];
        let leaves_now = (0..self.game).all(|game| own.slot(game) != Slot::Open);
        let absent = if leaves_now { Slot::Open } else { Slot::Unplayed(Turn::Out) };
        let mut edits = self.alone(player, absent, self.entered(player).opponent().is_some());
        for game in self.game + 1..self.setup.event.games() {
            edits.extend(set_games(&self.setup, game, &[(player, absent)]));
        }
        edits.extend(
            leaves_now.then_some(Edit::Withdraw { entrant: person.entrant, withdrawn: true }),
        );
        edits
    }
}

const fn result_of(slot: Slot) -> Option<Outcome> {
    if let Slot::Game { outcome, .. } = slot { outcome } else { None }
}

#[cfg(test)]
mod tests {
    use ratings::Date;

    use super::*;
    use crate::predict::field;
    use crate::predict::form::reading_at;

    const FIVE_PLAYERS: &str = "predict?rounds=2&players=1800,1700,1600,1500,1400";

    const SIX_PLAYERS: &str = "predict?rounds=2&players=1800,1700,1600,1500,1400,1300";

    fn first_round(address: &Address) -> Pairings {
        let setup = reading_at(address).setup.unwrap();
        Pairings::of(&setup, 0, &tournament::if_ratings_hold(&setup.event).unwrap().turns)
    }

    /// Each row's rounds after an edit to the first round.
    fn edited(
        address: &mut Address,
        edits: impl Fn(&Pairings) -> Vec<Edit<'static>>,
    ) -> Vec<String> {
        let edits = edits(&first_round(address));
        field::edit(address, edits, Date::default()).unwrap();
        let field = field::read(address);
        field.entrants().iter().map(|entrant| field.rounds_text(entrant.id())).collect()
    }

    #[test]
    fn the_top_half_is_proposed_against_the_bottom_with_the_bye_last() {
        assert_eq!(
            first_round(&Address::parse(FIVE_PLAYERS)).boards(),
            [
                Board::Game { white: 0, black: 2 },
                Board::Game { white: 3, black: 1 },
                Board::Unplayed { player: 4, turn: Turn::FullBye },
            ]
        );
    }

    #[test]
    fn a_result_enters_the_whole_round_and_a_second_tap_takes_only_itself_back() {
        let mut address = Address::parse(FIVE_PLAYERS);
        let tap = |round: &Pairings| round.toggle_result(0, 2, Outcome::Loss);
        assert_eq!(edited(&mut address, tap), ["L3w", "?4b", "W1b", "?2w", "B"]);
        assert_eq!(edited(&mut address, Pairings::swap_colors), ["L3b", "?4w", "W1w", "?2b", "B"]);
        edited(&mut address, Pairings::swap_colors);
        assert_eq!(edited(&mut address, tap), ["?3w", "?4b", "?1b", "?2w", "B"]);
    }

    #[test]
    fn a_withdrawal_is_the_one_that_the_field_shows_and_can_take_back() {
        let mut address = Address::parse(FIVE_PLAYERS);
        assert_eq!(edited(&mut address, |round| round.withdraw(4)), [""; 5]);
        assert!(field::read(&address).entrants()[4].is_withdrawn());
    }

    #[test]
    fn a_bye_before_any_result_has_the_round_paired_again_and_enters_nothing_else() {
        let mut address = Address::parse(SIX_PLAYERS);
        let rounds = edited(&mut address, |round| round.set(0, Slot::Unplayed(Turn::HalfBye)));
        assert_eq!(rounds, ["H", "", "", "", "", ""]);
        assert_eq!(first_round(&address).slot(5), Slot::Unplayed(Turn::FullBye));
    }

    #[test]
    fn whoever_is_left_without_a_game_meets_the_odd_player_out() {
        let mut address = Address::parse(SIX_PLAYERS);
        let half_bye =
            |player| move |round: &Pairings| round.set(player, Slot::Unplayed(Turn::HalfBye));
        edited(&mut address, |round| round.toggle_result(4, 1, Outcome::Win));
        edited(&mut address, half_bye(0));
        assert_eq!(edited(&mut address, |round| round.toggle_result(4, 1, Outcome::Loss))[3], "B");

        let mut taken_back = address.clone();
        edited(&mut taken_back, |round| round.set(0, Slot::Open));
        assert_eq!(first_round(&taken_back).slot(3).opponent(), Some(0));
        edited(&mut address, half_bye(5));
        assert_eq!(first_round(&address).slot(3).opponent(), Some(2));
    }

    #[test]
    fn a_proposal_from_before_an_edit_never_goes_over_it() {
        let before = reading_at(&Address::parse(FIVE_PLAYERS)).setup.unwrap();
        let proposed = tournament::if_ratings_hold(&before.event).unwrap().turns;
        let after = reading_at(&Address::parse(
            "predict?rounds=2#field=1800;;;;;;;;;;;W2,1700,1600,1500,1400",
        ));
        let round = Pairings::of(&after.setup.unwrap(), 0, &proposed);
        assert_eq!([0, 2, 3].map(|player| round.slot(player).opponent()), [Some(1), None, None]);
    }

    #[test]
    fn the_round_on_show_is_one_that_the_event_has() {
        let one_round_played = "#field=1500;;;;;;;;;;;W2,1400,1300;;;;;;;;;;;B";
        for (round, game) in [("", 1), ("x", 1), ("0", 0), ("1", 0), ("99", 2)] {
            let address = Address::parse(&format!("?rounds=3&round={round}{one_round_played}"));
            let setup = reading_at(&address).setup.unwrap();
            assert_eq!(game_on_show(&address, &setup), game, "{round}");
        }
    }
}
