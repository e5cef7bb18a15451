//! What a position, a game's last position and an opening's name show.

use esca::classic;

use crate::Ending;
use crate::replay::Replay;

const START: [&str; 4] = ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "w", "KQkq", "-"];

/// Empty means normal, and move counters are ignored.
pub fn is_custom_start(fen: &str) -> bool {
    !fen.trim().is_empty() && !fen.split_whitespace().take(4).eq(START)
}

/// The first two parts of `Family: Variation, Subvariation`.
pub fn family_and_variation(name: &str) -> (&str, &str) {
    let (family, rest) = name.split_once(':').unwrap_or((name, "Main line"));
    (family, rest.split(',').next().unwrap_or(rest).trim_start())
}

/// Indexes the opening table, which the first game would otherwise wait for.
pub fn prepare_book() {
    esca::openings::count();
}

/// The rule that ended a draw, if the final position shows one.
pub fn drawn_by(moves: &str) -> Option<Ending> {
    let (mut game, mut replay) = (esca::Game::new(classic()), Replay::of(moves));
    replay.by_ref().try_for_each(|played| game.play(played)).ok()?;
    match game.outcome() {
        _ if replay.unread.is_some() => None,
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
    fn a_repetition_is_seen() {
        assert_eq!(drawn_by("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some(Ending::Repetition));
    }
}
