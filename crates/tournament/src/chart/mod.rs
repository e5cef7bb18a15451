//! The rounds played so far, in a wall chart's notation.
//!
//! `W12`, `D12` and `L12` are games against player 12, and `?12` is one in progress; a `w` or `b`
//! after it is the color. `B`, `H`, `X`, `F`, `Z` and `U` are a bye, a half-point bye, a forfeit won,
//! lost and drawn, and no game. `.` is a round that has not been entered.

mod wall;

use ratings::{Color, Outcome};

use crate::{MAX_ROUNDS, Slot, Turn};
pub use wall::{ChartLine, read_wall_chart};

const UNPLAYED: [(char, Turn); 6] = [
    ('B', Turn::FullBye),
    ('H', Turn::HalfBye),
    ('X', Turn::Forfeit(Outcome::Win)),
    ('F', Turn::Forfeit(Outcome::Loss)),
    ('Z', Turn::Forfeit(Outcome::Draw)),
    ('U', Turn::Out),
];
const RESULTS: [(char, Option<Outcome>); 4] = [
    ('W', Some(Outcome::Win)),
    ('D', Some(Outcome::Draw)),
    ('L', Some(Outcome::Loss)),
    ('?', None),
];

fn slot(word: &str) -> Option<Slot> {
    let word = word.to_ascii_uppercase();
    let (mark, rest) = (word.chars().next()?, word.get(1..)?.trim_matches('-'));
    if let Some((_, turn)) = UNPLAYED.iter().find(|(known, _)| *known == mark) {
        // U1800 is a section.
        return (rest.len() < 4 && rest.bytes().all(|byte| byte.is_ascii_digit()))
            .then_some(Slot::Unplayed(*turn));
    }
    let Some((_, outcome)) = RESULTS.iter().find(|(known, _)| *known == mark) else {
        return (word == ".").then_some(Slot::Open);
    };
    let color = Color::ALL.into_iter().find(|color| rest.ends_with(&color.name()[..1]));
    let number: u16 = rest[..rest.len() - usize::from(color.is_some())].parse().ok()?;
    Some(Slot::Game { opponent: number.checked_sub(1)?.into(), color, outcome: *outcome })
}

fn write_slot(line: &mut String, slot: Slot) {
    match slot {
        Slot::Open => line.push('.'),
        Slot::Unplayed(turn) => {
            line.extend(UNPLAYED.iter().find(|(_, known)| *known == turn).map(|(mark, _)| mark));
        }
        Slot::Game { opponent, color, outcome } => {
            line.extend(RESULTS.iter().find(|(_, known)| *known == outcome).map(|(mark, _)| mark));
            line.push_str(&(opponent + 1).to_string());
            line.push_str(match color {
                Some(Color::White) => "w",
                Some(Color::Black) => "b",
                None => "",
            });
        }
    }
}

/// Words, with `W 12` joined into `W12`.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty()) {
        match words.last_mut().filter(|last| {
            last.len() == 1
                && "WDLXFHBU".contains(last.as_str())
                && word.len() < 4
                && word.parse::<u16>().is_ok()
        }) {
            Some(last) => last.push_str(word),
            None => words.push(word.to_owned()),
        }
    }
    words
}

/// What is wrong with a player's line. Players and games are counted from 0, and printed from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("“{0}” is not a round. Write W12, D12, L12, H, B, X, F or U.")]
    Unreadable(String),
    #[error("More rounds are entered than the event has.")]
    TooManyRounds,
    #[error("Round {}: number {} is not another player in this section.", .0 + 1, .1 + 1)]
    NoSuchOpponent(usize, usize),
    #[error("Round {}: number {} has another opponent, or no game.", .0 + 1, .1 + 1)]
    Taken(usize, usize),
    #[error("Round {}: the result or color doesn’t match number {}’s.", .0 + 1, .1 + 1)]
    Disagree(usize, usize),
    #[error("Round {}: the round-robin table has another opponent. List the players by pairing number, and seed in the order listed.", .0 + 1)]
    OffSchedule(usize),
}

/// Everyone's rounds. Opponents are indexes into the same list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chart(pub Vec<Vec<Slot>>);

