//! A quick way through plain moves such as `e4`, `exd5` and `Nxf3+`.
//!
//! `esca` reads a move by listing every legal one, which took a third of the time of reading a
//! game. Where only one piece could be meant, it is enough to check that one move. `esca` has no
//! way to build a move, so each is kept from the first time that it was read in full.

use std::cell::RefCell;

use esca::{CLASSIC, Colour, File, Move, MoveKind, Piece, Position, Rank, Role, Square};

/// A move that has been read in full, by origin and destination.
type Known = [[Option<Move>; 64]; 64];

/// A [`Move`] says whether it captures or castles, so each kind is kept apart.
const KINDS: [MoveKind; 3] = [MoveKind::Quiet, MoveKind::Capture, MoveKind::Castling];

thread_local! {
    /// One table for each of [`KINDS`]. It changes no answer, only the time taken.
    static KNOWN: RefCell<[Known; 3]> = const { RefCell::new([[[None; 64]; 64]; 3]) };
}

#[derive(Clone, Copy)]
struct Plain {
    from: Square,
    to: Square,
    kind: MoveKind,
}

impl Plain {
    fn place_in(self, known: &mut [Known; 3]) -> Option<&mut Option<Move>> {
        let table = KINDS.iter().position(|kind| *kind == self.kind)?;
        Some(&mut known[table][self.from.index()][self.to.index()])
    }
}

/// The legal move that `san` names.
pub fn read(position: &Position, san: &str) -> Option<Move> {
    if !san.is_ascii() {
        return None;
    }
    KNOWN.with_borrow_mut(|known| {
        let kept = plain(position, san).and_then(|plain| *plain.place_in(known)?);
        if let Some(kept) = kept.filter(|kept| position.is_legal(&CLASSIC, *kept)) {
            return Some(kept);
        }
        let read = position.parse_san(&CLASSIC, san).ok().or_else(|| loosely(position, san))?;
        let plain = Plain { from: read.from(), to: read.to(), kind: read.kind() };
        if let Some(place) = plain.place_in(known).filter(|_| read.promotion().is_none()) {
            *place = Some(read);
        }
        Some(read)
    })
}

/// As people also write a move: `e8Q`, `N:f3`, `Nf3+-`, `exd6ep`, `nf3`, `Re1N` or `g1f3`.
fn loosely(position: &Position, written: &str) -> Option<Move> {
    let last_rank = written.rfind(|c: char| c.is_ascii_digit() || c == 'O')?;
    let (squares, rest) = written.split_at(last_rank + 1);
    let mut san = squares.replace(':', "x");
    // A small `b` is a file.
    if san.starts_with(['n', 'r', 'q', 'k']) {
        san.get_mut(..1)?.make_ascii_uppercase();
    }
    let could_promote = san.starts_with(char::is_lowercase) && san.ends_with(['1', '8']);
    if let Some(piece) = rest.chars().find(|c| could_promote && "QRBN".contains(*c)) {
        san.extend(['=', piece]);
    }
    let as_squares = || position.parse_uci(&CLASSIC, &written.replace(['-', 'x'], "")).ok();
    position.parse_san(&CLASSIC, &san).ok().or_else(as_squares)
}

/// `esca` has the king go to the rook's square.
fn castling(position: &Position, rook_file: File) -> Plain {
    let side = position.side_to_move();
    let to = Square::new(rook_file, Rank::First.relative_to(side));
    Plain { from: position.king_of(side), to, kind: MoveKind::Castling }
}

/// `None` unless the move is plain and only one piece lies in line for it.
fn plain(position: &Position, san: &str) -> Option<Plain> {
    let san = san.trim_end_matches(['+', '#']);
    match san {
        "O-O" => return Some(castling(position, File::H)),
        "O-O-O" => return Some(castling(position, File::A)),
        _ => {}
    }
    let (head, to) = san.split_at_checked(san.len().checked_sub(2)?)?;
    let to = Square::from_name(to)?;
    let piece = |letter: &u8| Role::from_char(char::from(*letter));
    let file = |letter: &u8| File::from_char(char::from(*letter));
    let (role, from_file) = match head.trim_end_matches('x').as_bytes() {
        [] if head.is_empty() => (Role::Pawn, Some(to.file())),
        [from @ b'a'..=b'h'] => (Role::Pawn, file(from)),
        [role @ (b'N' | b'B' | b'R' | b'Q' | b'K')] => (piece(role)?, None),
        [role @ (b'N' | b'R'), from @ b'a'..=b'h'] => (piece(role)?, file(from)),
        _ => return None,
    };
    let side = position.side_to_move();
    let kind = match position.piece_at(to) {
        Some(own) if own.colour == side => return None,
        Some(_) => MoveKind::Capture,
        None if position.en_passant() == Some(to) => return None,
        None => MoveKind::Quiet,
    };
    let could_be_it = |from: &Square| {
        from_file.is_none_or(|file| file == from.file()) && is_in_line(position, role, *from, to)
    };
    let mut pieces = position.by_piece(Piece::new(role, side)).into_iter().filter(could_be_it);
    let from = pieces.next()?;
    pieces.next().is_none().then_some(Plain { from, to, kind })
}

/// True of every piece that could go there, and of few others.
fn is_in_line(position: &Position, role: Role, from: Square, to: Square) -> bool {
    let across = from.file().index().abs_diff(to.file().index());
    let along = from.rank().index().abs_diff(to.rank().index());
    let is_ahead = (to.rank() > from.rank()) == (position.side_to_move() == Colour::White);
    match role {
        Role::King => true,
        Role::Knight => across * along == 2,
        Role::Bishop => across == along,
        Role::Rook => across * along == 0,
        Role::Queen => across == along || across * along == 0,
        Role::Pawn => is_ahead && along <= 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use esca::Variant;

    #[test]
    fn agrees_with_esca_on_legal_illegal_and_ambiguous_moves() {
        let mut rng = fastrand::Rng::with_seed(3);
        let (mut quick, with_kind) = (0, |read: Move| (read, read.kind(), read.is_capture()));
        for _ in 0..100 {
            let (mut position, mut words) = (CLASSIC.start_position(0), Vec::new());
            for _ in 0..120 {
                let Some(&next) = rng.choice(position.legal_moves(&CLASSIC).as_slice()) else {
                    break;
                };
                words.push(position.san(&CLASSIC, next));
                for word in words.iter().rev().take(30) {
                    assert_eq!(
                        read(&position, word).map(with_kind),
                        position.parse_san(&CLASSIC, word).ok().map(with_kind),
                        "{word} in {}",
                        position.fen()
                    );
                    quick += usize::from(plain(&position, word).is_some());
                }
                position = position.play(&CLASSIC, next);
            }
        }
        assert!(quick > 5000, "{quick}");
    }
}
