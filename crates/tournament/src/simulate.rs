//! Plays one event from its first open game to its last.

use std::cmp::Ordering;

use ratings::us_chess::section::{Entrant, Rated, rate_section};
use ratings::{Color, Outcome};

use crate::model::Strength;
use crate::random::{Dice, Purpose};
use crate::schedule::{self, Fixture};
use crate::standings::rankings;
use crate::swiss::{Card, Options, Pairer};
use crate::tiebreak::Placing;
use crate::{Event, EventError, Format, Slot, Turn, round_robin};

/// A game of round 1, with what was entered for its higher seed.
struct FirstBoard {
    top: usize,
    opponent: usize,
    color: Option<Color>,
    outcome: Option<Outcome>,
}

/// One event's buffers, reused from run to run.
pub(crate) struct Simulator {
    pub event: Event,
    pub groups: Vec<Vec<usize>>,
    /// Each player's line of the crosstable.
    pub turns: Vec<Vec<Turn>>,
    pub entrants: Vec<Entrant>,
    /// The games, and their White players, that could only be paired as rematches.
    pub rematches: Vec<(usize, usize)>,
    strengths: Vec<Strength>,
    /// Each player's index within their group.
    seeds: Vec<usize>,
    /// Each group's cards before round 1.
    fresh: Vec<Vec<Card>>,
    cards: Vec<Card>,
    pairer: Pairer,
    /// No game has been entered, so round-robin numbers are still to be drawn.
    undrawn: bool,
    /// A round robin's entered games are not the table's.
    is_off_table: bool,
    /// `None` lets every favorite win.
    dice: Option<Dice>,
}

impl Simulator {
    pub fn new(event: Event) -> Result<Self, EventError> {
        event.check()?;
        let (groups, count) = (event.groups(), event.players.len());
        let mut seeds = vec![0; count];
        groups
            .iter()
            .flat_map(|group| group.iter().enumerate())
            .for_each(|(seed, player)| seeds[*player] = seed);
        let card = |player: &usize| {
            let player = &event.players[*player];
            let mut card = Card::new(player.official);
            (card.team, card.family, card.half_bye) =
                (player.team, player.family, player.slots.contains(&Slot::Unplayed(Turn::HalfBye)));
            // Games that are entered for later rounds must not be paired earlier.
            for game in (0..event.games()).step_by(event.games_a_round()) {
                if let Slot::Game { opponent, .. } = player.slot(game) {
                    card.book(seeds[opponent]);
                }
            }
            card
        };
        Ok(Self {
            turns: vec![vec![Turn::Out; event.games()]; count],
            entrants: event
                .players
                .iter()
                .map(|player| Entrant {
                    prior: player.prior,
                    floor: player.floor,
                    games: Vec::new(),
                })
                .collect(),
            rematches: Vec::new(),
            strengths: event
                .players
                .iter()
                .map(|player| event.model.strength(player.prior.rating.get()))
                .collect(),
            fresh: groups.iter().map(|group| group.iter().map(card).collect()).collect(),
            undrawn: !event
                .players
                .iter()
                .flat_map(|player| &player.slots)
                .any(|slot| matches!(slot, Slot::Game { .. })),
            is_off_table: event.off_schedule().is_some(),
            cards: Vec::new(),
            pairer: Pairer::default(),
            dice: None,
            seeds,
            groups,
            event,
        })
    }

    /// Plays every game and rates the event.
    pub fn play(&mut self, dice: Option<Dice>) -> Vec<Rated> {
        self.dice = dice;
        self.rematches.clear();
        let groups = std::mem::take(&mut self.groups);
        for (index, group) in groups.iter().enumerate() {
            if !self.event.is_round_robin(group) {
                self.play_swiss(index, group);
            } else if self.is_off_table && self.event.leaves_the_table(group).is_some() {
                self.play_the_rest(group);
            } else {
                self.play_round_robin(group);
            }
        }
        self.groups = groups;
        for (entrant, turns) in self.entrants.iter_mut().zip(&self.turns) {
            entrant.games.clear();
            entrant.games.extend(turns.iter().filter_map(|turn| turn.game()));
        }
        rate_section(&self.entrants, self.event.rules).unwrap_or_default()
    }

    fn heads(&self, game: usize, player: usize) -> bool {
        self.dice.is_none_or(|dice| dice.roll(Purpose::Toss, game, player) < 0.5)
    }

