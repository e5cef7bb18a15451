//! What can be said of a member, from as much of their record as has come.

use ratings::us_chess::Pool;
use ratings::{Date, Tally};
use uschess::card::{PoolCard, history, holds_latest};
use uschess::career::{Played, Scope, Standings, played};
use uschess::{
    Game, List, Member, Published, RatingRecord, SectionEntry, SectionKey, in_rating_order,
};

use crate::address::Address;
use crate::us_chess::{LookedUp, address_for};

/// A section, and what it did to the rating in one pool.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedSection {
    pub entry: SectionEntry,
    pub record: RatingRecord,
}

/// A member's ratings over time, which need none of their games.
#[derive(Clone, Copy, Debug)]
pub struct Timeline<'a> {
    pub member: &'a Member,
    pub sections: &'a List<SectionEntry>,
    /// The sections are a saved copy, which US Chess has not confirmed.
    pub is_saved_copy: bool,
    pub today: Date,
}

impl Timeline<'_> {
    pub const fn is_whole(self) -> bool {
        self.sections.next.is_none()
    }

    pub fn card(self, pool: Pool) -> PoolCard {
        PoolCard::new(self.member, &self.sections.items, pool, self.today)
    }

    /// Whether enough sections have come to name the live rating.
    pub fn knows_live(self, pool: Pool) -> bool {
        self.is_whole() || holds_latest(&self.sections.items, pool)
    }

    /// `None` when unrated, and until it is known.
    pub fn live(self, pool: Pool) -> Option<Published> {
        if self.knows_live(pool) { self.card(pool).live() } else { None }
    }

    /// `None` until every section has come, and for a rating that was never established.
    pub fn peak(self, pool: Pool) -> Option<Published> {
        if self.is_whole() { self.card(pool).peak } else { None }
    }

    /// `None` until it is known, since an event can raise it.
    pub fn floor(self, pool: Pool) -> Option<u32> {
        if self.knows_live(pool) { self.card(pool).floor() } else { None }
    }

    /// Oldest first.
    pub fn rated_sections(self, scope: Scope) -> Vec<RatedSection> {
        in_rating_order(&self.sections.items, scope.pool)
            .into_iter()
            .filter(|(entry, _)| scope.covers(entry.date))
            .map(|(entry, record)| RatedSection { entry: entry.clone(), record })
            .collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Career<'a> {
    pub timeline: Timeline<'a>,
    pub games: &'a List<Game>,
}

impl Career<'_> {
    pub const fn has_all_games(self) -> bool {
        self.games.next.is_none()
    }

    /// Oldest first.
    pub fn played(self, standings: &Standings, scope: Scope) -> Vec<Played> {
        let Timeline { member, sections, .. } = self.timeline;
        played(member.id, &self.games.items, &sections.items, standings, scope)
    }

    /// The results in one section. `None` until all of its games have come.
    pub fn results_in(self, key: SectionKey) -> Option<Tally> {
        let games = &self.games.items;
        let may_be_cut = !self.has_all_games() && games.last().is_none_or(|last| last.key == key);
        let tally: Tally =
            games.iter().filter(|game| game.key == key).filter_map(|game| game.outcome).collect();
        (tally.games() > 0 && !may_be_cut).then_some(tally)
    }

    /// How many games were forfeited or have no result.
    pub fn unplayed(self, scope: Scope) -> usize {
        self.games.items.iter().filter(|game| scope.holds(game) && game.outcome.is_none()).count()
    }

    /// Whether the games still to come could show that a provisional rating rests on only wins or
    /// only losses, which changes its formula.
    pub fn history_is_open(self, pool: Pool) -> bool {
        !self.has_all_games() && self.timeline.card(pool).provisional_games().is_some()
    }

    /// The estimator, filled in with the live rating. `None` until that is known.
    pub fn estimator(self, pool: Pool) -> Option<Address> {
        let Self { timeline, games } = self;
        if !timeline.knows_live(pool) {
            return None;
        }
        let card = timeline.card(pool);
        Some(address_for(LookedUp {
            member: timeline.member,
            card: &card,
            history: history(&card, &games.items),
            may_be_old: timeline.is_saved_copy || timeline.sections.unreadable > 0,
        }))
    }
}
