//! Plays a round robin or a quad (rule 30).

use std::cmp::Ordering;

use ratings::Color;

use super::games::{Games, Meeting};
use crate::random::{Dice, Purpose};
use crate::schedule::{self, Fixture};
use crate::{Event, Format, round_robin};

/// Where the order of the games comes from.
enum Order {
    /// The table, with numbers that each run draws by lot (30A).
    ByLot,
    /// The table, with the seeds as its numbers.
    BySeed,
    /// The entered games are not the table's.
    ItsOwn,
}

pub(super) struct AllPlayAll {
    /// In seed order.
    players: Vec<usize>,
    order: Order,
}

impl AllPlayAll {
    pub fn new(event: &Event, group: &[usize]) -> Self {
        let order = if event.leaves_the_table(group).is_some() {
            Order::ItsOwn
        } else if event.format == Format::Quads || event.listed_order || event.has_games() {
            Order::BySeed
        } else {
            Order::ByLot
        };
        Self { players: group.to_vec(), order }
    }

    pub fn play(&self, event: &Event, games: &mut Games) {
        match (&self.order, games.dice) {
            (Order::ItsOwn, _) => self.play_the_rest(event, games),
            (Order::ByLot, Some(dice)) => {
                let mut numbers = self.players.clone();
                numbers.sort_by_cached_key(|player| dice.roll(Purpose::Lot, 0, *player).to_bits());
                self.play_the_table(event, games, &numbers);
            }
            _ => self.play_the_table(event, games, &self.players),
        }
    }

    fn play_settled(&self, event: &Event, games: &mut Games, game: usize) {
        games.play_settled(event, &self.players, game, |games, player, _| {
            games.alternate(player, game)
        });
    }

    /// `numbers` are the players in the table's order.
    fn play_the_table(&self, event: &Event, games: &mut Games, numbers: &[usize]) {
        for game in 0..event.games() {
            self.play_settled(event, games, game);
            for (first, second) in round_robin::pairs(numbers.len(), game) {
                let (player, opponent) = (numbers[first], numbers[second]);
                // A second cycle reverses the colors (30F), and a quad's last are tossed for (30G).
                let color = if game >= round_robin::cycle(numbers.len()) {
                    Color::Black
                } else if event.format == Format::Quads && game == 2 {
                    games.toss(game, player)
                } else {
                    Color::White
                };
                if event.is_open(player, game) && event.is_open(opponent, game) {
                    games.play(event, game, Meeting { player, opponent, color, outcome: None });
                }
            }
        }
    }

    /// Each run draws a timetable. White goes to whoever has had it less.
    fn play_the_rest(&self, event: &Event, games: &mut Games) {
        (0..event.games()).for_each(|game| self.play_settled(event, games, game));
        let lots = games.dice.unwrap_or(Dice::new(0, 0));
        for fixture in schedule::remaining(event, &self.players, lots) {
            let Fixture { first, second, round_of_first, round_of_second } = fixture;
            let whites = |player: usize| {
                games.turns[player].iter().filter(|turn| turn.color() == Some(Color::White)).count()
            };
            let color = match whites(first).cmp(&whites(second)) {
                Ordering::Less => Color::White,
                Ordering::Equal => games.toss(round_of_first, first),
                Ordering::Greater => Color::Black,
            };
            let displaced = games.turns[second][round_of_first];
            games.play(
                event,
                round_of_first,
                Meeting { player: first, opponent: second, color, outcome: None },
            );
            if round_of_second != round_of_first {
                let line = &mut games.turns[second];
                line[round_of_second] = std::mem::replace(&mut line[round_of_first], displaced);
            }
        }
    }
}