    /// White's result. The luck is that of the player listed first, whatever their color.
    fn result(&self, game: usize, white: usize, black: usize) -> Outcome {
        match (self.event.suppose, self.dice) {
            (Some((player, at, outcome)), _) if at == game && player == white => outcome,
            (Some((player, at, outcome)), _) if at == game && player == black => outcome.reversed(),
            (_, None) => {
                let [white, black] =
                    [white, black].map(|player| self.event.players[player].prior.rating.get());
                Outcome::ALL[(1 - white.total_cmp(&black) as i8) as usize]
            }
            (_, Some(dice)) => {
                let odds = self.event.model.odds(
                    self.strengths[white],
                    self.strengths[black],
                    self.event.rules.kind,
                );
                let roll = dice.roll(Purpose::Result, game, white.min(black));
                let roll = if white < black { roll } else { 1.0 - roll };
                Outcome::ALL
                    [usize::from(roll >= odds.win) + usize::from(roll >= odds.win + odds.draw)]
            }
        }
    }

    fn seat(&mut self, game: usize, white: usize, black: usize, known: Option<Outcome>) {
        let outcome = known.unwrap_or_else(|| self.result(game, white, black));
        self.turns[white][game] =
            Turn::Played { opponent: black, color: Some(Color::White), outcome };
        self.turns[black][game] = Turn::Played {
            opponent: white,
            color: Some(Color::Black),
            outcome: outcome.reversed(),
        };
    }

    fn is_open(&self, player: usize, game: usize) -> bool {
        self.event.players[player].slot(game) == Slot::Open
    }

    /// Fills in what is settled about `game`, and leaves everyone else without one.
    fn play_settled(&mut self, group: &[usize], game: usize) {
        for &player in group {
            match self.event.players[player].slot(game) {
                Slot::Open => self.turns[player][game] = Turn::Out,
                Slot::Unplayed(turn) => self.turns[player][game] = turn,
                Slot::Game { opponent, color, outcome } if player < opponent => {
                    // A color that was not entered alternates from the last game, or is tossed for.
                    let last = self.turns[player][..game].iter().rev().find_map(|turn| {
                        if let Turn::Played { color, .. } = turn { *color } else { None }
                    });
                    let white = color
                        .or(last.map(Color::other))
                        .map_or_else(|| self.heads(game, player), |color| color == Color::White);
                    if white {
                        self.seat(game, player, opponent, outcome)
                    } else {
                        self.seat(game, opponent, player, outcome.map(Outcome::reversed))
                    }
                }
                Slot::Game { .. } => {}
            }
        }
    }

    fn play_round_robin(&mut self, group: &[usize]) {
        let mut numbers = group.to_vec();
        if let Some(dice) = self.dice.filter(|_| {
            self.event.format != Format::Quads && !self.event.listed_order && self.undrawn
        }) {
            numbers.sort_by_cached_key(|player| dice.roll(Purpose::Lot, 0, *player).to_bits());
        }
        let cycle = (group.len() - 1) | 1;
        for game in 0..self.event.games() {
            self.play_settled(group, game);
            for (white, black) in round_robin::pairs(group.len(), game)
                .into_iter()
                .map(|(w, b)| (numbers[w], numbers[b]))
            {
                // A quad's last colors are tossed for (30G), and a second cycle reverses them (30F).
                let reversed = game >= cycle
                    || (self.event.format == Format::Quads
                        && game == 2
                        && !self.heads(game, white));
                if self.is_open(white, game) && self.is_open(black, game) {
                    if reversed {
                        self.seat(game, black, white, None)
                    } else {
                        self.seat(game, white, black, None)
                    }
                }
            }
        }
    }

    /// A round robin in an order of its own. White goes to whoever has had it less.
    fn play_the_rest(&mut self, group: &[usize]) {
        (0..self.event.games()).for_each(|game| self.play_settled(group, game));
        let lots = self.dice.unwrap_or(Dice::new(0, 0));
        for fixture in schedule::remaining(&self.event, group, lots) {
            let Fixture { first, second, round_of_first, round_of_second } = fixture;
            let whites = |player: usize| {
                let is_white =
                    |turn: &&Turn| matches!(turn, Turn::Played { color: Some(Color::White), .. });
                self.turns[player].iter().filter(is_white).count()
            };
            let has_white = match whites(first).cmp(&whites(second)) {
                Ordering::Equal => self.heads(round_of_first, first),
                order => order == Ordering::Less,
            };
            let displaced = self.turns[second][round_of_first];
            if has_white {
                self.seat(round_of_first, first, second, None);
            } else {
                self.seat(round_of_first, second, first, None);
            }
            if round_of_second != round_of_first {
                self.turns[second][round_of_second] =
                    std::mem::replace(&mut self.turns[second][round_of_first], displaced);
            }
        }
    }

