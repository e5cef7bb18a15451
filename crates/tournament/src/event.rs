//! An event to be played out.

use ratings::us_chess::{Prior, Rules};
use ratings::{Color, Outcome, Rating, Score};
use serde::{Deserialize, Serialize};

use crate::prizes::Fund;
use crate::{Model, Turn, round_robin};

/// The largest field.
pub const MAX_PLAYERS: usize = 1000;
/// The longest event.
pub const MAX_ROUNDS: usize = 30;

/// How an event is paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    Swiss,
    /// Each pairing is two games, one with each color.
    DoubleSwiss,
    RoundRobin,
    DoubleRoundRobin,
    /// Groups of four by rating. If the field does not divide, the last five to seven play a Swiss.
    Quads,
}

/// What is settled about one game of one player before anything is simulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    #[default]
    Open,
    /// The opponent is known, and perhaps the color and the result.
    Game { opponent: usize, color: Option<Color>, outcome: Option<Outcome> },
    /// A bye, a forfeit or an absence.
    Unplayed(Turn),
}

impl Slot {
    /// With the opponent's number changed.
    ///
    /// # Errors
    /// The old number, when `new` has none for it.
    pub fn renumbered(self, new: impl Fn(usize) -> Option<usize>) -> Result<Self, usize> {
        match self {
            Self::Game { opponent, color, outcome } => {
                Ok(Self::Game { opponent: new(opponent).ok_or(opponent)?, color, outcome })
            }
            other => Ok(other),
        }
    }

    pub const fn opponent(self) -> Option<usize> {
        if let Self::Game { opponent, .. } = self { Some(opponent) } else { None }
    }

    /// The points that it has earned so far.
    pub const fn points(self) -> Score {
        match self {
            Self::Game { outcome: Some(outcome), .. } => outcome.score(),
            Self::Unplayed(turn) => turn.points(),
            Self::Open | Self::Game { .. } => Score::ZERO,
        }
    }

    /// This game of `player`'s, as their opponent has it.
    pub(crate) fn mirrored(self, player: usize) -> Self {
        let Self::Game { color, outcome, .. } = self else { return Self::Open };
        Self::Game {
            opponent: player,
            color: color.map(Color::other),
            outcome: outcome.map(Outcome::reversed),
        }
    }

    /// All that two accounts of one game say. `None` when they disagree.
    pub(crate) fn merged(self, other: Self) -> Option<Self> {
        let filled_from = |first: Self, second: Self| match (first, second) {
            (
                Self::Game { opponent, color, outcome },
                Self::Game { color: more, outcome: result, .. },
            ) => Some(Self::Game { opponent, color: color.or(more), outcome: outcome.or(result) }),
            _ => None,
        };
        filled_from(self, other).filter(|merged| Some(*merged) == filled_from(other, self))
    }
}

impl From<Turn> for Slot {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Played { opponent, color, outcome } => {
                Self::Game { opponent, color, outcome: Some(outcome) }
            }
            unplayed => Self::Unplayed(unplayed),
        }
    }
}

/// One entrant, with whatever is settled about their games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The official rating, which seeds and pairs. `None` when unrated.
    pub official: Option<i32>,
    /// The rating that odds and changes are worked from. For an unrated player it is assumed.
    pub prior: Prior,
    pub floor: Option<Rating>,
    /// Players with the same number are kept apart; 0 is none.
    pub team: u16,
    pub family: u16,
    /// One for each game of the event. Missing ones are open.
    pub slots: Vec<Slot>,
}

impl Player {
    pub const fn new(official: Option<i32>, prior: Prior) -> Self {
        Self { official, prior, floor: None, team: 0, family: 0, slots: Vec::new() }
    }

    /// Whether their strength is a guess, so that the event gives them a first rating.
    pub fn is_new(&self) -> bool {
        self.prior.games == Some(0)
    }

    pub fn slot(&self, game: usize) -> Slot {
        self.slots.get(game).copied().unwrap_or_default()
    }

    pub fn set_slot(&mut self, game: usize, slot: Slot) {
        self.slots.resize(self.slots.len().max(game + 1), Slot::Open);
        self.slots[game] = slot;
    }
}

/// A field and its rules. [`check`](Self::check) says whether it can be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub players: Vec<Player>,
    /// Seed in the order listed, as a director's pairing numbers do, instead of by rating.
    pub listed_order: bool,
    pub format: Format,
    /// For a Swiss. The other formats have their own.
    pub rounds: usize,
    /// The top half is paired as if it had one more point in rounds 1 and 2 (28R1).
    pub accelerated: bool,
    pub rules: Rules,
    pub model: Model,
    /// Paid in each group.
    pub fund: Option<Fund>,
    /// A player, one of their games, and the result to give it whoever the opponent is.
    pub suppose: Option<(usize, usize, Outcome)>,
}

/// Why an event cannot be played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EventError {
    #[error("This format needs at least {0} players.")]
    TooFewPlayers(usize),
    #[error("An event can have at most 1,000 players.")]
    TooManyPlayers,
    #[error("An event can have 1 to 30 rounds, and this would have {0}.")]
    Rounds(usize),
    #[error("The field is too small: {players} players can play at most {most} without meeting twice. Choose fewer rounds, or a round robin.", most = if *.most == 1 { "1 round".to_owned() } else { format!("{} rounds", .most) })]
    TooSmall { players: usize, most: usize },
    #[error("The games entered for player {} don’t match their opponents’.", .0 + 1)]
    Mismatch(usize),
}

