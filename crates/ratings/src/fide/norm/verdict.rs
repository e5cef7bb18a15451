//! The checklist and the verdict for one choice of games.

use super::checklist::{Check, Norm, Status};
use super::totals::Totals;
use super::{opponents, points};

/// How the norm for one title stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The checklist for the games that the verdict rests on.
    pub norm: Norm,
    pub verdict: Verdict,
    /// The last games entered, left out because the norm is reached before them, as a Swiss allows.
    pub later_games_left_out: usize,
}

/// What a norm's checklist comes to, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// By games actually played. The arbiter must confirm it.
    Made,
    /// The games are played and are enough, but titles or federations were not given.
    DependsOnOpponents,
    /// Eight played games and a free point, which may count as nine once.
    ArbiterDecides,
    /// The points are already enough, but this many entered games must still be played.
    OnCourse {
        to_play: usize,
    },
    /// The entered games still to come can make it, with more points.
    Open,
    /// Fewer than nine games are entered, and this many more, against opponents not yet known,
    /// could make it.
    NeedsGames {
        more: usize,
    },
    Missed,
}

impl Verdict {
    pub(super) fn of(totals: &Totals<'_>, own_federation: Option<&str>) -> Self {
        let on_points = worst(&point_checks(totals));
        if on_points == Status::Missed {
            return Self::Missed;
        }
        let on_opponents = worst(&opponents::checks(totals, own_federation));
        if on_opponents == Status::Missed {
            Self::Missed
        } else if totals.unpaired > 0 {
            Self::NeedsGames { more: totals.unpaired }
        } else if on_points == Status::Open || totals.to_win > 0 {
            Self::Open
        } else if totals.to_play > 0 {
            Self::OnCourse { to_play: totals.to_play }
        } else if points::games_check(totals).status == Status::ArbiterDecides {
            Self::ArbiterDecides
        } else if on_opponents == Status::Unknown {
            Self::DependsOnOpponents
        } else {
            Self::Made
        }
    }

    pub(super) fn is_better_than(self, other: Self) -> bool {
        match (self, other) {
            (Self::OnCourse { to_play }, Self::OnCourse { to_play: theirs }) => to_play < theirs,
            _ => self.place() < other.place(),
        }
    }

    const fn place(self) -> u8 {
        match self {
            Self::Made => 1,
            Self::DependsOnOpponents => 2,
            Self::ArbiterDecides => 3,
            Self::OnCourse { .. } => 4,
            Self::Open => 5,
            Self::NeedsGames { .. } => 6,
            Self::Missed => 7,
        }
    }
}

fn point_checks(totals: &Totals<'_>) -> [Check; 3] {
    [points::performance_check(totals), points::average_check(totals), points::score_check(totals)]
}

fn worst(checks: &[Check]) -> Status {
    checks.iter().map(|check| check.status).max().unwrap_or(Status::Missed)
}

pub(super) fn checklist(totals: &Totals<'_>, own_federation: Option<&str>) -> Norm {
    let mut checks = point_checks(totals).to_vec();
    checks.push(points::games_check(totals));
    checks.extend(opponents::checks(totals, own_federation));
    Norm {
        title: totals.target.title,
        checks,
        score_needed: points::score_needed(totals),
        games: totals.games(),
        raised_to: points::raised_to(totals),
        wins_left_out: totals.wins_left_out,
    }
}
