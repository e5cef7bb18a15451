//! Searching and sorting all the games.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use games::Listed;
use games::internal::{Collection, Counted, Place, RoughDate, date_of};
use games::{Filter, Site};
use ratings::{Outcome, Tally};
use serde::{Deserialize, Serialize};
use tournament::person::fold;

use crate::{Selection, notation};

/// A game, in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub(crate) u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRow {
    pub id: GameId,
    pub listed: Listed,
    pub rough_date: Option<RoughDate>,
    /// Whole moves, where the game has any.
    pub moves: Option<usize>,
    pub is_unread: bool,
    pub is_casual: bool,
}

impl GameRow {
    pub(crate) fn of(game: Counted<'_>) -> Self {
        Self {
            id: GameId(game.entry.id()),
            listed: game.listed(),
            rough_date: game.entry.sheet().rough_date,
            moves: Some(game.moves().plies().div_ceil(2)).filter(|moves| *moves > 0),
            is_unread: game.moves().is_unread(),
            is_casual: game.seen.rated == Some(false),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    StrongestOpponent,
    WeakestOpponent,
    Opponent,
    WinsFirst,
    LossesFirst,
    Shortest,
}

impl Order {
    /// `games` come oldest first. Ties go to the newer.
    fn sort(self, games: &mut [Counted<'_>]) {
        if self != Self::Oldest {
            games.reverse();
        }
        match self {
            Self::Newest | Self::Oldest => {}
            Self::StrongestOpponent => games.sort_by_cached_key(|it| Reverse(it.opponent_rating())),
            Self::WeakestOpponent => {
                games.sort_by_cached_key(|it| it.opponent_rating().unwrap_or(i32::MAX));
            }
            Self::Opponent => games.sort_by_cached_key(|it| it.opponent().name.to_lowercase()),
            Self::WinsFirst => games.sort_by_key(|it| Reverse(it.seen.outcome.score())),
            Self::LossesFirst => games.sort_by_key(|it| it.seen.outcome.score()),
            Self::Shortest => games.sort_by_key(|it| (it.moves().plies() == 0, it.moves().plies())),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListWish {
    pub selection: Selection,
    pub order: Order,
    pub search: String,
    /// How many rows to send.
    pub rows: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameList {
    pub selection: Selection,
    /// Of all that match.
    pub results: Tally,
    /// The first of them.
    pub rows: Vec<GameRow>,
}

struct Indexed {
    place: Place,
    outcome: Outcome,
    words: Box<str>,
}

/// A selection's games in order, each with the words that find it.
#[derive(Default)]
pub(crate) struct Index(Vec<Indexed>);

impl Index {
    pub fn of(collection: &Collection, filter: Filter, wish: &ListWish) -> Self {
        let mut games = collection.counted(filter);
        wish.selection.narrow(&mut games);
        wish.order.sort(&mut games);
        let indexed = |game: Counted<'_>| Indexed {
            place: game.seen.place,
            outcome: game.seen.outcome,
            words: words_of(game).into(),
        };
        Self(games.into_iter().map(indexed).collect())
    }

    fn matching(&self, search: &str) -> Vec<&Indexed> {
        let search = plain(search);
        let wanted: Vec<String> = search.split_whitespace().map(sought).collect();
        let is_found = |game: &&Indexed| wanted.iter().all(|word| game.words.contains(word));
        self.0.iter().filter(is_found).collect()
    }

    /// The games that hold every word of `search`.
    pub fn find<'a>(&self, collection: &'a Collection, search: &str) -> Vec<Counted<'a>> {
        self.matching(search).into_iter().filter_map(|game| collection.at(game.place)).collect()
    }

    pub fn list(&self, collection: &Collection, wish: &ListWish) -> GameList {
        let found = self.matching(&wish.search);
        let first = found.iter().take(wish.rows).filter_map(|game| collection.at(game.place));
        GameList {
            selection: wish.selection.clone(),
            results: found.iter().map(|game| game.outcome).collect(),
            rows: first.map(GameRow::of).collect(),
        }
    }
}

/// In lower case, without accents, apostrophes or commas.
fn plain(text: &str) -> String {
    let folded = if text.is_ascii() { text.to_ascii_lowercase() } else { fold(text) };
    folded.replace(['\'', '’', ','], "")
}

/// A word for a result finds that result, and not the Winawer or an opponent called Darwin.
fn sought(word: &str) -> String {
    match word {
        "win" | "wins" | "won" => mark(Outcome::Win),
        "draw" | "draws" | "drawn" | "drew" => mark(Outcome::Draw),
        "loss" | "losses" | "lost" => mark(Outcome::Loss),
        "1/2" | "1/2-1/2" | "½-½" => mark(Outcome::Draw),
        "1-0" => WHITE_WON,
        "0-1" => BLACK_WON,
        "defence" => "defense",
        "centre" => "center",
        "petroff" | "petroffs" => "petrov",
        other => other,
    }
    .to_owned()
}

/// No search has a line break, so only [`sought`] can find these and the marks.
const WHITE_WON: &str = "\nW";
const BLACK_WON: &str = "\nB";
/// A game is found by its moves up to this ply.
const SEARCHED_PLIES: usize = 4;

const fn mark(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "\nwins",
        Outcome::Draw => "\ndraws",
        Outcome::Loss => "\nlosses",
    }
}

fn words_of(game: Counted<'_>) -> String {
    let seen = game.seen;
    let event = (seen.site == Site::Elsewhere).then(|| game.entry.sheet().tags.get("Event"));
    let mut words = [
        &game.opponent().name,
        game.entry.game().opening.unwrap_or_default(),
        event.flatten().unwrap_or_default(),
        seen.site.name(),
        seen.pace.name(),
        seen.ending.name(),
        seen.color.name(),
    ]
    .join(" ");
    if let Some(rating) = game.opponent_rating() {
        words += &format!(" {rating}");
    }
    if let Some(date) = seen.day.and_then(date_of) {
        words += &format!(" {date} {}", words::month(date));
    }
    if let Some(control) = game.entry.sheet().control {
        words.extend([" ", &notation::control(control)]);
    }
    if seen.rated == Some(false) {
        words += " casual";
    }
    words.extend(game.moves().text().split(' ').take(SEARCHED_PLIES).flat_map(|san| [" ", san]));
    let winner = match game.entry.game().result {
        Some(Outcome::Win) => WHITE_WON,
        Some(Outcome::Loss) => BLACK_WON,
        _ => "",
    };
    plain(&words) + mark(seen.outcome) + winner
}