    /// Round 1's colors alternate down all the boards, entered or not, and an entered color shows
    /// how the toss went (29E2). This seats them all again.
    fn alternate_first_colors(&mut self, group: &[usize], tossed: Color) {
        let board = |&top: &usize| match self.turns[top][0] {
            Turn::Played { opponent, .. } if self.seeds[top] < self.seeds[opponent] => {
                let (color, outcome) = match self.event.players[top].slot(0) {
                    Slot::Game { color, outcome, .. } => (color, outcome),
                    Slot::Open | Slot::Unplayed(_) => (None, None),
                };
                Some(FirstBoard { top, opponent, color, outcome })
            }
            _ => None,
        };
        let boards: Vec<FirstBoard> = group.iter().filter_map(board).collect();
        let on_board = |index: usize, color: Color| {
            if index.is_multiple_of(2) { color } else { color.other() }
        };
        let shown =
            boards.iter().enumerate().find_map(|(index, own)| Some(on_board(index, own.color?)));
        for (index, FirstBoard { top, opponent, color, outcome }) in boards.into_iter().enumerate()
        {
            match color.unwrap_or(on_board(index, shown.unwrap_or(tossed))) {
                Color::White => self.seat(0, top, opponent, outcome),
                Color::Black => self.seat(0, opponent, top, outcome.map(Outcome::reversed)),
            }
        }
    }

    fn play_swiss(&mut self, index: usize, group: &[usize]) {
        self.cards.clone_from(&self.fresh[index]);
        let legs = self.event.games_a_round();
        // The lead of an accelerated round, and the seeds that get it: half the field, made even.
        let (lead, leaders) = (
            2 * legs as u32 * u32::from(self.event.accelerated),
            group.len().div_ceil(2).next_multiple_of(2),
        );
        self.cards.iter_mut().take(leaders).for_each(|card| card.halves += lead);
        for round in 0..self.event.games() / legs {
            let game = round * legs;
            if round == 2 {
                self.cards.iter_mut().take(leaders).for_each(|card| card.halves -= lead);
            }
            (game..game + legs).for_each(|game| self.play_settled(group, game));
            for (seed, player) in group.iter().enumerate() {
                self.cards[seed].present = self.is_open(*player, game);
            }
            let top_color = if self.heads(game, group[0]) { Color::White } else { Color::Black };
            self.pairer.pair(
                &self.cards,
                Options { round: round * legs, top_color, switch_for_color: legs == 1 },
            );
            for at in 0..self.pairer.boards.len() {
                let board = self.pairer.boards[at];
                self.seat(game, group[board.white], group[board.black], None);
                self.rematches.extend(board.rematch.then_some((game, group[board.white])));
            }
            if round == 0 && !self.undrawn {
                self.alternate_first_colors(group, top_color);
            }
            if let Some(bye) = self.pairer.bye {
                self.turns[group[bye]][game] = Turn::FullBye;
            }
            if legs == 2 {
                self.play_second_leg(group, game + 1);
            }
            for (card, player) in self.cards.iter_mut().zip(group) {
                let mut turn = self.turns[*player][game];
                if let Turn::Played { opponent, .. } = &mut turn {
                    *opponent = self.seeds[*opponent];
                    if !card.present {
                        card.unbook(*opponent);
                    }
                }
                card.record(round, turn);
                card.halves += self.turns[*player][game + 1..game + legs]
                    .iter()
                    .map(|turn| turn.points().halves())
                    .sum::<u32>();
            }
        }
    }

    /// The same opponents with colors reversed, or the same bye.
    fn play_second_leg(&mut self, group: &[usize], game: usize) {
        for &player in group {
            match self.turns[player][game - 1] {
                _ if !self.is_open(player, game) => {}
                Turn::Played { opponent, color: Some(Color::Black), .. }
                    if self.is_open(opponent, game) =>
                {
                    self.seat(game, player, opponent, None)
                }
                Turn::Played { .. } => {}
                unplayed => self.turns[player][game] = unplayed,
            }
        }
    }
}

/// One way for an event to go.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub turns: Vec<Vec<Turn>>,
    /// Group by group, without those who are dropped from a round robin.
    pub placings: Vec<Placing>,
    pub ratings: Vec<f64>,
    /// Each game that could only be paired as a rematch, with its White player.
    pub rematches: Vec<(usize, usize)>,
}

/// The event with every open game going to the higher rating, and equal ratings drawing.
///
/// # Errors
/// As [`Event::check`].
pub fn if_ratings_hold(event: &Event) -> Result<Path, EventError> {
    let mut simulator = Simulator::new(event.clone())?;
    let ratings = simulator.play(None).iter().map(|rated| rated.rating).collect();
    let Simulator { turns, rematches, .. } = simulator;
    let ranked = rankings(event, &turns, None).into_iter();
    let placings = ranked.flat_map(|ranking| ranking.placings).collect();
    Ok(Path { placings, turns, ratings, rematches })
}
