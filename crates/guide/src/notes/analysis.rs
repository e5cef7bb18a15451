//! The notes of the reports on online and PGN games.

use ratings::{Range, Tally, games_to_settle};
use words::percent;

use crate::note::Note;

pub const SIX_OF_EIGHT: &str = "Why does 6 of 8 mean so little?";

pub fn notes() -> Vec<Note> {
    let mut notes = Vec::from_iter(six_of_eight());
    notes.extend([
        games_needed(),
        Note::new(
            "How are the things to work on chosen?",
            "First come weak spots that are too far under what the ratings expected to be luck. Then \
             come plain facts, such as losing on time a piece up, and the opening lines that cost \
             most. A line may be luck, and says so. No engine is used: “ahead” means ahead in pieces.",
        ),
        Note::new(
            "How are endings read?",
            "From each site’s own code. On Lichess, “timeout” means that a player left and \
             “outoftime” means the clock; either can be a draw. Its other draws are told apart by \
             replaying the moves. A result that is not known is left out, never counted as a draw.",
        ),
        Note::new(
            "How good is the expected score?",
            "It comes from the plain 400-point Elo curve. Both sites use Glicko, so it is a \
             guide.\n\
             Chess.com gives ratings from after each game, which makes anyone who beat you look \
             stronger. Ratings from before are rebuilt from your previous game at that speed. The \
             first game has none, and a brand-new opponent’s is rough.",
        ),
        Note::new(
            "What goes where?",
            "Your browser asks Chess.com and Lichess directly, and does all the arithmetic. Games \
             never pass through this site’s server, and files never leave your device. Chess.com’s \
             data can lag by up to a day.\n\
             An account’s games are kept on this device, so that next time only new ones are \
             downloaded. “Forget everything” on the home page clears them.",
        ),
    ]);
    notes
}

fn six_of_eight() -> Option<Note> {
    let range = Range::of(Tally { wins: 6, draws: 0, losses: 2 })?;
    let text = format!(
        "Six wins in eight games is 75%, but the true level could be anywhere from {} to {}. That \
         range crosses 50%, so it settles nothing.\n\
         With dozens of rows, a few will look good or bad by luck, and beating weaker players is no \
         edge. So a row is called an edge or a weak spot only when it is too far from what the \
         ratings expected to be luck, allowing for how many rows there are.",
        percent(range.low),
        percent(range.high),
    );
    Some(Note::new(SIX_OF_EIGHT, &text))
}

fn games_needed() -> Note {
    let mut needed = Vec::new();
    for share in [0.55, 0.6, 0.65, 0.7, 0.75] {
        if let Some(games) = games_to_settle(share) {
            needed.push(format!("{games} at {}", percent(share)));
        }
    }
    let text = format!(
        "At a steady score, this many games put the whole range above 50%: {}.",
        needed.join(", "),
    );
    Note::new("How many games does it take?", &text)
}
