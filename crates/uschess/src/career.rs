//! A member's games in one pool, joined to the ratings at the time.

use std::collections::BTreeMap;

use ratings::us_chess::Pool;
use ratings::{Date, Outcome, elo};

use crate::{Game, List, MemberId, Published, SectionEntry, SectionKey, Standing, in_rating_order};

/// The standings fetched so far, by section.
pub type Standings = BTreeMap<SectionKey, List<Standing>>;

/// An opponent's rating going into the section. Today's rating is never used in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AtTheTime {
    Rated(Published),
    Unrated,
    /// The section's standings have not been loaded.
    Unknown,
}

impl AtTheTime {
    pub const fn rating(self) -> Option<Published> {
        match self {
            Self::Rated(rating) => Some(rating),
            _ => None,
        }
    }
}

/// A played game with what the standings add to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub game: Game,
    pub outcome: Outcome,
    pub own: Option<Published>,
    pub opponent: AtTheTime,
    pub round: Option<u32>,
}

impl Played {
    pub fn expected(&self) -> Option<f64> {
        Some(elo::expected(self.own?.exact, self.opponent.rating()?.exact))
    }
}

/// Which part of a career to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    pub pool: Pool,
    pub since: Option<Date>,
}

impl Scope {
    pub fn new(pool: Pool, months: Option<u32>, today: Date) -> Self {
        Self {
            pool,
            since: months.and_then(|months| today.checked_sub_months(chrono::Months::new(months))),
        }
    }

    pub fn covers(self, date: Date) -> bool {
        self.since.is_none_or(|since| date >= since)
    }

    /// A dual-rated game is in both the Regular and the Quick scope.
    pub fn holds(self, game: &Game) -> bool {
        game.system.counts_in(self.pool) && self.covers(game.date)
    }
}

/// The played games in `scope`, oldest first; within a section, by round where that is known.
pub fn played(
    member: MemberId,
    games: &[Game],
    sections: &[SectionEntry],
    standings: &Standings,
    scope: Scope,
) -> Vec<Played> {
    let rated = in_rating_order(sections, scope.pool).into_iter().enumerate();
    let rated: BTreeMap<SectionKey, _> =
        rated.map(|(order, (section, record))| (section.key, (order, record.before))).collect();
    let mut all: Vec<Played> = Vec::new();
    for game in games.iter().filter(|game| scope.holds(game)) {
        let Some(outcome) = game.outcome else { continue };
        let rows = standings.get(&game.key).map_or(&[][..], |list| &list.items);
        let row = rows.iter().find(|row| row.member.is_some() && row.member == game.opponent);
        let opponent = match row.and_then(|row| row.record(scope.pool)) {
            Some(record) => record.before.map_or(AtTheTime::Unrated, AtTheTime::Rated),
            None => AtTheTime::Unknown,
        };
        let taken = |round| {
            all.iter().rev().take_while(|p| p.game.key == game.key).any(|p| p.round == Some(round))
        };
        let meetings = row.into_iter().flat_map(|row| &row.rounds).filter(|round| {
            round.opponent == Some(member)
                && round.played.is_some_and(|(theirs, _)| theirs == outcome.reversed())
        });
        let round = meetings.filter_map(|round| round.number).find(|round| !taken(*round));
        let own = rated.get(&game.key).and_then(|(_, before)| *before);
        all.push(Played { game: game.clone(), outcome, own, opponent, round });
    }
    all.sort_by_cached_key(|p| {
        (p.game.date, rated.get(&p.game.key).map(|(order, _)| *order), p.game.key, p.round)
    });
    all
}

/// A section whose standings would rate some games, and the opponents to find in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wanted {
    pub key: SectionKey,
    pub opponents: Vec<MemberId>,
}

impl Wanted {
    /// The sections of the played `games`, newest first.
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>) -> Vec<Self> {
        let mut sections: BTreeMap<SectionKey, Vec<MemberId>> = BTreeMap::new();
        for (game, opponent) in
            games.filter_map(|game| Some((game, game.outcome.and(game.opponent)?)))
        {
            sections.entry(game.key).or_default().push(opponent);
        }
        sections.into_iter().rev().map(|(key, opponents)| Self { key, opponents }).collect()
    }

    /// The page of standings to ask for next. There is none once every opponent has been seen.
    pub fn next_page(&self, standings: &Standings) -> Option<crate::Paging> {
        let Some(list) = standings.get(&self.key) else { return Some(crate::Paging::FIRST) };
        list.next.filter(|_| {
            self.opponents.iter().any(|id| list.items.iter().all(|row| row.member != Some(*id)))
        })
    }
}
