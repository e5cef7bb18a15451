//! A position, as a board draws it.

use std::fmt;

use esca::{Colour, Move, Position};
use ratings::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
        }
    }

    const fn of(role: esca::Role) -> Self {
        match role {
            esca::Role::King => Self::King,
            esca::Role::Queen => Self::Queen,
            esca::Role::Rook => Self::Rook,
            esca::Role::Bishop => Self::Bishop,
            esca::Role::Knight => Self::Knight,
            esca::Role::Pawn => Self::Pawn,
        }
    }
}

/// Both count from 0, at a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub file: u8,
    pub rank: u8,
}

impl Square {
    fn of(square: esca::Square) -> Self {
        Self { file: square.file().index() as u8, rank: square.rank().index() as u8 }
    }

    pub const fn is_dark(self) -> bool {
        (self.file + self.rank).is_multiple_of(2)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub color: Color,
    pub role: Role,
    pub square: Square,
}

/// Where a move takes its piece. In castling that is the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift {
    pub from: Square,
    pub to: Square,
}

impl Shift {
    pub(crate) fn of(played: Move) -> Self {
        let (from, to) = (Square::of(played.from()), Square::of(played.to()));
        // `esca` gives the rook's square.
        let kings_file = if to.file > from.file { 6 } else { 2 };
        Self { from, to: if played.is_castling() { Square { file: kings_file, ..to } } else { to } }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub pieces: Vec<Piece>,
    pub last_move: Option<Shift>,
}

impl Diagram {
    pub(crate) fn of(position: &Position, last_move: Option<Move>) -> Self {
        let piece = |square: esca::Square| {
            let piece = position.piece_at(square)?;
            let color = if piece.colour == Colour::White { Color::White } else { Color::Black };
            Some(Piece { color, role: Role::of(piece.role), square: Square::of(square) })
        };
        let pieces = position.occupied().into_iter().filter_map(piece).collect();
        Self { pieces, last_move: last_move.map(Shift::of) }
    }

    /// For a screen reader: "White: king e1, rook a1. Black: king e8."
    pub fn spoken(&self) -> String {
        let mut pieces = self.pieces.clone();
        pieces.sort_by_key(|piece| piece.role);
        let side = |color: Color| {
            let own = pieces.iter().filter(|piece| piece.color == color);
            let named = own.map(|piece| format!("{} {}", piece.role.name(), piece.square));
            format!("{}: {}.", color.name(), named.collect::<Vec<String>>().join(", "))
        };
        Color::ALL.map(side).join(" ")
    }
}
