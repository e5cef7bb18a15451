//! Fictional online games: real opening moves, then random legal ones.

use std::sync::LazyLock;

use fastrand::Rng;
use ratings::{Outcome, elo};

/// The owner does badly with Black in the first of these.
const OPENINGS: [&str; 10] = [
    "e4 e6 d4 d5 e5",
    "e4 e6 d4 d5 exd5 exd5",
    "e4 e5 Nf3 Nc6 Bc4 Bc5",
    "e4 e5 Nf3 Nc6 Bc4 Nf6",
    "e4 e5 Nf3 Nc6 Bb5 a6",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "e4 c5 c3",
    "e4 c6 d4 d5 e5",
    "d4 d5 c4 e6",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6",
];

/// Thirty games of 50 to 90 plies from each opening.
static MOVES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(7);
    let one = |number: usize| {
        let mut game = esca::Game::new(esca::classic());
        let mut moves: Vec<String> =
            OPENINGS[number % OPENINGS.len()].split(' ').map(str::to_owned).collect();
        moves.retain(|san| game.play_san(san).is_ok());
        for _ in moves.len()..rng.usize(50..90) {
            let Some(&next) = rng.choice(game.legal_moves().as_slice()) else { break };
            let san = game.move_to_san(next);
            moves.extend(game.play(next).ok().map(|()| san));
        }
        moves
    };
    (0..30 * OPENINGS.len()).map(one).collect()
});

pub struct Played {
    pub number: usize,
    pub start: i64,
    pub end: i64,
    pub speed: &'static str,
    pub base_seconds: u32,
    /// White's, then Black's.
    pub names: [String; 2],
    pub before: [i32; 2],
    pub after: [i32; 2],
    /// For White.
    pub result: Outcome,
    /// Picks one of three endings.
    pub ending: usize,
    pub moves: &'static [String],
    /// The share of the clock that each side uses up.
    pub usage: [f64; 2],
}

impl Played {
    /// Seconds left after each ply.
    pub fn clocks(&self) -> impl Iterator<Item = f64> {
        (0..self.moves.len()).map(|ply| {
            f64::from(self.base_seconds)
                * (1.0 - self.usage[ply % 2] * ply as f64 / self.moves.len() as f64)
        })
    }
}

/// `name`'s games over the 350 days before `now`, oldest first. `None` for a user who does not exist.
pub fn history(name: &str, now: i64, seed: u64) -> Option<Vec<Played>> {
    let count: usize = match name {
        "mayaokafor" => 1400,
        "theobrandt" => 300,
        "marathon" => 5200,
        "nogames" => 0,
        _ => return None,
    };
    let mut rng = Rng::with_seed(seed + count as u64);
    let (mut ratings, mut sitting) = ([1380, 1290, 1520], 0);
    let game = |number: usize| {
        if number.is_multiple_of(4) {
            sitting = (now / 86_400 - 350 + (number * 349 / count) as i64) * 86_400
                + rng.i64(12..28) * 3600;
        }
        let (pool, line, white) = (rng.usize(..5) % 3, rng.usize(..MOVES.len()), rng.bool());
        let (speed, base_seconds) = [("blitz", 300), ("bullet", 60), ("rapid", 600)][pool];
        let (own, other) = (ratings[pool], ratings[pool] + rng.i32(-140..140) + rng.i32(-100..100));
        let expected = elo::expected(own.into(), other.into());
        let handicap = if !white && line % OPENINGS.len() < 2 { 0.33 } else { -0.04 };
        let outcome = match rng.f64() - expected + handicap {
            -0.03..0.03 => Outcome::Draw,
            ..0.0 => Outcome::Win,
            _ => Outcome::Loss,
        };
        let change = (16.0 * (outcome.score().points() - expected)).round() as i32;
        ratings[pool] += change;
        let start = sitting + (number % 4) as i64 * 900 + number as i64 % 60;
        let mut sides = [
            (name.to_owned(), own, own + change),
            (format!("rival{}", rng.u32(100..999)), other, other - change),
        ];
        sides.rotate_left(usize::from(!white));
        Played {
            number,
            start,
            end: start + i64::from(base_seconds),
            speed,
            base_seconds,
            before: sides.each_ref().map(|side| side.1),
            after: sides.each_ref().map(|side| side.2),
            names: sides.map(|side| side.0),
            result: if white { outcome } else { outcome.reversed() },
            ending: rng.usize(..5) % 3,
            moves: &MOVES[line],
            usage: [0.5 + rng.f64() / 2.0, 0.5 + rng.f64() / 2.0],
        }
    };
    let mut games: Vec<Played> = (0..count).map(game).collect();
    games.sort_by_key(|game| game.end);
    Some(games)
}
