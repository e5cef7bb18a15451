//! The color that a player is due, and who gets one that both are due (29E3, 29E4).

use std::cmp::Ordering;

use ratings::Color;

/// The rounds in which a player had each color, one bit a round. Every seat of every simulated
/// round asks for its [`Due`], which bits answer without a loop.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Colors {
    whites: u32,
    blacks: u32,
}

impl Colors {
    pub fn add(&mut self, round: usize, color: Color) {
        let bit = 1 << (round % 32);
        match color {
            Color::White => self.whites |= bit,
            Color::Black => self.blacks |= bit,
        }
    }

    fn in_round(self, round: u32) -> Option<Color> {
        match (self.whites >> round & 1, self.blacks >> round & 1) {
            (1, _) => Some(Color::White),
            (_, 1) => Some(Color::Black),
            _ => None,
        }
    }

    /// The color of the last game. Of two sets of rounds, the larger number holds the later one.
    fn last(self) -> Option<Color> {
        match self.whites.cmp(&self.blacks) {
            Ordering::Greater => Some(Color::White),
            Ordering::Less => Some(Color::Black),
            Ordering::Equal => None,
        }
    }

    fn without_the_last_game(self) -> Self {
        let last = (self.whites | self.blacks).checked_ilog2().map_or(0, |round| 1 << round);
        Self { whites: self.whites & !last, blacks: self.blacks & !last }
    }

    fn last_round_unlike(self, other: Self) -> Option<u32> {
        ((self.whites ^ other.whites) | (self.blacks ^ other.blacks)).checked_ilog2()
    }
}

/// What is lost when a player does not get the color that they are due. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    None,
    /// The same color twice running, with the count still even (27A5).
    Alternation,
    /// Two more games with one color than with the other (27A4).
    Equalization,
    /// The same color three times running (29E5f).
    ThirdInARow,
}

impl Fault {
    /// Each outweighs any two lesser ones.
    pub const fn cost(self) -> i32 {
        match self {
            Self::None => 0,
            Self::Alternation => 1,
            Self::Equalization => 8,
            Self::ThirdInARow => 64,
        }
    }

    /// The largest switch that may mend it, in rating points (29E5a, 29E5b). The rule gives no
    /// figure for a third color in a row.
    pub const fn limit(self) -> u16 {
        match self {
            Self::None => 0,
            Self::Alternation => 80,
            Self::Equalization | Self::ThirdInARow => 200,
        }
    }
}

/// The color that a player should get next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Due {
    /// `None` before their first game.
    pub color: Option<Color>,
    pub if_denied: Fault,
    /// How many more games they have had with one color.
    imbalance: u8,
    so_far: Colors,
}

impl Due {
    pub fn of(so_far: Colors) -> Self {
        let (whites, blacks) = (so_far.whites.count_ones(), so_far.blacks.count_ones());
        let last = so_far.last();
        let color = match whites.cmp(&blacks) {
            Ordering::Less => Some(Color::White),
            Ordering::Greater => Some(Color::Black),
            Ordering::Equal => last.map(Color::other),
        };
        let if_denied = if color.is_none() {
            Fault::None
        } else if last != color && last == so_far.without_the_last_game().last() {
            Fault::ThirdInARow
        } else if whites == blacks {
            Fault::Alternation
        } else {
            Fault::Equalization
        };
        Self { color, if_denied, imbalance: whites.abs_diff(blacks) as u8, so_far }
    }

    /// Whether this player, who ranks higher, gets the color that both are due (29E4).
    fn beats(&self, lower: &Self) -> bool {
        if self.imbalance != lower.imbalance {
            return self.imbalance > lower.imbalance;
        }
        let Some(round) = self.so_far.last_round_unlike(lower.so_far) else { return true };
        // Whoever played in that round gets the opposite of what they had.
        match self.so_far.in_round(round) {
            Some(had) => Some(had) != self.color,
            None => lower.so_far.in_round(round) == self.color,
        }
    }

    /// This player's color against one who ranks lower. `None` when neither has played.
    pub fn color_against(&self, lower: &Self) -> Option<Color> {
        match self.color {
            None => lower.color.map(Color::other),
            Some(own) if self.color != lower.color || self.beats(lower) => Some(own),
            Some(own) => Some(own.other()),
        }
    }

    /// What goes wrong when this player meets one who ranks lower.
    pub fn fault_against(&self, lower: &Self) -> Fault {
        if self.color != lower.color {
            Fault::None
        } else if self.if_denied != lower.if_denied && self.beats(lower) {
            lower.if_denied
        } else {
            self.if_denied
        }
    }
}
