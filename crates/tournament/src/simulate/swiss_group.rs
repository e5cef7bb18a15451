//! Plays a Swiss, round by round.

use ratings::Color;

use super::assumptions::Assumptions;
use super::games::{Games, Meeting};
use super::leaving::Leaving;
use super::seeding::Seeding;
use crate::random::{Dice, Purpose};
use crate::swiss::{Board, Card, Options, Pairer};
use crate::{Event, Slot, Turn};

/// Accelerated pairing lasts for so many rounds (28R1).
const ACCELERATED_ROUNDS: usize = 2;

/// Cards, boards and seeds count players by their places in `players`.
pub(super) struct SwissGroup {
    players: Vec<usize>,
    /// For each player of the event who is in the group.
    places: Vec<usize>,
    seeding: Seeding,
    leaving: Option<Leaving>,
    /// Top seed first, in the run in hand.
    order: Vec<u16>,
    /// The cards before round 1.
    fresh: Vec<Card>,
    cards: Vec<Card>,
    pairer: Pairer,
    /// Pairs those who are set aside.
    side_pairer: Pairer,
    set_aside: Vec<u16>,
    /// Some game of the event is entered.
    has_games: bool,
}

impl SwissGroup {
    pub fn new(event: &Event, group: &[usize], assumptions: &Assumptions) -> Self {
        let mut places = vec![0; event.players.len()];
        for (place, player) in group.iter().enumerate() {
            places[*player] = place;
        }
        let card = |player: &usize| {
            let player = &event.players[*player];
            let mut card = Card::new(player.official);
            card.team = player.team;
            card.family = player.family;
            card.half_bye = player.slots.contains(&Slot::Unplayed(Turn::HalfBye));
            // Games that are entered for later rounds must not be paired earlier.
            let rounds = (0..event.games()).step_by(event.games_a_round());
            for opponent in rounds.filter_map(|game| player.slot(game).opponent()) {
                card.book(places[opponent]);
            }
            card
        };
        Self {
            players: group.to_vec(),
            seeding: Seeding::new(event, group, assumptions.pairing_doubt),
            leaving: assumptions
                .withdrawals
                .map(|withdrawals| Leaving::new(event, group, withdrawals)),
            fresh: group.iter().map(card).collect(),
            order: Vec::new(),
            cards: Vec::new(),
            pairer: Pairer::default(),
            side_pairer: Pairer::default(),
            set_aside: Vec::new(),
            has_games: event.has_games(),
            places,
        }
    }

    pub fn play(&mut self, event: &Event, games: &mut Games) {
        self.deal_cards(games.dice);
        let legs = event.games_a_round();
        let lead = if event.accelerated { 2 * legs as u32 } else { 0 };
        for round in 0..event.games() / legs {
            match round {
                0 => self.for_the_top_half(|card| card.halves += lead),
                ACCELERATED_ROUNDS => self.for_the_top_half(|card| card.halves -= lead),
                _ => {}
            }
            let game = round * legs;
            // While the cards hold an accelerated lead, they don't tell who is behind.
            let first_to_miss = if event.accelerated { ACCELERATED_ROUNDS } else { 1 };
            if let Some(leaving) =
                self.leaving.as_ref().filter(|_| games.may_leave && round >= first_to_miss)
            {
                leaving.before(event, games, &self.cards, game);
            }
            let top_color = games.toss(game, self.players[0]);
            self.play_settled(event, games, game);
            let switch_for_color = legs == 1 && self.seeding.switches_for_color;
            self.pair(event, games, Options { round: game, top_color, switch_for_color });
            self.play_boards(event, games, game);
            if round == 0 && self.has_games {
                self.alternate_first_colors(event, games, top_color);
            }
            if legs == 2 {
                self.play_second_leg(event, games, game + 1);
            }
            self.record(games, round, legs);
        }
    }

    fn deal_cards(&mut self, dice: Option<Dice>) {
        self.seeding.draw(&self.players, dice);
        self.cards.clone_from(&self.fresh);
        self.order.clear();
        for seed in &self.seeding.seeds {
            let card = &mut self.cards[seed.place];
            card.rating = card.rating.and(Some(seed.rating));
            self.order.push(seed.place as u16);
        }
    }

    /// The top half of the seeds, made even (28R1).
    fn for_the_top_half(&mut self, change: impl Fn(&mut Card)) {
        let half = self.players.len().div_ceil(2).next_multiple_of(2);
        for place in self.order.iter().take(half) {
            change(&mut self.cards[usize::from(*place)]);
        }
    }

    /// A color that was not entered is the one that the rules would give.
    fn play_settled(&self, event: &Event, games: &mut Games, game: usize) {
        let due = |_: &Games, player: usize, opponent: usize| {
            let (place, other) = (self.places[player], self.places[opponent]);
            let (own, theirs) = (&self.cards[place], &self.cards[other]);
            let ranks_higher =
                own.halves > theirs.halves || own.halves == theirs.halves && place < other;
            match ranks_higher {
                true => own.color_against(theirs),
                false => theirs.color_against(own).map(Color::other),
            }
        };
        games.play_settled(event, &self.players, game, due);
    }

