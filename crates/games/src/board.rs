//! What replaying a game's moves shows. Replay stops quietly at an illegal move: the result stands.

use std::sync::LazyLock;

use esca::{CLASSIC, Position, Variant, classic, openings};

use crate::Ending;

/// The longest line in the opening table.
const BOOK_PLIES: usize = 36;
/// After this many unnamed positions in a row, a game is taken to have left the book for good.
const OUT_OF_BOOK: usize = 10;
/// A longer game is not replayed to its end.
const LONGEST_PLIES: usize = 1200;
const START: [&str; 4] = ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "w", "KQkq", "-"];

/// Empty means normal, and move counters are ignored.
pub fn is_custom_start(fen: &str) -> bool {
    !fen.trim().is_empty() && !fen.split_whitespace().take(4).eq(START)
}

fn plies(moves: &str) -> impl Iterator<Item = &str> {
    moves.split_ascii_whitespace().take_while(|san| san.is_ascii())
}

/// The name of the last named position that `moves` reach, so that transpositions agree.
pub fn opening(moves: &str) -> Option<&'static str> {
    static FIRST: LazyLock<Position> = LazyLock::new(|| CLASSIC.start_position(0));
    let mut position = FIRST.clone();
    let (mut name, mut unnamed) = (None, 0);
    for san in plies(moves).take(BOOK_PLIES) {
        let Some(played) = crate::san::read(&position, san) else { break };
        position = position.play(&CLASSIC, played);
        (name, unnamed) = openings::lookup(&position)
            .map_or((name, unnamed + 1), |opening| (Some(opening.name), 0));
        if unnamed == OUT_OF_BOOK {
            break;
        }
    }
    name
}

/// The first two parts of `Family: Variation, Subvariation`.
pub fn family_and_variation(name: &str) -> (&str, &str) {
    let (family, rest) = name.split_once(':').unwrap_or((name, "Main line"));
    (family, rest.split(',').next().unwrap_or(rest).trim_start())
}

/// Indexes the opening table, which the first game would otherwise wait for.
pub fn prepare_book() {
    openings::count();
}

/// The rule that ended a draw, if the final position shows one.
pub fn drawn_by(moves: &str) -> Option<Ending> {
    let mut game = esca::Game::new(classic());
    for (count, san) in moves.split_ascii_whitespace().enumerate() {
        (count < LONGEST_PLIES && san.is_ascii()).then(|| game.play_san(san).ok())??;
    }
    match game.outcome() {
        Some(esca::Outcome::Stalemate) => Some(Ending::Stalemate),
        Some(esca::Outcome::InsufficientMaterial) => Some(Ending::NoMaterial),
        _ if game.repetitions() >= 3 => Some(Ending::Repetition),
        _ if game.position().halfmove_clock() >= 100 => Some(Ending::FiftyMoves),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_go_by_position_and_side_to_move() {
        assert!(opening("e4 c6 d4 d5 e5 c5 dxc5 e6").unwrap().starts_with("Caro-Kann"));
        assert_eq!(opening("Nf3 Nc6 e4 e5 Bb5"), Some("Ruy Lopez"));
        assert_eq!(opening("e4 c5 Ke3 d6"), Some("Sicilian Defense"));
        assert_eq!(drawn_by("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some(Ending::Repetition));
    }
}
