//! The one game type.

use ratings::{Outcome, Speed};
use serde::{Deserialize, Serialize};

/// In seconds.
pub const DAY: i64 = 86_400;

/// Where a game was played. Ratings from different sites never mix.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Site {
    ChessCom,
    Lichess,
    #[default]
    Elsewhere,
}

impl Site {
    pub const fn name(self) -> &'static str {
        ["Chess.com", "Lichess", "PGN"][self as usize]
    }
}

/// A game's speed, as its site classes it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Pace {
    UltraBullet,
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Daily,
    #[default]
    Unknown,
}

impl Pace {
    pub const ALL: [Self; 7] = [
        Self::UltraBullet,
        Self::Bullet,
        Self::Blitz,
        Self::Rapid,
        Self::Classical,
        Self::Daily,
        Self::Unknown,
    ];

    pub const fn name(self) -> &'static str {
        ["UltraBullet", "Bullet", "Blitz", "Rapid", "Classical", "Daily", "Unknown"][self as usize]
    }

    pub(crate) fn from_word(word: &str) -> Self {
        let word = if word == "correspondence" { "daily" } else { word };
        Self::ALL
            .into_iter()
            .find(|pace| pace.name().eq_ignore_ascii_case(word))
            .unwrap_or_default()
    }
}

impl From<Speed> for Pace {
    fn from(speed: Speed) -> Self {
        Self::ALL[speed as usize + 1]
    }
}

/// How a game ended, in the same terms for every site.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Ending {
    Checkmate,
    Resignation,
    Clock,
    Abandoned,
    Agreement,
    Repetition,
    Stalemate,
    NoMaterial,
    FiftyMoves,
    Ruling,
    #[default]
    Unrecorded,
}

impl Ending {
    pub const fn name(self) -> &'static str {
        [
            "Checkmate",
            "Resignation",
            "Out of time",
            "Abandoned",
            "Agreement",
            "Repetition",
            "Stalemate",
            "Too few pieces",
            "Fifty moves",
            "Ruled by the site",
            "Not recorded",
        ][self as usize]
    }
}

/// Why a game is not counted. When several apply, the first in this order is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum LeftOut {
    Unreadable,
    OverALimit,
    Repeat,
    Variant,
    CustomStart,
    Computer,
    Coach,
    Anonymous,
    Aborted,
    NotThisPlayer,
    UnratedOpponent,
    UnknownResult,
}

impl LeftOut {
    pub const fn name(self) -> &'static str {
        [
            "Could not be read",
            "Over a limit: 1 MB on one line, or variations 200 deep",
            "The same game again",
            "A variant or odds game",
            "A custom starting position",
            "Against a computer",
            "Against a coach bot",
            "Against an anonymous player",
            "Aborted, or over before both had moved",
            "Someone else’s game",
            "Against an unrated opponent",
            "Unfinished, or an unknown result",
        ][self as usize]
    }
}

/// When a game was played, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Time {
    /// The midnight that begins the day written on a scoresheet.
    Day(i64),
    Exact {
        start: i64,
        end: i64,
    },
}

impl Time {
    /// `None` outside the years 1400 to 3000, so that later arithmetic cannot overflow.
    pub(crate) fn exact(start: i64, end: i64) -> Option<Self> {
        let plausible = -18_000_000_000..32_500_000_000;
        (plausible.contains(&start) && plausible.contains(&end))
            .then_some(Self::Exact { start: start.min(end), end })
    }

    pub const fn end(self) -> i64 {
        match self {
            Self::Day(end) | Self::Exact { end, .. } => end,
        }
    }
}

/// One player of a game.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Side {
    pub name: String,
    /// Before the game, except on Chess.com, where it is after.
    pub rating: Option<i32>,
    /// Whether their clock fell under a tenth of its start. `None` without clock times.
    pub short_of_time: Option<bool>,
}

/// A game from any source, taking neither player's side.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Game {
    pub site: Site,
    /// The game's page, which also identifies it.
    pub url: Option<String>,
    /// White, then Black.
    pub sides: [Side; 2],
    /// For White.
    pub result: Option<Outcome>,
    pub ending: Ending,
    pub pace: Pace,
    pub rated: Option<bool>,
    pub time: Option<Time>,
    /// `Family: Variation, …`, from the last named position reached.
    pub opening: Option<&'static str>,
    /// What rules the game out, whoever the player is.
    pub flaw: Option<LeftOut>,
}

impl Game {
    /// A game of which nothing is known but that it cannot count.
    pub(crate) fn left_out(why: LeftOut) -> Self {
        Self { flaw: Some(why), ..Self::default() }
    }
}

/// The first reason that applies.
pub(crate) fn first_flaw(tests: &[(bool, LeftOut)]) -> Option<LeftOut> {
    tests.iter().filter(|(applies, _)| *applies).map(|(_, why)| *why).min()
}

pub(crate) fn plausible_rating(rating: i64) -> Option<i32> {
    (1..=5000).contains(&rating).then_some(rating as i32)
}
