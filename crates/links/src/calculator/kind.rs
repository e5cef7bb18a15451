//! What a round was: a game, a repeat, or a point or none without one.

use ratings::Round;

use super::draft::Draft;

const NO_GAMES: [Round; 4] =
    [Round::FullBye, Round::HalfBye, Round::ForfeitWin, Round::ForfeitLoss];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    /// Against the opponent of the row with this index.
    Repeat(usize),
    NoGame(Round),
}

impl Kind {
    /// What the row with the index `round` can be.
    pub fn all(round: usize) -> Vec<Self> {
        let mut all = vec![Self::Game];
        all.extend(NO_GAMES.map(Self::NoGame));
        all.extend((0..round).map(Self::Repeat));
        all
    }

    pub fn of(row: &Draft) -> Self {
        match row.same_as() {
            _ if !row.round.is_game() => Self::NoGame(row.round),
            Some(earlier) => Self::Repeat(earlier),
            None => Self::Game,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Game => "A game".to_owned(),
            Self::Repeat(earlier) => format!("Same opponent as round {}", earlier + 1),
            Self::NoGame(round) => words::round(round).to_owned(),
        }
    }

    /// A game keeps its result.
    pub fn apply(self, row: &mut Draft) {
        let game = if row.round.is_game() { row.round } else { Round::Pending };
        let (round, same_as) = match self {
            Self::Game => (game, None),
            Self::Repeat(earlier) => (game, Some(earlier)),
            Self::NoGame(round) => (round, None),
        };
        row.round = round;
        row.set_same_as(same_as);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_what_it_was_made_and_keeps_its_rating() {
        let mut row = Draft::new(Round::Pending, "1500".to_owned(), String::new());
        for kind in Kind::all(2).into_iter().rev() {
            kind.apply(&mut row);
            assert_eq!((Kind::of(&row), row.rating.as_str()), (kind, "1500"));
        }
    }
}
