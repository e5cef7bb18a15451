//! What a member's games add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::Datelike;
use ratings::us_chess::norm::{Level, NORMS_FOR_A_TITLE};
use ratings::us_chess::performance;
use ratings::{Date, Outcome, Performance, Record, Tally};

use crate::career::{AtTheTime, Played};
use crate::{EarnedNorm, MemberId, Published};

/// The width of a rating band.
pub const BAND: u32 = 200;
const LISTED: usize = 5;

/// A run of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub games: usize,
    pub ended: Date,
}

/// What a member's games add up to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub overall: Tally,
    /// White, Black, and games whose color was not reported.
    pub by_color: [Tally; 3],
    pub by_year: BTreeMap<i32, Tally>,
    /// Games whose opponent had a rating that has been loaded.
    pub rated: usize,
    pub against_unrated: usize,
    pub average_opponent: Option<f64>,
    pub performance: Option<Performance>,
    /// By the bottom of the opponent's band.
    pub by_band: BTreeMap<u32, Record>,
    pub best_wins: Vec<Played>,
    /// The longest runs of wins, of games without a loss, and of losses.
    pub streaks: [Option<Streak>; 3],
    /// Those met more than once, most often first.
    pub frequent: Vec<(MemberId, String, Tally)>,
}

impl Stats {
    /// `games` come oldest first.
    pub fn of(games: &[Played]) -> Self {
        let mut stats = Self::default();
        let mut met: BTreeMap<MemberId, (String, Tally)> = BTreeMap::new();
        let (mut opponents, mut against_rated) = (Vec::new(), Tally::default());
        for played @ Played { game, outcome, .. } in games {
            stats.overall.record(*outcome);
            stats.by_color[game.color.map_or(2, |color| color as usize)].record(*outcome);
            stats.by_year.entry(game.date.year()).or_default().record(*outcome);
            if let Some(id) = game.opponent {
                met.entry(id)
                    .or_insert_with(|| (game.opponent_name.clone(), Tally::default()))
                    .1
                    .record(*outcome);
            }
            stats.against_unrated += usize::from(played.opponent == AtTheTime::Unrated);
            if let Some(rating) = played.opponent.rating() {
                stats
                    .by_band
                    .entry(rating.shown / BAND * BAND)
                    .or_default()
                    .add(*outcome, played.expected());
                opponents.push(rating.exact);
                against_rated.record(*outcome);
            }
        }
        stats.rated = opponents.len();
        stats.average_opponent =
            (stats.rated > 0).then(|| opponents.iter().sum::<f64>() / stats.rated as f64);
        stats.performance = performance(&opponents, against_rated.score());

        let mut wins: Vec<&Played> = games
            .iter()
            .filter(|p| p.outcome == Outcome::Win && p.opponent.rating().is_some())
            .collect();
        wins.sort_by_key(|win| Reverse(win.opponent.rating().map(|rating| rating.shown)));
        stats.best_wins = wins.into_iter().take(LISTED).cloned().collect();
        let kinds = [
            Outcome::Win..=Outcome::Win,
            Outcome::Draw..=Outcome::Win,
            Outcome::Loss..=Outcome::Loss,
        ];
        stats.streaks = kinds.map(|kind| {
            let longest = games
                .split(|played| !kind.contains(&played.outcome))
                .max_by_key(|run| run.len())?;
            Some(Streak { games: longest.len(), ended: longest.last()?.game.date })
        });
        stats.frequent = met
            .into_iter()
            .map(|(id, (name, tally))| (id, name, tally))
            .filter(|(.., t)| t.games() > 1)
            .collect();
        stats.frequent.sort_by_key(|(.., tally)| Reverse(tally.games()));
        stats.frequent.truncate(LISTED);
        stats
    }
}

/// How far a member is toward one title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TitleProgress {
    pub level: Level,
    /// Norms at this level or above, up to the five that are needed.
    pub norms: usize,
    /// The rating is established, and has reached the level where the title needs that.
    pub rating_met: bool,
}

impl TitleProgress {
    /// `peak` is the best established Regular rating.
    pub fn all(norms: &[EarnedNorm], peak: Option<Published>) -> [Self; 7] {
        Level::ALL.map(|level| {
            let mut events: Vec<_> = norms
                .iter()
                .filter(|n| n.active && n.level >= level)
                .map(|n| (n.event, n.section))
                .collect();
            events.dedup_by(|a, b| a == b && a.0.is_some());
            let rating_met = peak
                .is_some_and(|peak| !level.needs_rating() || peak.shown >= level.rating().into());
            Self { level, norms: events.len().min(NORMS_FOR_A_TITLE), rating_met }
        })
    }

    pub const fn is_earned(self) -> bool {
        self.norms == NORMS_FOR_A_TITLE && self.rating_met
    }
}
