//! What runs add up to. All of it is whole numbers, so runs give the same sums in any order, and
//! however they are shared out.

use std::cmp::Reverse;

use ratings::us_chess::norm::Level;
use serde::{Deserialize, Serialize};

use super::{Forecast, GameOutlook, Outlook};
use crate::Event;

/// Rating changes are counted in bins this wide, centered on no change.
const BIN: f64 = 2.0;
const BINS: usize = 1201;
/// And summed in so many parts of a point.
const PARTS: f64 = (1 << 24) as f64;
const LIKELY_OPPONENTS: usize = 5;

/// One player's sums, over the runs in which they did not withdraw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PlayerCounts {
    pub runs: u32,
    pub halves: u64,
    pub first: u32,
    pub top_three: u32,
    pub norms: u32,
    pub prizes: u32,
    pub cents: u64,
    change: i64,
    changes: Vec<u32>,
}

/// The followed player's games in one round against one opponent.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Meetings {
    pub all: u32,
    pub as_white: u32,
}

/// The sums of some runs of one scenario.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counts {
    pub(super) runs: u32,
    pub(super) with_rematches: u32,
    pub(super) players: Vec<PlayerCounts>,
    /// The followed player's: by half-points, by the highest level earned, and by game and opponent.
    pub(super) scores: Vec<u32>,
    pub(super) norms: [u32; Level::ALL.len()],
    pub(super) meetings: Vec<Vec<Meetings>>,
}

fn add_each(sums: &mut [u32], more: &[u32]) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

impl PlayerCounts {
    pub fn add_change(&mut self, change: f64) {
        self.change += (change * PARTS) as i64;
        self.changes[((change / BIN + BINS as f64 / 2.0) as usize).min(BINS - 1)] += 1;
    }

    fn add(&mut self, more: &Self) {
        self.runs += more.runs;
        self.halves += more.halves;
        self.first += more.first;
        self.top_three += more.top_three;
        self.norms += more.norms;
        self.prizes += more.prizes;
        self.cents += more.cents;
        self.change += more.change;
        add_each(&mut self.changes, &more.changes);
    }

    /// The change that so many `runs` are at or under.
    fn change_reached_by(&self, runs: f64) -> f64 {
        let mut seen = 0;
        for (bin, count) in self.changes.iter().enumerate() {
            seen += count;
            if f64::from(seen) >= runs {
                return (bin as f64 - (BINS / 2) as f64) * BIN;
            }
        }
        0.0
    }

    fn outlook(&self) -> Outlook {
        let runs = f64::from(self.runs.max(1));
        let change = self.change as f64 / PARTS / runs;
        // One rare result can pull the mean past a narrow range, and so can the bins' rounding.
        let low = self.change_reached_by(0.1 * runs).min(change);
        let high = self.change_reached_by(0.9 * runs).max(change);
        Outlook {
            score: self.halves as f64 / 2.0 / runs,
            first: f64::from(self.first) / runs,
            top_three: f64::from(self.top_three) / runs,
            norm: f64::from(self.norms) / runs,
            prize: f64::from(self.prizes) / runs,
            cents: self.cents as f64 / runs,
            change,
            change_range: (low, high),
        }
    }
}

impl Counts {
    pub(super) fn new(event: &Event) -> Self {
        let player = PlayerCounts {
            runs: 0,
            halves: 0,
            first: 0,
            top_three: 0,
            norms: 0,
            prizes: 0,
            cents: 0,
            change: 0,
            changes: vec![0; BINS],
        };
        Self {
            runs: 0,
            with_rematches: 0,
            players: vec![player; event.players.len()],
            scores: vec![0; 2 * event.games() + 1],
            norms: [0; Level::ALL.len()],
            meetings: vec![vec![Meetings::default(); event.players.len()]; event.games()],
        }
    }

    pub(super) fn add(&mut self, more: &Self) {
        self.runs += more.runs;
        self.with_rematches += more.with_rematches;
        self.players.iter_mut().zip(&more.players).for_each(|(own, more)| own.add(more));
        add_each(&mut self.scores, &more.scores);
        add_each(&mut self.norms, &more.norms);
        for (own, more) in self.meetings.iter_mut().flatten().zip(more.meetings.iter().flatten()) {
            own.all += more.all;
            own.as_white += more.as_white;
        }
    }

    pub(super) fn forecast(&self, event: &Event, followed: usize) -> Forecast {
        let runs = f64::from(self.players[followed].runs.max(1));
        let at_or_above = |level: Level| self.norms[level as usize..].iter().sum::<u32>();
        Forecast {
            runs: self.runs,
            players: self.players.iter().map(PlayerCounts::outlook).collect(),
            rematches: f64::from(self.with_rematches) / f64::from(self.runs.max(1)),
            followed,
            scores: self.scores.iter().map(|count| f64::from(*count) / runs).collect(),
            games: self.meetings.iter().map(|meetings| game_outlook(meetings, runs)).collect(),
            norms: Level::ALL.map(|level| f64::from(at_or_above(level)) / runs),
            average_opponent: self.average_opponent(event),
        }
    }

    fn average_opponent(&self, event: &Event) -> Option<f64> {
        let (mut ratings, mut games) = (0.0, 0.0);
        for (meetings, opponent) in
            self.meetings.iter().flat_map(|it| it.iter().zip(&event.players))
        {
            ratings += opponent.prior.rating.get() * f64::from(meetings.all);
            games += f64::from(meetings.all);
        }
        (games > 0.0).then(|| ratings / games)
    }
}

/// `meetings` are by opponent.
fn game_outlook(meetings: &[Meetings], runs: f64) -> GameOutlook {
    let all: u32 = meetings.iter().map(|it| it.all).sum();
    let as_white: u32 = meetings.iter().map(|it| it.as_white).sum();
    let mut likely: Vec<usize> = (0..meetings.len()).filter(|it| meetings[*it].all > 0).collect();
    likely.sort_by_key(|opponent| Reverse(meetings[*opponent].all));
    let chances = |opponent: usize| {
        let Meetings { all, as_white } = meetings[opponent];
        (opponent, f64::from(all) / runs, f64::from(as_white) / f64::from(all))
    };
    GameOutlook {
        white: f64::from(as_white) / runs,
        black: f64::from(all - as_white) / runs,
        opponents: likely.into_iter().take(LIKELY_OPPONENTS).map(chances).collect(),
    }
}
