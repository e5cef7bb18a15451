//! The few things to work on.

use games::internal::Counted;
use games::report::{Group, Report};
use ratings::Record;
use serde::{Deserialize, Serialize};

use crate::openings::lead_of;
use crate::{Line, Selection, Slip, points_over_expected};

const MOST: usize = 3;
/// One game is no habit.
const FEWEST_SLIPS: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A finding.
    WeakSpot {
        group: Group,
        record: Record,
        /// Where it begins, if it is an opening.
        moves: Option<Vec<String>>,
    },
    Slip {
        slip: Slip,
        games: usize,
        out_of: usize,
    },
    CostlyLine(Line),
}

impl Advice {
    pub fn games(&self) -> Selection {
        match self {
            Self::WeakSpot { group, .. } => Selection::Row(group.clone()),
            Self::Slip { slip, .. } => Selection::Slip(*slip),
            Self::CostlyLine(line) => Selection::Line(line.color, line.moves.clone()),
        }
    }

    fn points_lost(&self) -> f64 {
        match self {
            Self::Slip { slip, games, .. } => slip.points_each() * *games as f64,
            Self::WeakSpot { record, .. } | Self::CostlyLine(Line { record, .. }) => {
                -points_over_expected(*record).unwrap_or(0.0)
            }
        }
    }
}

fn slip(slip: Slip, games: &[Counted<'_>]) -> Option<Advice> {
    let count = games.iter().filter(|game| slip.holds(**game)).count();
    let out_of = games.iter().filter(|game| slip.could_be(**game)).count();
    (count >= FEWEST_SLIPS).then_some(Advice::Slip { slip, games: count, out_of })
}

/// Whether most of a line's games are those of an opening that is a weak spot already.
fn repeats(line: &Advice, weak_spots: &[Advice], games: &[Counted<'_>]) -> bool {
    let mut own = games.to_vec();
    line.games().narrow(&mut own);
    weak_spots.iter().any(|spot| {
        let Advice::WeakSpot { group: group @ Group::Opening(..), .. } = spot else { return false };
        2 * own.iter().filter(|game| group.holds(game.seen)).count() > own.len()
    })
}

/// Findings come first, and the rest by the points that they cost. `lines` come costliest first.
pub(crate) fn advise(report: &Report, games: &[Counted<'_>], lines: Vec<Line>) -> Vec<Advice> {
    let spot = |group: &Group| Advice::WeakSpot {
        group: group.clone(),
        record: report.record(group),
        moves: lead_of(group, games).map(|lead| lead.moves),
    };
    // A score that is low everywhere points at nothing to work on.
    let spots = report.findings.iter().filter(|group| **group != Group::Overall).map(spot);
    let mut advice: Vec<Advice> = spots.filter(|spot| spot.points_lost() > 0.0).collect();

    let mut others: Vec<Advice> = Slip::ALL.into_iter().filter_map(|it| slip(it, games)).collect();
    let lines = lines.into_iter().map(Advice::CostlyLine);
    let mut lines = lines.filter(|line| !repeats(line, &advice, games));
    // Lines could be luck, so only the costliest competes with what is certain.
    others.extend(lines.next());
    others.sort_by(|a, b| b.points_lost().total_cmp(&a.points_lost()));
    others.extend(lines.take(MOST));
    advice.extend(others);
    advice.truncate(MOST);
    advice
}