impl Event {
    /// An event with default options.
    pub fn new(players: Vec<Player>, format: Format, rounds: usize, rules: Rules) -> Self {
        Self {
            players,
            listed_order: false,
            format,
            rounds,
            accelerated: false,
            rules,
            model: Model::default(),
            fund: None,
            suppose: None,
        }
    }

    /// Rounds that let everyone meet everyone once.
    const fn cycle(&self) -> usize {
        round_robin::cycle(self.players.len())
    }

    /// Games in each round.
    pub const fn games_a_round(&self) -> usize {
        if matches!(self.format, Format::DoubleSwiss) { 2 } else { 1 }
    }

    /// The length of each player's line in the crosstable.
    pub const fn games(&self) -> usize {
        match self.format {
            Format::Swiss | Format::DoubleSwiss => self.rounds * self.games_a_round(),
            Format::RoundRobin => self.cycle(),
            Format::DoubleRoundRobin => 2 * self.cycle(),
            Format::Quads => 3,
        }
    }

    /// Settles every game of `round`, counted from 0, as a bye or an absence, unless it is settled.
    pub fn sit_out(&mut self, player: usize, round: usize, turn: Turn) {
        let games = round * self.games_a_round()..(round + 1) * self.games_a_round();
        for game in games.filter(|game| *game < MAX_ROUNDS * 2) {
            if self.players[player].slot(game) == Slot::Open {
                self.players[player].set_slot(game, Slot::Unplayed(turn));
            }
        }
    }

    /// # Errors
    /// When the event is past a limit, too small for its rounds, or contradicts itself.
    pub fn check(&self) -> Result<(), EventError> {
        let (players, rounds) = (self.players.len(), self.games() / self.games_a_round());
        let fewest = if self.format == Format::Quads { 4 } else { 2 };
        let mutual = |own: usize, game: usize| match self.players[own].slot(game) {
            Slot::Game { opponent, .. } => {
                let theirs = self.players.get(opponent).map(|player| player.slot(game));
                opponent != own
                    && matches!(theirs, Some(Slot::Game { opponent, .. }) if opponent == own)
            }
            slot => !matches!(slot, Slot::Unplayed(Turn::Played { .. })),
        };
        match () {
            () if players < fewest => Err(EventError::TooFewPlayers(fewest)),
            () if players > MAX_PLAYERS => Err(EventError::TooManyPlayers),
            () if !(1..=MAX_ROUNDS).contains(&rounds) => Err(EventError::Rounds(rounds)),
            // A small section that has been played out may have had its rematches.
            () if self.is_swiss()
                && rounds > self.cycle()
                && self.games_closed() < self.games() =>
            {
                Err(EventError::TooSmall { players, most: self.cycle() })
            }
            () => (0..players)
                .find(|own| !(0..self.games()).all(|game| mutual(*own, game)))
                .map_or(Ok(()), |own| Err(EventError::Mismatch(own))),
        }
    }

    pub(crate) fn is_open(&self, player: usize, game: usize) -> bool {
        matches!(self.players[player].slot(game), Slot::Open)
    }

    /// Whether anyone's opponent is entered, in any round.
    pub(crate) fn has_games(&self) -> bool {
        self.players.iter().flat_map(|player| &player.slots).any(|slot| slot.opponent().is_some())
    }

    /// The player's first game that has no result yet.
    pub fn next_game(&self, player: usize) -> Option<usize> {
        (0..self.games()).find(|game| {
            matches!(
                self.players[player].slot(*game),
                Slot::Open | Slot::Game { outcome: None, .. }
            )
        })
    }

    /// How many of the first games are settled for everyone, so that a late entry has missed them.
    pub fn games_closed(&self) -> usize {
        let closed = |game: &usize| self.players.iter().all(|p| p.slot(*game) != Slot::Open);
        (0..self.games()).take_while(closed).count()
    }

    /// A player and a game of a round robin that was entered against the table.
    pub fn off_schedule(&self) -> Option<(usize, usize)> {
        let groups = self.groups();
        let mut round_robins = groups.iter().filter(|group| self.is_round_robin(group));
        round_robins.find_map(|group| self.leaves_the_table(group))
    }

    /// The same, in one group.
    pub(crate) fn leaves_the_table(&self, group: &[usize]) -> Option<(usize, usize)> {
        for game in 0..self.games().min(MAX_ROUNDS) {
            let mut scheduled = vec![None; group.len()];
            for (white, black) in round_robin::pairs(group.len(), game) {
                (scheduled[white], scheduled[black]) = (Some(group[black]), Some(group[white]));
            }
            for (player, scheduled) in group.iter().zip(scheduled) {
                let entered = self.players[*player].slot(game).opponent();
                if entered.is_some() && entered != scheduled {
                    return Some((*player, game));
                }
            }
        }
        None
    }

    pub const fn is_swiss(&self) -> bool {
        matches!(self.format, Format::Swiss | Format::DoubleSwiss)
    }

    /// The groups that are paired and ranked apart, each in seed order.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut seeds: Vec<usize> = (0..self.players.len()).collect();
        if !self.listed_order {
            seeds.sort_by_key(|player| std::cmp::Reverse(self.players[*player].official));
        }
        if self.format != Format::Quads {
            return vec![seeds];
        }
        let last = seeds.split_off((seeds.len() / 4).saturating_sub(1) * 4);
        seeds.chunks(4).map(<[usize]>::to_vec).chain([last]).collect()
    }

    /// Whether one of [`groups`](Self::groups) is all-play-all.
    pub const fn is_round_robin(&self, group: &[usize]) -> bool {
        !self.is_swiss() && (!matches!(self.format, Format::Quads) || group.len() == 4)
    }
}
