//! One member's sections and games, as they load.

use std::sync::Arc;

use leptos::prelude::*;
use links::player::{Career, RatedSection, Timeline};
use uschess::career::{Played, Scope};
use uschess::proxy::Lane;
use uschess::{Game, List, Member, MemberId, Route, SectionEntry};

use super::at_the_time::RatingsAtTheTime;
use crate::browser;
use crate::load::{Progress, Query};
use crate::shared::charts::{Point, Series};

pub fn look_up(id: MemberId) -> Query<Member> {
    Query::new("Looking up this player", move |proxy| proxy.member(id, Lane::First))
}

#[derive(Clone, Copy)]
pub struct CareerLoads {
    member: StoredValue<Arc<Member>>,
    sections: Query<List<SectionEntry>>,
    pub games: Query<List<Game>>,
}

impl CareerLoads {
    /// `whose` follows a list's name in messages, as in "games of Maya Okafor".
    pub fn start(member: Arc<Member>, whose: &str) -> Self {
        let id = member.id;
        let sections = move |paging| Route::Sections(id, paging);
        let games = move |paging| Route::Games(id, paging);
        Self {
            member: StoredValue::new(member),
            sections: Query::list(format!("events{whose}"), sections),
            games: Query::list(format!("games{whose}"), games),
        }
    }

    pub fn member(self) -> Arc<Member> {
        self.member.get_value()
    }

    /// What `read` makes of the sections so far. The caller runs again when more of them come.
    pub fn timeline<T>(self, read: impl FnOnce(Timeline<'_>) -> T) -> T {
        read(Timeline {
            member: &self.member(),
            sections: &self.sections.so_far().unwrap_or_default(),
            is_saved_copy: self.sections.state().age().is_some(),
            today: browser::today(),
        })
    }

    /// Like [`timeline`](Self::timeline), with the games too.
    pub fn read<T>(self, read: impl FnOnce(Career<'_>) -> T) -> T {
        let games = self.games.so_far().unwrap_or_default();
        self.timeline(|timeline| read(Career { timeline, games: &games }))
    }

    pub fn has_all_sections(self) -> bool {
        self.sections.whole().is_some()
    }

    pub fn has_all_games(self) -> bool {
        self.games.whole().is_some()
    }

    pub fn games_have_failed(self) -> bool {
        self.games.state().error().is_some()
    }

    pub const fn progress(self) -> [Progress; 2] {
        [self.sections.progress, self.games.progress]
    }

    /// The games in `scope`, oldest first.
    pub fn played(self, ratings: RatingsAtTheTime, scope: Memo<Scope>) -> Memo<Vec<Played>> {
        Memo::new(move |_| self.read(|own| own.played(&ratings.standings.read(), scope.get())))
    }

    /// The rating after each event, with a link to it.
    pub fn history(self, scope: Scope) -> Series {
        let member = self.member();
        let point = |RatedSection { entry, record }| {
            let section = links::section::address(entry.key, scope.pool, Some(member.id));
            Point::dated(entry.date, record.after.shown).link(entry.event_name, section)
        };
        let sections = self.timeline(|timeline| timeline.rated_sections(scope));
        Series { name: member.name.clone(), points: sections.into_iter().map(point).collect() }
    }
}