impl Chart {
    /// # Errors
    /// For a word that is not a round.
    pub fn read_line(text: &str) -> Result<Vec<Slot>, Contradiction> {
        let slots: Vec<Slot> = words(text)
            .into_iter()
            .map(|word| slot(&word).ok_or(Contradiction::Unreadable(word)))
            .collect::<Result<_, _>>()?;
        if slots.len() > 2 * MAX_ROUNDS { Err(Contradiction::TooManyRounds) } else { Ok(slots) }
    }

    pub fn write_line(slots: &[Slot]) -> String {
        let mut line = String::new();
        for slot in slots {
            write_slot(&mut line, *slot);
            line.push(' ');
        }
        line.truncate(line.trim_end_matches(['.', ' ']).len());
        line
    }

    pub fn get(&self, player: usize, game: usize) -> Slot {
        self.0.get(player).and_then(|line| line.get(game)).copied().unwrap_or_default()
    }

    fn put(&mut self, player: usize, game: usize, slot: Slot) {
        if let Some(line) = self.0.get_mut(player) {
            line.resize(line.len().max(game + 1), Slot::Open);
            line[game] = slot;
        }
    }

    fn opponent(&self, player: usize, game: usize) -> Option<usize> {
        if let Slot::Game { opponent, .. } = self.get(player, game) { Some(opponent) } else { None }
    }

    /// Copies each game that only one side has entered to the other, and lists what cannot be right.
    pub fn reconcile(&mut self) -> Vec<(usize, Contradiction)> {
        let mut faults = Vec::new();
        let games = self.0.iter().map(Vec::len).max().unwrap_or(0).min(2 * MAX_ROUNDS);
        for (player, game) in
            (0..self.0.len()).flat_map(|player| (0..games).map(move |game| (player, game)))
        {
            let Slot::Game { opponent, color, outcome } = self.get(player, game) else { continue };
            let mirrored = (color.map(Color::other), outcome.map(Outcome::reversed));
            let theirs = match self.get(opponent, game) {
                _ if opponent == player || opponent >= self.0.len() => {
                    Err(Contradiction::NoSuchOpponent(game, opponent))
                }
                Slot::Open => Ok(mirrored),
                Slot::Game { opponent: back, color, outcome } if back == player => {
                    let merged = (color.or(mirrored.0), outcome.or(mirrored.1));
                    (merged == (mirrored.0.or(color), mirrored.1.or(outcome)))
                        .then_some(merged)
                        .ok_or(Contradiction::Disagree(game, opponent))
                }
                _ => Err(Contradiction::Taken(game, opponent)),
            };
            match theirs {
                Ok((color, outcome)) => {
                    self.put(opponent, game, Slot::Game { opponent: player, color, outcome })
                }
                Err(fault) => faults.push((player, fault)),
            }
        }
        faults
    }

    /// Changes one player's game and keeps the others' lines in step. Two players who lose their
    /// opponents to a new pairing meet each other; a forfeit gives the opponent its other half.
    pub fn set(&mut self, player: usize, game: usize, slot: Slot) {
        let former = self.opponent(player, game);
        former.into_iter().for_each(|former| self.put(former, game, Slot::Open));
        match slot {
            Slot::Game { opponent, color, outcome } => {
                let (displaced, had_bye) = (
                    self.opponent(opponent, game),
                    self.get(opponent, game) == Slot::Unplayed(Turn::FullBye),
                );
                displaced.into_iter().for_each(|displaced| self.put(displaced, game, Slot::Open));
                match (former, displaced) {
                    (Some(former), Some(displaced)) => {
                        self.put(
                            former,
                            game,
                            Slot::Game { opponent: displaced, color: None, outcome: None },
                        );
                        self.put(
                            displaced,
                            game,
                            Slot::Game { opponent: former, color: None, outcome: None },
                        );
                    }
                    (Some(former), None) if had_bye => {
                        self.put(former, game, Slot::Unplayed(Turn::FullBye))
                    }
                    _ => {}
                }
                self.put(
                    opponent,
                    game,
                    Slot::Game {
                        opponent: player,
                        color: color.map(Color::other),
                        outcome: outcome.map(Outcome::reversed),
                    },
                );
            }
            Slot::Unplayed(Turn::Forfeit(outcome)) => former.into_iter().for_each(|former| {
                self.put(former, game, Slot::Unplayed(Turn::Forfeit(outcome.reversed())))
            }),
            _ => {}
        }
        self.put(player, game, slot);
    }
}
