//! A game's main line, and the positions that it passes through.
//!
//! Only the opening is replayed when a game is read. The rest is replayed when a question needs it,
//! and most questions don't: a game that has moved a pawn off a square, or has fewer pieces left,
//! can never reach a position that still has them.

use std::cell::{OnceCell, RefCell};
use std::sync::LazyLock;

use esca::{CLASSIC, Colour, File, Move, Piece, Position, Rank, Role, Square, openings};

use crate::replay::{self, LONGEST_PLIES, Replay};

/// The longest line in the opening table.
const BOOK_PLIES: usize = 36;
/// After this many unnamed positions in a row, a game is taken to have left the book for good.
const OUT_OF_BOOK: usize = 10;
/// A game that breaks off before this ply, and goes on, has not shown its opening.
const NAMING_PLIES: usize = 10;

/// A position, whatever moves led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(u64);

impl PositionKey {
    /// A pawn's double step is part of the position only when it can be taken en passant.
    pub fn of(position: &Position) -> Self {
        let key = position.key().get();
        match position.en_passant() {
            Some(square) if !can_take_en_passant(position, square) => {
                Self(key ^ EN_PASSANT_KEYS[square.file().index()])
            }
            _ => Self(key),
        }
    }
}

/// What a double step on each file adds to `esca`'s key, which it keeps up to date move by move.
static EN_PASSANT_KEYS: LazyLock<[u64; 8]> = LazyLock::new(|| {
    let key = |square: &str| {
        let fen = format!("4k3/8/8/8/PPPPPPPP/8/8/4K3 b - {square} 0 1");
        Position::from_fen(&fen).map_or(0, |position| position.key().get())
    };
    File::ALL.map(|file| key("-") ^ key(&format!("{}3", file.to_char())))
});

fn can_take_en_passant(position: &Position, square: Square) -> bool {
    let side = position.side_to_move();
    let is_beside = |pawn: Square| {
        pawn.rank() == Rank::Fifth.relative_to(side)
            && pawn.file().index().abs_diff(square.file().index()) == 1
    };
    position.by_piece(Piece::new(Role::Pawn, side)).into_iter().any(is_beside)
        && position.legal_moves(&CLASSIC).as_slice().iter().any(Move::is_en_passant)
}

/// What a game can lose and never get back.
#[derive(Clone, Copy, Debug)]
struct Stock {
    /// One bit a square.
    unmoved_pawns: u64,
    pieces: u32,
}

impl Stock {
    fn of(position: &Position) -> Self {
        let unmoved = |colour: Colour| {
            let pawns = position.by_piece(Piece::new(Role::Pawn, colour)).into_iter();
            pawns.filter(move |square: &Square| square.rank() == Rank::Second.relative_to(colour))
        };
        let squares = Colour::ALL.into_iter().flat_map(unmoved);
        Self {
            unmoved_pawns: squares.map(|square| square.to_set().bits()).sum(),
            pieces: position.occupied().len(),
        }
    }

    const fn can_become(self, later: Self) -> bool {
        later.unmoved_pawns & !self.unmoved_pawns == 0 && later.pieces <= self.pieces
    }
}

/// A position to look for in many games.
#[derive(Clone, Copy, Debug)]
pub struct Sought {
    key: PositionKey,
    stock: Stock,
    is_the_start: bool,
}

impl Sought {
    pub fn new(position: &Position) -> Self {
        let key = PositionKey::of(position);
        let is_the_start = key == PositionKey::of(&replay::start());
        Self { key, stock: Stock::of(position), is_the_start }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// As written, parted by spaces.
    text: Box<str>,
    plies: usize,
    /// The position after each ply of the opening.
    early: Box<[PositionKey]>,
    /// What was left after those, if the game can be followed further.
    stock: Option<Stock>,
    is_unread: bool,
    /// The position after each later ply.
    later: OnceCell<Box<[PositionKey]>>,
    final_lead: OnceCell<Option<i32>>,
}

/// A game's moves, and the last named position that they reach, so that transpositions agree.
pub(crate) struct Opened {
    pub moves: Moves,
    pub opening: Option<&'static str>,
}

impl Opened {
    /// For moves that are known to have been cut short.
    pub fn cut_short(self) -> Self {
        if self.moves.plies >= NAMING_PLIES {
            return self;
        }
        Self { moves: Moves { is_unread: true, ..self.moves }, opening: None }
    }
}

/// How many look-ups in the opening table are remembered.
const REMEMBERED: usize = 1 << 14;

#[derive(Clone, Copy)]
struct LookedUp {
    key: PositionKey,
    name: Option<&'static str>,
}

/// The table has a key of its own, which is slow to work out, and a player's games keep passing
/// through the same positions.
fn name_of(position: &Position, key: PositionKey) -> Option<&'static str> {
    thread_local! {
        static RECENT: RefCell<Vec<Option<LookedUp>>> = RefCell::new(vec![None; REMEMBERED]);
    }
    RECENT.with_borrow_mut(|recent| {
        let place = &mut recent[key.0 as usize % REMEMBERED];
        let look_up = || LookedUp { key, name: openings::lookup(position).map(|named| named.name) };
        place.insert(place.filter(|kept| kept.key == key).unwrap_or_else(look_up)).name
    })
}