    /// Leaves the round's boards and its bye in `pairer`.
    fn pair(&mut self, event: &Event, games: &Games, options: Options) {
        for (card, player) in self.cards.iter_mut().zip(&self.players) {
            card.present = event.is_open(*player, options.round) && !games.has_left[*player];
        }
        self.set_aside.clear();
        if let Some(dice) = games.dice.filter(|_| self.seeding.set_aside > 0.0) {
            let is_set_aside = |place: &u16| {
                let place = usize::from(*place);
                self.cards[place].present
                    && dice.roll(Purpose::SetAside, options.round, self.players[place])
                        < self.seeding.set_aside
            };
            self.set_aside.extend(self.order.iter().copied().filter(is_set_aside));
        }
        if self.set_aside.is_empty() || !self.pair_apart(options) {
            self.pairer.pair_seeded(&self.cards, &self.order, options);
        }
    }

    /// Pairs the others as if those who are set aside were gone, and then pairs those among
    /// themselves and whoever is left over. False when that brings together two who must not meet.
    fn pair_apart(&mut self, options: Options) -> bool {
        let mark = |cards: &mut [Card], places: &[u16], present: bool| {
            places.iter().for_each(|place| cards[usize::from(*place)].present = present);
        };
        mark(&mut self.cards, &self.set_aside, false);
        self.pairer.pair_seeded(&self.cards, &self.order, options);
        mark(&mut self.cards, &self.set_aside, true);

        self.set_aside.extend(self.pairer.bye.map(|place| place as u16));
        self.side_pairer.pair_seeded(&self.cards, &self.set_aside, options);
        self.pairer.boards.extend(&self.side_pairer.boards);
        self.pairer.bye = self.side_pairer.bye;
        let is_wrong = |board: &Board| {
            let (white, black) = (&self.cards[board.white], &self.cards[board.black]);
            board.rematch || white.is_of_one_family(black) || white.is_of_one_team(black)
        };
        !self.pairer.boards.iter().any(is_wrong)
    }

    fn play_boards(&self, event: &Event, games: &mut Games, game: usize) {
        for board in &self.pairer.boards {
            let (white, black) = (self.players[board.white], self.players[board.black]);
            games.play(event, game, Meeting::open(white, black));
            if board.rematch {
                games.rematches.push((game, white));
            }
        }
        if let Some(bye) = self.pairer.bye {
            games.turns[self.players[bye]][game] = Turn::FullBye;
        }
    }

    /// Round 1's colors alternate down all the boards, entered or not, and an entered color shows
    /// how the toss went (29E2). This plays them all again.
    fn alternate_first_colors(&self, event: &Event, games: &mut Games, tossed: Color) {
        let mut is_seated = vec![false; self.players.len()];
        let mut boards: Vec<Meeting> = Vec::new();
        let mut entered_colors: Vec<Option<Color>> = Vec::new();
        for place in self.order.iter().map(|place| usize::from(*place)) {
            let player = self.players[place];
            if let Some((opponent, _)) = games.turns[player][0].game().filter(|_| !is_seated[place])
            {
                is_seated[self.places[opponent]] = true;
                let (color, outcome) = match event.players[player].slot(0) {
                    Slot::Game { color, outcome, .. } => (color, outcome),
                    Slot::Open | Slot::Unplayed(_) => (None, None),
                };
                boards.push(Meeting { player, opponent, color: tossed, outcome });
                entered_colors.push(color);
            }
        }
        let on_board = |board: usize, color: Color| {
            if board.is_multiple_of(2) { color } else { color.other() }
        };
        let shown = entered_colors
            .iter()
            .enumerate()
            .find_map(|(board, own)| Some(on_board(board, (*own)?)));
        for (board, (meeting, entered)) in boards.into_iter().zip(entered_colors).enumerate() {
            let color = entered.unwrap_or(on_board(board, shown.unwrap_or(tossed)));
            games.play(event, 0, Meeting { color, ..meeting });
        }
    }

    /// The same opponents with colors reversed, or the same bye.
    fn play_second_leg(&self, event: &Event, games: &mut Games, game: usize) {
        games.play_settled(event, &self.players, game, |games, player, _| {
            games.alternate(player, game)
        });
        for &player in self.players.iter().filter(|player| event.is_open(**player, game)) {
            match games.turns[player][game - 1] {
                Turn::Played { opponent, color: Some(Color::Black), .. }
                    if event.is_open(opponent, game) =>
                {
                    games.play(event, game, Meeting::open(player, opponent));
                }
                Turn::Played { .. } => {}
                unplayed => games.turns[player][game] = unplayed,
            }
        }
    }

    /// Adds a round of so many games to the cards.
    fn record(&mut self, games: &Games, round: usize, legs: usize) {
        for (card, player) in self.cards.iter_mut().zip(&self.players) {
            let turns = &games.turns[*player][round * legs..][..legs];
            let first = turns[0].renumbered(|opponent| self.places[opponent]);
            // An entered game was booked before round 1.
            if let Some((opponent, _)) = first.game().filter(|_| !card.present) {
                card.unbook(opponent);
            }
            card.record(round, first);
            card.halves += crate::score(&turns[1..]).halves();
        }
    }
}
