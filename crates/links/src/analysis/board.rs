//! Where squares are on a board, and what a touch on one does.

use ratings::Color;
use study::{LegalMove, Square};

/// A point on the board, in squares from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub across: f64,
    pub down: f64,
}

impl Spot {
    /// The top left corner of `square`, on a board seen from `side`.
    pub fn of(square: Square, side: Color) -> Self {
        let (file, rank) = (f64::from(square.file), f64::from(square.rank));
        match side {
            Color::White => Self { across: file, down: 7.0 - rank },
            Color::Black => Self { across: 7.0 - file, down: rank },
        }
    }

    /// `None` off the board.
    pub fn square(self, side: Color) -> Option<Square> {
        let on_board = 0.0..8.0;
        let (across, down) = (self.across as u8, self.down as u8);
        (on_board.contains(&self.across) && on_board.contains(&self.down)).then(|| match side {
            Color::White => Square { file: across, rank: 7 - down },
            Color::Black => Square { file: 7 - across, rank: down },
        })
    }
}

/// The moves from one square to another: none, one, or a pawn's four promotions.
pub fn moves_between(legal: &[LegalMove], from: Square, to: Square) -> Vec<String> {
    let fits = |one: &&LegalMove| one.shift.from == from && one.shift.to == to;
    legal.iter().filter(fits).map(|one| one.san.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_own_pieces_at_the_bottom() {
        let bottom_left = Spot { across: 0.5, down: 7.9 };
        let name = |side| bottom_left.square(side).unwrap().to_string();
        assert_eq!([name(Color::White), name(Color::Black)], ["a1", "h8"]);
        let e2 = Square { file: 4, rank: 1 };
        assert_eq!(Spot::of(e2, Color::Black), Spot { across: 3.0, down: 1.0 });
        assert_eq!(Spot { across: 8.0, down: 1.0 }.square(Color::White), None);
    }
}
