//! Two players, measured by the opponents that both have faced.

use std::collections::{BTreeMap, BTreeSet};

use ratings::fide::tables::interpolated;
use ratings::{Range, Tally};

use crate::career::{Played, Scope, Wanted};
use crate::{Game, MemberId};

/// Up to this many games each is a handful, and no comparison.
const HANDFUL: u32 = 5;
/// From this many games each, the figures are a fair guide.
const FAIR: u32 = 20;

/// One player's games against one opponent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meetings {
    pub tally: Tally,
    /// The opponent's lowest and highest rating at the time, as far as loaded.
    pub ratings: Option<(u32, u32)>,
}

/// An opponent whom both players have faced.
#[derive(Clone, Debug, PartialEq)]
pub struct Shared {
    pub id: MemberId,
    pub name: String,
    pub sides: [Meetings; 2],
}

/// One player against the shared field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Showing {
    pub tally: Tally,
    pub average: f64,
    /// The average plus FIDE's difference for the score, interpolated; at most ±800.
    pub performance: f64,
    below: f64,
    above: f64,
}

/// How far the comparison can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// No shared opponent has a rating at the time for both players.
    Nothing,
    SingleGame,
    Handful,
    Rough,
    Fair,
}

/// The first player's performance minus the second's, with a 95% range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub points: f64,
    pub low: f64,
    pub high: f64,
}

impl Gap {
    pub fn is_clear(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// Two players, measured against their shared opponents.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub shared: Vec<Shared>,
    /// Games against shared opponents, both players' together, and how many of them the figures use.
    pub games: u32,
    pub games_used: u32,
    pub trust: Trust,
    /// Withheld when either player has only one game.
    pub figures: Option<([Showing; 2], Gap)>,
}

fn faced<'a>(games: impl Iterator<Item = &'a Game>) -> BTreeSet<MemberId> {
    games.filter_map(|game| game.outcome.and(game.opponent)).collect()
}

/// The only standings that a comparison needs: those of sections with a shared opponent.
pub fn wanted(games: [&[Game]; 2], scope: Scope) -> Vec<Wanted> {
    let in_scope = |side: usize| games[side].iter().filter(|game| scope.holds(game));
    let shared = &faced(in_scope(0)) & &faced(in_scope(1));
    Wanted::of(
        in_scope(0)
            .chain(in_scope(1))
            .filter(|game| game.opponent.is_some_and(|id| shared.contains(&id))),
    )
}

/// How far half a point more moves a performance from an even score in `games`.
pub fn half_point_swing(games: u32) -> f64 {
    interpolated(0.5 + 0.5 / f64::from(games.max(1)))
}

fn showing(games: &[Played], field: &BTreeSet<MemberId>) -> Option<Showing> {
    let counted = || {
        games
            .iter()
            .filter(|p| p.game.opponent.is_some_and(|id| field.contains(&id)))
            .filter_map(|p| Some((p.outcome, p.opponent.rating()?)))
    };
    let tally: Tally = counted().map(|(outcome, _)| outcome).collect();
    let range = Range::of(tally)?;
    let average = counted().map(|(_, rating)| rating.exact).sum::<f64>() / f64::from(tally.games());
    let difference = interpolated(range.share);
    let (below, above) =
        (difference - interpolated(range.low), interpolated(range.high) - difference);
    Some(Showing { tally, average, performance: average + difference, below, above })
}

impl Comparison {
    pub fn of(games: [&[Played]; 2]) -> Self {
        let mut met: BTreeMap<MemberId, Shared> = BTreeMap::new();
        for (side, played) in
            (0..2).flat_map(|side| games[side].iter().map(move |played| (side, played)))
        {
            let Some(id) = played.game.opponent else { continue };
            let new = || Shared {
                id,
                name: played.game.opponent_name.clone(),
                sides: Default::default(),
            };
            let meetings = &mut met.entry(id).or_insert_with(new).sides[side];
            meetings.tally.record(played.outcome);
            if let Some(rating) = played.opponent.rating().map(|rating| rating.shown) {
                meetings.ratings =
                    Some(meetings.ratings.map_or((rating, rating), |(low, high)| {
                        (low.min(rating), high.max(rating))
                    }));
            }
        }
        let total =
            |shared: &Shared| shared.sides.iter().map(|side| side.tally.games()).sum::<u32>();
        let mut shared: Vec<Shared> = met
            .into_values()
            .filter(|one| one.sides.iter().all(|side| side.tally.games() > 0))
            .collect();
        shared.sort_by_key(|one| std::cmp::Reverse(total(one)));

        let field = shared
            .iter()
            .filter(|one| one.sides.iter().all(|side| side.ratings.is_some()))
            .map(|one| one.id)
            .collect();
        let both = showing(games[0], &field).zip(showing(games[1], &field));
        let trust = match both.map_or(0, |(a, b)| a.tally.games().min(b.tally.games())) {
            0 => Trust::Nothing,
            1 => Trust::SingleGame,
            2..=HANDFUL => Trust::Handful,
            FAIR.. => Trust::Fair,
            _ => Trust::Rough,
        };
        // Each side's Wilson range is carried through the table, and the two are combined as in
        // Newcombe's square-and-add interval for a difference.
        let figures = both.filter(|_| trust != Trust::SingleGame).map(|(a, b)| {
            let points = a.performance - b.performance;
            (
                [a, b],
                Gap {
                    points,
                    low: points - a.below.hypot(b.above),
                    high: points + a.above.hypot(b.below),
                },
            )
        });
        let games_used = both.map_or(0, |(a, b)| a.tally.games() + b.tally.games());
        Self { games: shared.iter().map(total).sum(), games_used, shared, trust, figures }
    }
}