/// `plies` counts the words of `text`.
pub(crate) fn open(text: &str, plies: usize) -> Opened {
    let mut replay = Replay::of(text);
    let (mut early, mut opening, mut unnamed) = (Vec::with_capacity(BOOK_PLIES), None, 0);
    while unnamed < OUT_OF_BOOK && replay.plies < BOOK_PLIES && replay.next().is_some() {
        let key = PositionKey::of(&replay.position);
        early.push(key);
        match name_of(&replay.position, key) {
            Some(name) => (opening, unnamed) = (Some(name), 0),
            None => unnamed += 1,
        }
    }
    let plies_after_the_break = plies.saturating_sub(replay.plies + 1);
    let breaks_early =
        replay.plies == 0 || replay.plies < NAMING_PLIES && plies_after_the_break > 1;
    let is_unread = replay.unread.is_some_and(|word| breaks_early || is_foreign(word));
    let goes_on = replay.unread.is_none() && replay.plies < plies;
    let moves = Moves {
        text: text.trim_end().into(),
        plies,
        early: early.as_slice().into(),
        stock: goes_on.then(|| Stock::of(&replay.position)),
        is_unread,
        ..Moves::default()
    };
    Opened { moves, opening: opening.filter(|_| !is_unread) }
}

/// A move with another language's letter for its piece, such as `Sf3`.
fn is_foreign(word: &str) -> bool {
    let has_a_square = word.contains(|c: char| c.is_ascii_digit());
    has_a_square && word.starts_with(|c: char| c.is_alphabetic() && !"abcdefghKQRBN".contains(c))
}

impl Moves {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub const fn plies(&self) -> usize {
        self.plies
    }

    /// Whether too few of the moves could be read to name the opening.
    pub const fn is_unread(&self) -> bool {
        self.is_unread
    }

    pub fn replay(&self) -> Replay<'_> {
        Replay::of(&self.text)
    }

    /// The position after each ply of the opening: ten plies past the last named one.
    pub fn early(&self) -> &[PositionKey] {
        &self.early
    }

    fn later(&self) -> &[PositionKey] {
        if self.stock.is_none() {
            return &[];
        }
        self.later.get_or_init(|| {
            let mut replay = self.replay();
            let keys =
                std::iter::from_fn(|| replay.next().map(|_| PositionKey::of(&replay.position)));
            let mut later = Vec::with_capacity(self.plies.min(LONGEST_PLIES) - self.early.len());
            later.extend(keys.skip(self.early.len()));
            later.into()
        })
    }

    /// After how many plies the game first stood in this position.
    pub fn plies_to(&self, sought: Sought) -> Option<usize> {
        if sought.is_the_start {
            return Some(0);
        }
        let find = |keys: &[PositionKey]| Some(keys.iter().position(|key| *key == sought.key)? + 1);
        find(&self.early).or_else(|| {
            self.stock.filter(|stock| stock.can_become(sought.stock))?;
            Some(self.early.len() + find(self.later())?)
        })
    }

    /// The position one ply after the first `plies`.
    pub fn next_after(&self, plies: usize) -> Option<PositionKey> {
        self.early.get(plies).or_else(|| self.later().get(plies - self.early.len())).copied()
    }

    /// White's lead in material at the end, in pawns. `None` unless every move can be played.
    pub fn final_lead(&self) -> Option<i32> {
        *self.final_lead.get_or_init(|| {
            let mut replay = self.replay();
            replay.by_ref().for_each(drop);
            replay.unread.is_none().then(|| white_lead(&replay.position))
        })
    }
}

fn white_lead(position: &Position) -> i32 {
    const VALUES: [(Role, i32); 5] =
        [(Role::Pawn, 1), (Role::Knight, 3), (Role::Bishop, 3), (Role::Rook, 5), (Role::Queen, 9)];
    let count = |role, colour| position.by_piece(Piece::new(role, colour)).len() as i32;
    let lead = |(role, value)| value * (count(role, Colour::White) - count(role, Colour::Black));
    VALUES.into_iter().map(lead).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opening(moves: &str) -> Option<&'static str> {
        open(moves, moves.split(' ').count()).opening
    }

    #[test]
    fn openings_go_by_position_and_side_to_move() {
        assert!(opening("e4 c6 d4 d5 e5 c5 dxc5 e6").unwrap().starts_with("Caro-Kann"));
        assert_eq!(opening("Nf3 Nc6 e4 e5 Bb5"), Some("Ruy Lopez"));
        assert_eq!(opening("e4 c5 Ke3 d6"), Some("Sicilian Defense"));
    }

    #[test]
    fn a_double_step_tells_positions_apart_only_when_the_pawn_can_be_taken() {
        let key =
            |moves: &str| *open(moves, moves.split(' ').count()).moves.early().last().unwrap();
        for file in "abcdefgh".chars() {
            assert_eq!(
                key(&format!("{file}4")),
                key(&format!("{file}4 Nf6 Nc3 Ng8 Nb1")),
                "{file}"
            );
        }
        assert_ne!(key("e4 a6 e5 d5"), key("e4 d5 e5 a6"));
    }

    #[test]
    fn moves_that_break_off_early_name_no_opening() {
        for moves in ["e4 e5 Sf3", "e4 e5 Pf3 Pc6", "e4 e5 Кf3", "e4 e5 Nf4 Nc6 Bb5", "P-K4 P-K4"]
        {
            let opened = open(moves, moves.split(' ').count());
            assert_eq!((opened.opening, opened.moves.is_unread()), (None, true), "{moves}");
        }
    }
}
