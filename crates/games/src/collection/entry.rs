//! A game as one source holds it, and what tells it from other games.

use std::hash::{Hash, Hasher};

use ratings::Color;
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::game::DAY;
use crate::pgn::lichess_id;
use crate::sheet::{Recorded, Sheet};
use crate::{Game, Site, Time};

pub(super) const UNNAMED_BLACK: &str = "Black, unnamed";

/// A game's ID is made of these and stands in links. Rust does not promise that [`Hash`] feeds the
/// same bytes in every version, so a browser test holds saved IDs against each build.
pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = Xxh64::new(0);
    value.hash(&mut hasher);
    hasher.finish()
}

/// In lower case, without punctuation.
pub(super) fn name_words(name: &str) -> impl Iterator<Item = String> {
    name.split([' ', ',', '.']).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// Someone, however their name is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Person(u64);

impl Person {
    /// A sum, so that the order of "Last, First" makes no difference.
    pub fn named(name: &str) -> Self {
        Self(name_words(name).map(|word| xxh64(word.as_bytes(), 0)).fold(0, u64::wrapping_add))
    }
}

/// The name that a side goes by. One without a name can still be claimed.
pub(super) fn name_of(game: &Game, color: Color) -> &str {
    match (game.sides[color as usize].name.as_str(), color) {
        ("", Color::White) => "White, unnamed",
        ("", Color::Black) => UNNAMED_BLACK,
        (name, _) => name,
    }
}

/// How much a copy holds. Of two copies of a game, the greater is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fullness {
    has_result: bool,
    is_read: bool,
    plies: usize,
    clocks: usize,
    evals: usize,
    has_link: bool,
    ratings: usize,
    tags: usize,
    /// Settles a tie in the same way every time.
    pub content: u64,
}

impl Fullness {
    fn of(recorded: &Recorded) -> Self {
        let Recorded { game, sheet } = recorded;
        let all_clocks: u64 =
            sheet.clocks.iter().flatten().map(|it| u64::from(it.hundredths())).sum();
        Self {
            has_result: game.result.is_some(),
            is_read: game.opening.is_some(),
            plies: sheet.moves.plies(),
            clocks: sheet.clocks.len(),
            evals: sheet.evals.len(),
            has_link: game.url.is_some(),
            ratings: game.sides.iter().filter(|side| side.rating.is_some()).count(),
            tags: sheet.tags.size(),
            content: digest((game, &sheet.tags, sheet.moves.text(), all_clocks, &sheet.evals)),
        }
    }
}

pub struct Entry {
    pub recorded: Recorded,
    /// The seconds that local time was ahead of UTC.
    pub(super) offset: i64,
    /// White, then Black.
    pub(super) people: [Person; 2],
    pub(super) link: Option<u64>,
    /// The date and the moves. With the players, it tells a game that has no link.
    pub(super) play: u64,
    pub(super) fullness: Fullness,
}

impl Entry {
    pub(super) fn new(recorded: Recorded, zone: fn(i64) -> i64) -> Self {
        let Recorded { game, sheet } = &recorded;
        let fullness = Fullness::of(&recorded);
        let relay = sheet.relay.as_deref();
        Self {
            offset: if let Some(Time::Exact { start, .. }) = game.time { zone(start) } else { 0 },
            people: Color::ALL.map(|color| Person::named(name_of(game, color))),
            link: game.url.as_deref().or(relay).map(|url| link_digest(game.site, url)),
            play: if sheet.is_missing { fullness.content } else { play_digest(game, sheet) },
            fullness,
            recorded,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.recorded.game
    }

    pub const fn sheet(&self) -> &Sheet {
        &self.recorded.sheet
    }

    /// Tells it from every other game that counts.
    pub fn id(&self) -> u64 {
        self.link.unwrap_or_else(|| digest((self.people, self.play)))
    }

    /// The game's page on its site, or where it was relayed.
    pub fn page(&self) -> Option<&str> {
        self.game().url.as_deref().or(self.sheet().relay.as_deref())
    }

    pub(super) fn is_featureless(&self) -> bool {
        self.sheet().moves.plies() == 0 && self.sheet().tags.get("Round").is_none()
    }

    /// When it ended, or the first moment of its month or year.
    pub(super) fn end(&self) -> Option<i64> {
        let rough = || Some(self.sheet().rough_date?.first_day().to_epoch_days());
        self.game().time.map(Time::end).or_else(|| Some(i64::from(rough()?) * DAY))
    }

    /// Orders the games of one day over the board.
    pub(super) fn round(&self) -> Option<u32> {
        let is_over_the_board = self.game().site == Site::Elsewhere;
        let round = is_over_the_board.then(|| self.sheet().tags.get("Round"))??;
        round.split('.').next()?.parse().ok()
    }
}

/// Each site has had several forms of address for one game.
fn link_digest(site: Site, url: &str) -> u64 {
    let path = url.split(['?', '#']).next().unwrap_or(url);
    let number = path.rsplit('/').find(|part| part.parse::<u64>().is_ok());
    match (site, number) {
        // Live and daily games are numbered apart.
        (Site::ChessCom, Some(number)) => digest((path.contains("/daily/"), number)),
        _ => digest(lichess_id(url).unwrap_or(url)),
    }
}

fn play_digest(game: &Game, sheet: &Sheet) -> u64 {
    let day = game.time.map(|time| match time {
        Time::Day(start) | Time::Exact { start, .. } => start.div_euclid(DAY),
    });
    // With no moves to go by, two games of one day differ in their round or their result.
    let stand_in = (sheet.moves.plies() < 2).then(|| (sheet.tags.get("Round"), game.result));
    digest((day, sheet.rough_date, stand_in, destinations(sheet.moves.text())))
}

/// Where each move ends, which is the same in every notation and language. Castling is left out.
fn destinations(moves: &str) -> Vec<u8> {
    let mut squares = Vec::with_capacity(moves.len());
    // Where the move in hand has its square, which a later one in the same word replaces.
    let mut start = 0;
    for pair in moves.as_bytes().windows(2) {
        match *pair {
            [b' ', _] => start = squares.len(),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
                squares.truncate(start);
                squares.push(file);
                squares.push(rank);
            }
            _ => {}
        }
    }
    squares
}
