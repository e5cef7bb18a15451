//! The few things to work on.

use std::collections::BTreeMap;

use games::internal::Counted;
use games::report::{Group, Report};
use ratings::Record;
use serde::{Deserialize, Serialize};

use crate::openings::{Judge, costliest, lead_of};
use crate::{Line, Selection, Slip, points_over_expected};

const MOST: usize = 3;
/// One game is no habit.
const FEWEST_SLIPS: usize = 2;
/// Nor is what happens in fewer than one of so many games that it could.
const RAREST_SLIP: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    /// A finding.
    WeakSpot {
        group: Group,
        record: Record,
        /// Where it begins, if it is an opening.
        moves: Option<Vec<String>>,
        makeup: Makeup,
    },
    Slip {
        slip: Slip,
        games: usize,
        out_of: usize,
    },
    CostlyLine(Line),
}

/// What could explain a finding better than its row does. Each is a count of its games that have
/// ratings, given only when that is most of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Makeup {
    pub against_two_opponents: Option<usize>,
    pub casual: Option<usize>,
}

impl Makeup {
    fn of(group: &Group, games: &[Counted<'_>]) -> Self {
        let is_tested = |game: &&Counted<'_>| game.seen.ratings.is_some() && group.holds(game.seen);
        let own: Vec<&Counted<'_>> = games.iter().filter(is_tested).collect();
        let mut opponents: BTreeMap<String, usize> = BTreeMap::new();
        for game in &own {
            *opponents.entry(game.opponent().name.to_lowercase()).or_default() += 1;
        }
        let mut counts = Vec::from_iter(opponents.into_values());
        counts.sort_unstable();
        let if_most = |count: usize| (2 * count > own.len()).then_some(count);
        Self {
            against_two_opponents: if_most(counts.iter().rev().take(2).sum()),
            casual: if_most(own.iter().filter(|game| game.seen.rated == Some(false)).count()),
        }
    }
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
    (count >= FEWEST_SLIPS && count * RAREST_SLIP >= out_of).then_some(Advice::Slip {
        slip,
        games: count,
        out_of,
    })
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

/// Findings come first, and the rest by the points that they cost.
pub(crate) fn advise(report: &Report, games: &[Counted<'_>]) -> Vec<Advice> {
    let spot = |group: &Group| Advice::WeakSpot {
        group: group.clone(),
        record: report.record(group),
        moves: lead_of(group, games).map(|lead| lead.moves),
        makeup: Makeup::of(group, games),
    };
    // A score that is low everywhere points at nothing to work on.
    let spots = report.findings.iter().filter(|group| **group != Group::Overall).map(spot);
    let mut advice: Vec<Advice> = spots.filter(|spot| spot.points_lost() > 0.0).collect();

    let mut others: Vec<Advice> = Slip::ALL.into_iter().filter_map(|it| slip(it, games)).collect();
    let lines = costliest(games, Judge::of(report)).into_iter().map(Advice::CostlyLine);
    let mut lines = lines.filter(|line| !repeats(line, &advice, games));
    // Lines could be luck, so only the costliest competes with what is certain.
    others.extend(lines.next());
    others.sort_by(|a, b| b.points_lost().total_cmp(&a.points_lost()));
    others.extend(lines.take(MOST));
    advice.extend(others);
    advice.truncate(MOST);
    advice
}
