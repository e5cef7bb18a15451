//! Games that count, with something in them that their owner should check.

use std::collections::HashMap;

use games::Site;
use games::internal::Counted;
use ratings::Color;
use serde::{Deserialize, Serialize};

/// Two games that agree for so many plies are probably one, written down twice.
const LOOKALIKE_PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Oddity {
    /// Too few moves could be read to name the opening.
    UnreadMoves,
    OpenComment,
    /// The moves end with another result than the tag gives, or with the winner mated.
    TwoResults,
    UnreadDate,
    /// It begins like another game that has a different name, date or end.
    Lookalike,
}

impl Oddity {
    pub const ALL: [Self; 5] =
        [Self::UnreadMoves, Self::OpenComment, Self::TwoResults, Self::UnreadDate, Self::Lookalike];

    pub(crate) fn narrow(self, games: &mut Vec<Counted<'_>>) {
        match self {
            Self::UnreadMoves => games.retain(|game| game.moves().is_unread()),
            Self::OpenComment => games.retain(|game| game.entry.sheet().faults.has_open_comment),
            Self::TwoResults => games.retain(|game| game.entry.sheet().faults.has_two_results),
            Self::UnreadDate => games.retain(|game| game.entry.sheet().faults.has_unread_date),
            Self::Lookalike => keep_lookalikes(games),
        }
    }
}

/// How many games have one oddity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OddGames {
    pub oddity: Oddity,
    pub games: usize,
}

impl OddGames {
    pub(crate) fn among(games: &[Counted<'_>]) -> Vec<Self> {
        let count = |oddity: Oddity| {
            let mut odd = games.to_vec();
            oddity.narrow(&mut odd);
            Self { oddity, games: odd.len() }
        };
        Oddity::ALL.into_iter().map(count).filter(|odd| odd.games > 0).collect()
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Beginning<'a> {
    color: Color,
    moves: &'a str,
}

/// `None` for a short game, and for one played online, which its link tells from any other.
fn beginning(game: Counted<'_>) -> Option<Beginning<'_>> {
    let text = Some(game.moves().text()).filter(|_| game.seen.site == Site::Elsewhere)?;
    let (end, _) = text.match_indices(' ').nth(LOOKALIKE_PLIES - 1)?;
    Some(Beginning { color: game.seen.color, moves: text.get(..end)? })
}

fn keep_lookalikes(games: &mut Vec<Counted<'_>>) {
    let mut counts: HashMap<Beginning<'_>, usize> = HashMap::new();
    for beginning in games.iter().filter_map(|game| beginning(*game)) {
        *counts.entry(beginning).or_default() += 1;
    }
    games.retain(|game| beginning(*game).is_some_and(|own| counts.get(&own) > Some(&1)));
}
