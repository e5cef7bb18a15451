//! How the clock runs down, beside the opponents', and where the time goes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use games::internal::{Control, Counted, Sheet};
use ratings::Color;
use serde::{Deserialize, Serialize};

const MOST_CONTROLS: usize = 5;
const MOST_MOVES: usize = 60;
/// A move is charted while this share of the games still lasts that long.
const LEAST_SHARE: f64 = 0.1;
/// The first move of each phase. The clock does not run for the very first on Lichess.
const PHASES: [usize; 5] = [2, 11, 21, 31, 41];

/// Mean seconds after a move, over the games in which both sides made it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub move_number: usize,
    pub games: usize,
    pub own: f64,
    pub opponents: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phase {
    pub first_move: usize,
    /// `None` for the last phase.
    pub last_move: Option<usize>,
    /// Mean seconds a move.
    pub own: f64,
    pub opponents: Option<f64>,
    /// Of all the player's thinking time.
    pub share: f64,
}

/// The games at one time control that have clock times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockUse {
    pub control: Control,
    pub games: usize,
    pub left: Vec<TimeLeft>,
    pub phases: Vec<Phase>,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: usize,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

#[derive(Clone, Copy, Default)]
struct Both {
    own: Mean,
    opponents: Mean,
}

struct Sums {
    games: usize,
    /// By move, from the first.
    left: [Both; MOST_MOVES],
    spent: [Both; PHASES.len()],
}

/// `color`'s seconds left after each move that they made.
fn seconds_left(sheet: &Sheet, color: Color) -> Vec<Option<f64>> {
    let moves = (sheet.moves.plies() + usize::from(color == Color::White)) / 2;
    sheet.clocks_of(color).take(moves).map(|clock| Some(clock?.seconds())).collect()
}

/// Calls `each` with the phase and the seconds of every move after the first.
fn spending(left: &[Option<f64>], control: Control, mut each: impl FnMut(usize, f64)) {
    for (move_number, pair) in (2..).zip(left.windows(2)) {
        let [Some(before), Some(after)] = pair else { continue };
        let spent = before + control.increment.seconds() - after;
        // A clock that gains much has begun a new period, which hides what the move took.
        if spent > -1.0 {
            each(PHASES.partition_point(|first| *first <= move_number) - 1, spent.max(0.0));
        }
    }
}

impl Sums {
    fn new() -> Self {
        Self { games: 0, left: [Both::default(); MOST_MOVES], spent: Default::default() }
    }

    fn add(&mut self, sheet: &Sheet, color: Color, control: Control) {
        let (own, other) = (seconds_left(sheet, color), seconds_left(sheet, color.other()));
        self.games += 1;
        for (sums, (own, other)) in self.left.iter_mut().zip(own.iter().zip(&other)) {
            if let (Some(own), Some(other)) = (own, other) {
                sums.own.add(*own);
                sums.opponents.add(*other);
            }
        }
        spending(&own, control, |phase, seconds| self.spent[phase].own.add(seconds));
        spending(&other, control, |phase, seconds| self.spent[phase].opponents.add(seconds));
    }

    fn finish(self, control: Control) -> ClockUse {
        let left = |(move_number, sums): (usize, &Both)| {
            let (own, opponents) = (sums.own.value()?, sums.opponents.value()?);
            let games = sums.own.count;
            let is_usual = games as f64 >= LEAST_SHARE * self.games as f64;
            is_usual.then_some(TimeLeft { move_number, games, own, opponents })
        };
        let thinking: f64 = self.spent.iter().map(|sums| sums.own.sum).sum();
        let phase = |(index, sums): (usize, &Both)| {
            Some(Phase {
                first_move: PHASES[index],
                last_move: PHASES.get(index + 1).map(|next| next - 1),
                own: sums.own.value()?,
                opponents: sums.opponents.value(),
                share: if thinking > 0.0 { sums.own.sum / thinking } else { 0.0 },
            })
        };
        ClockUse {
            control,
            games: self.games,
            left: (1..).zip(&self.left).filter_map(left).collect(),
            phases: self.spent.iter().enumerate().filter_map(phase).collect(),
        }
    }
}

impl ClockUse {
    /// The most played time controls, most played first.
    pub(crate) fn all(games: &[Counted<'_>]) -> Vec<Self> {
        let mut controls: BTreeMap<Control, Sums> = BTreeMap::new();
        for game in games {
            let sheet = game.entry.sheet();
            if let Some(control) = sheet.control.filter(|_| !sheet.clocks.is_empty()) {
                let sums = controls.entry(control).or_insert_with(Sums::new);
                sums.add(sheet, game.seen.color, control);
            }
        }
        let finished = controls.into_iter().map(|(control, sums)| sums.finish(control));
        let mut all: Vec<Self> = finished.filter(|one| !one.left.is_empty()).collect();
        all.sort_by_key(|one| Reverse(one.games));
        all.truncate(MOST_CONTROLS);
        all
    }

    /// The move to quote: the twentieth, or the last one charted.
    pub fn telling_move(&self) -> Option<TimeLeft> {
        self.left.iter().rfind(|left| left.move_number <= 20).copied()
    }
}
