//! Withdrawals that nobody has announced.

use ratings::Outcome;

use super::games::Games;
use crate::Event;
use crate::measured::{Standing, Withdrawals};
use crate::random::Purpose;
use crate::swiss::Card;

/// One player of the group.
struct Entrant {
    player: usize,
    odds: f64,
    /// The game after the last that is entered for them. They stay until then.
    free_from: usize,
}

pub(super) struct Leaving {
    withdrawals: Withdrawals,
    entrants: Vec<Entrant>,
}

impl Leaving {
    pub fn new(event: &Event, group: &[usize], withdrawals: Withdrawals) -> Self {
        let entrant = |&player: &usize| {
            let last_entered = (0..event.games()).rfind(|game| !event.is_open(player, *game));
            Entrant {
                player,
                odds: withdrawals
                    .own_odds(event.players[player].prior.rating.get(), event.rules.kind),
                free_from: last_entered.map_or(0, |game| game + 1),
            }
        };
        Self { withdrawals, entrants: group.iter().map(entrant).collect() }
    }

    /// Marks those who leave before `game`, which is not the first. `cards` are the group's. Enough
    /// always stay for the rounds.
    pub fn before(&self, event: &Event, games: &mut Games, cards: &[Card], game: usize) {
        let Some(dice) = games.dice else { return };
        // Most events lose hardly anyone, and a few lose many.
        let of_this_event = dice.factor(Purpose::Leaving, self.entrants[0].player);
        let lead = cards.iter().map(|card| card.halves).max().unwrap_or(0);
        let rounds = event.games() / event.games_a_round();
        let mut staying = self.entrants.iter().filter(|it| !games.has_left[it.player]).count();
        for (entrant, card) in self.entrants.iter().zip(cards) {
            if games.has_left[entrant.player] || game < entrant.free_from || staying <= rounds + 1 {
                continue;
            }
            let last_game = games.turns[entrant.player][game - 1].game();
            let standing = Standing {
                halves_behind: lead - card.halves,
                has_just_lost: matches!(last_game, Some((_, Outcome::Loss))),
                is_before_the_last_round: game + event.games_a_round() == event.games(),
            };
            if dice.roll(Purpose::Leaving, game, entrant.player)
                < self.withdrawals.chance(entrant.odds * of_this_event, standing)
            {
                games.has_left[entrant.player] = true;
                staying -= 1;
            }
        }
    }
}
