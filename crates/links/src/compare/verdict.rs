//! Who has done better against the same opponents, which needs no ratings.

use ratings::{Tally, shown_change};
use uschess::compare::{Comparison, Shared};
use words::{counted, percent, signed, whole};

use super::params::Side;

/// The normal quantile for 95%.
const Z_95: f64 = 1.959_964;
/// The variance of two more opponents whom one beat and the other lost to. Without it, a few
/// results that happen to be alike would give a range of no width.
const CAUTION: f64 = 0.5;
/// Up to this many games for either player is no comparison.
const HANDFUL: u32 = 5;

/// Two players' scores, taken opponent by opponent and then averaged, with Mantel and Haenszel's
/// weights. So neither gains by having met the weaker ones more often.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Each one's share of the points.
    pub shares: [f64; 2],
    /// The 95% range of the first share minus the second.
    pub low: f64,
    pub high: f64,
}

fn share(tally: Tally) -> f64 {
    tally.score().points() / f64::from(tally.games())
}

/// Of one game's points, over both players' games against one opponent.
fn variance(first: Tally, second: Tally) -> f64 {
    let games = f64::from(first.games() + second.games());
    let (wins, draws) =
        (f64::from(first.wins + second.wins), f64::from(first.draws + second.draws));
    let (sum, sum_of_squares) = (wins + draws / 2.0, wins + draws / 4.0);
    (sum_of_squares - sum * sum / games) / (games - 1.0)
}

impl Edge {
    /// Each pair has at least one game of each player against one opponent. `None` with no pairs.
    pub fn of(pairs: impl IntoIterator<Item = [Tally; 2]>) -> Option<Self> {
        let (mut weights, mut first_sum, mut second_sum, mut spread) = (0.0, 0.0, 0.0, CAUTION);
        for [first, second] in pairs {
            let (first_games, second_games) = (f64::from(first.games()), f64::from(second.games()));
            let weight = first_games * second_games / (first_games + second_games);
            weights += weight;
            first_sum += weight * share(first);
            second_sum += weight * share(second);
            spread += weight * variance(first, second);
        }
        (weights > 0.0).then(|| {
            let (gap, reach) = ((first_sum - second_sum) / weights, Z_95 * spread.sqrt() / weights);
            let shares = [first_sum / weights, second_sum / weights];
            Self { shares, low: (gap - reach).max(-1.0), high: (gap + reach).min(1.0) }
        })
    }

    fn leader(self) -> Side {
        let [first, second] = self.shares;
        if first < second { Side::Second } else { Side::First }
    }

    pub fn is_clear(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    NoSharedOpponent,
    Handful,
    Measured(Edge),
}

impl Verdict {
    /// `shared` must come from both players' whole lists of games.
    pub fn of(shared: &[Shared]) -> Self {
        let tallies = |one: &Shared| one.sides.each_ref().map(|side| side.tally);
        let games =
            |side: Side| shared.iter().map(|one| side.of(&tallies(one)).games()).sum::<u32>();
        match Edge::of(shared.iter().map(tallies)) {
            None => Self::NoSharedOpponent,
            Some(_) if Side::BOTH.into_iter().any(|side| games(side) <= HANDFUL) => Self::Handful,
            Some(edge) => Self::Measured(edge),
        }
    }

    pub fn in_words(self, names: &[String; 2]) -> String {
        let edge = match self {
            Self::NoSharedOpponent => {
                return "They have no opponent in common in this rating and period, so their \
                        ratings are the only guide."
                    .to_owned();
            }
            Self::Handful => {
                return "They have too few games against the same opponents to compare. Go by their ratings.".to_owned();
            }
            Self::Measured(edge) => edge,
        };
        let ([first, second], leader) = (edge.shares.map(percent), edge.leader().of(names));
        if edge.is_clear() {
            format!(
                "{leader} has done better against the same opponents, by more than luck would explain."
            )
        } else if first == second {
            "They have done equally well against the same opponents.".to_owned()
        } else {
            format!(
                "{leader} has scored more against the same opponents, but the gap could be luck."
            )
        }
    }

    /// The range, over 100 games.
    pub fn range_in_words(self, names: &[String; 2]) -> Option<String> {
        let Self::Measured(edge) = self else { return None };
        let (leader, [least, most]) = match edge.leader() {
            Side::First => (Side::First.of(names), [edge.low, edge.high]),
            Side::Second => (Side::Second.of(names), [-edge.high, -edge.low]),
        };
        let (fewest, most) = (whole(least.abs() * 100.0), whole(most * 100.0));
        let range = if edge.is_clear() {
            format!("{fewest} to {most} wins ahead")
        } else {
            format!("between {fewest} wins behind and {most} ahead")
        };
        Some(format!("Over 100 such games, {leader} would very likely end {range}."))
    }
}

/// The gap between the performances. From a part of the games it is a figure, and no verdict.
pub fn gap_in_words(found: &Comparison, names: &[String; 2]) -> Option<String> {
    let ([first, second], gap) = found.figures?;
    let points = shown_change(second.performance, first.performance);
    let (leader, low, high) = if points < 0.0 {
        (Side::Second, -gap.high, -gap.low)
    } else {
        (Side::First, gap.low, gap.high)
    };
    let games = counted(found.games as usize, "shared game");
    let basis = if found.games_used < found.games {
        format!("In {} of the {games}", found.games_used)
    } else {
        format!("In all {games}")
    };
    let caveat =
        if found.games_used < found.games { " The other games could change that." } else { "" };
    Some(format!(
        "{basis}, {}’s performance is {} higher, with a 95% range of {} to {}.{caveat}",
        leader.of(names),
        whole(points.abs()),
        signed(low, 0),
        signed(high, 0)
    ))
}
