//! A quick way through plain moves such as `e4`, `exd5` and `Nxf3+`.
//!
//! `esca` reads a move by listing every legal one, which took a third of the time of reading a
//! game. Where only one piece could be meant, it is enough to check that one move. `esca` has no
//! way to build a move, so each is kept from the first time that it was read in full.

use std::cell::RefCell;

use esca::{CLASSIC, Colour, Move, Piece, Position, Role, Square};

thread_local! {
    /// By origin and destination. It changes no answer, only the time taken.
    static KNOWN: RefCell<[[Option<Move>; 64]; 64]> = const { RefCell::new([[None; 64]; 64]) };
}

/// The legal move that `san` names.
pub fn read(position: &Position, san: &str) -> Option<Move> {
    if !san.is_ascii() {
        return None;
    }
    let in_full = || position.parse_san(&CLASSIC, san).ok().or_else(|| loosely(position, san));
    let Some((from, to)) = squares(position, san) else { return in_full() };
    KNOWN.with_borrow_mut(|known| {
        let kept = known[from.index()][to.index()];
        kept.filter(|kept| position.is_legal(&CLASSIC, *kept)).or_else(|| {
            in_full().inspect(|read| known[read.from().index()][read.to().index()] = Some(*read))
        })
    })
}

/// As people also write a move: `e8Q`, `N:f3`, `Nf3+-`, `exd6ep` or `g1f3`.
fn loosely(position: &Position, written: &str) -> Option<Move> {
    let last_rank = written.rfind(|c: char| c.is_ascii_digit() || c == 'O')?;
    let (squares, rest) = written.split_at(last_rank + 1);
    let mut san = squares.replace(':', "x");
    if let Some(piece) = rest.chars().find(|c| "QRBN".contains(*c)) {
        san.extend(['=', piece]);
    }
    let as_squares = || position.parse_uci(&CLASSIC, &written.replace(['-', 'x'], "")).ok();
    position.parse_san(&CLASSIC, &san).ok().or_else(as_squares)
}

/// The origin and destination, if the move is plain and only one piece lies in line for it.
fn squares(position: &Position, san: &str) -> Option<(Square, Square)> {
    let san = san.trim_end_matches(['+', '#']);
    let (head, to) = san.split_at_checked(san.len().checked_sub(2)?)?;
    let to = Square::from_name(to)?;
    let (role, pawn_file) = match head.as_bytes() {
        [] => (Role::Pawn, to.file().index()),
        [file @ b'a'..=b'h', b'x'] => (Role::Pawn, usize::from(file - b'a')),
        [role @ (b'N' | b'B' | b'R' | b'Q')] | [role @ (b'N' | b'B' | b'R' | b'Q'), b'x'] => {
            (Role::from_char(char::from(*role))?, 0)
        }
        _ => return None,
    };
    let side = position.side_to_move();
    let in_line = |from: &Square| {
        let across = from.file().index().abs_diff(to.file().index());
        let along = from.rank().index().abs_diff(to.rank().index());
        let ahead = (to.rank() > from.rank()) == (side == Colour::White);
        match role {
            Role::Knight => across * along == 2,
            Role::Bishop => across == along,
            Role::Rook => across * along == 0,
            Role::Queen => across == along || across * along == 0,
            _ => from.file().index() == pawn_file && ahead && along <= 2,
        }
    };
    let mut pieces = position.by_piece(Piece::new(role, side)).into_iter().filter(in_line);
    let from = pieces.next()?;
    pieces.next().is_none().then_some((from, to))
}

#[cfg(test)]
mod tests {
    use super::*;
    use esca::Variant;

    #[test]
    fn agrees_with_esca_on_legal_illegal_and_ambiguous_moves() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut quick = 0;
        for _ in 0..40 {
            let (mut position, mut words) = (CLASSIC.start_position(0), Vec::new());
            for _ in 0..120 {
                let Some(&next) = rng.choice(position.legal_moves(&CLASSIC).as_slice()) else {
                    break;
                };
                words.push(position.san(&CLASSIC, next));
                for word in words.iter().rev().take(30) {
                    assert_eq!(
                        read(&position, word),
                        position.parse_san(&CLASSIC, word).ok(),
                        "{word} in {}",
                        position.fen()
                    );
                    quick += usize::from(squares(&position, word).is_some());
                }
                position = position.play(&CLASSIC, next);
            }
        }
        assert!(quick > 5000, "{quick}");
    }
}
