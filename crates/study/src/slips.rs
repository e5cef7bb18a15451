//! Points that were given away in a way that needs no test to see.

use games::Ending;
use games::internal::Counted;
use ratings::{Color, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// Drawn by stalemate, at least [`Self::FAR_AHEAD`] up.
    StalemateAhead,
    /// Lost on time, at least [`Self::AHEAD`] up.
    FlaggedAhead,
    /// Lost over the board within [`Self::SHORT_MOVES`].
    ShortLoss,
}

impl Slip {
    pub const ALL: [Self; 3] = [Self::StalemateAhead, Self::FlaggedAhead, Self::ShortLoss];
    /// In pawns: a rook.
    pub const FAR_AHEAD: i32 = 5;
    /// In pawns: a knight or a bishop.
    pub const AHEAD: i32 = 3;
    pub const SHORT_MOVES: usize = 12;

    /// Whether the game is one of those that the slip is counted out of.
    pub(crate) fn could_be(self, game: Counted<'_>) -> bool {
        let is_lost = game.seen.outcome == Outcome::Loss;
        match self {
            Self::StalemateAhead => game.seen.ending == Ending::Stalemate,
            Self::FlaggedAhead => is_lost && game.seen.ending == Ending::Clock,
            Self::ShortLoss => is_lost,
        }
    }

    pub(crate) fn holds(self, game: Counted<'_>) -> bool {
        self.could_be(game)
            && match self {
                Self::StalemateAhead => final_lead(game) >= Some(Self::FAR_AHEAD),
                Self::FlaggedAhead => final_lead(game) >= Some(Self::AHEAD),
                Self::ShortLoss => is_short(game),
            }
    }

    /// What each such game is taken to cost, to rank it beside other things to work on.
    pub(crate) const fn points_each(self) -> f64 {
        match self {
            Self::FlaggedAhead => 1.0,
            // A win became a draw, or an even game a loss.
            Self::StalemateAhead | Self::ShortLoss => 0.5,
        }
    }
}

/// The player's lead in material when the game ended, in pawns.
fn final_lead(game: Counted<'_>) -> Option<i32> {
    let lead = game.moves().final_lead()?;
    Some(if game.seen.color == Color::White { lead } else { -lead })
}

/// A game that was left, or lost on time, says nothing about its moves. Nor does one whose record
/// is known to stop early.
fn is_short(game: Counted<'_>) -> bool {
    use Ending::{Checkmate, Resignation, Unrecorded};
    let (sheet, plies) = (game.entry.sheet(), game.moves().plies());
    let is_cut = || {
        let stated = sheet.tags.get("PlyCount").and_then(|count| count.parse::<usize>().ok());
        stated > Some(plies) || sheet.faults.has_open_comment || game.moves().is_unread()
    };
    matches!(game.seen.ending, Checkmate | Resignation | Unrecorded)
        && (2..=2 * Slip::SHORT_MOVES).contains(&plies)
        && !is_cut()
}
