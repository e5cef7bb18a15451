//! One member's sections and games, as they load.

use std::sync::Arc;

use careers::{Depth, Need};
use leptos::prelude::*;
use links::Lens;
use links::player::{Career, RatedSection, Timeline, Wants};
use uschess::career::{Played, Scope, Standings};
use uschess::proxy::Lane;
use uschess::{Game, Member, SectionEntry};

use super::member::Found;
use crate::browser;
use crate::load::{ListLoad, ListPlan, Progress};
use crate::net::kept;
use crate::shared::charts::{Point, Series};

#[derive(Clone, Copy)]
pub struct CareerLoads {
    pub found: Found,
    pub sections: ListLoad<SectionEntry>,
    pub games: ListLoad<Game>,
}

impl CareerLoads {
    /// `whose` follows a list's name in messages, as in "games of Maya Okafor". The loads follow
    /// `wants` as it changes.
    pub fn start(
        found: Found,
        whose: &str,
        wants: impl Fn(&Member) -> Wants + Send + Sync + 'static,
    ) -> Self {
        Self::start_with(found, whose, Memo::new(move |_| wants(&found.member.get())))
    }

    fn start_with(found: Found, whose: &str, wants: Memo<Wants>) -> Self {
        let sections = ListLoad::start(ListPlan {
            member: found.id,
            what: format!("events{whose}"),
            lane: Lane::First,
            need: Memo::new(move |_| Some(wants.get().sections)),
            judge: Box::new(|kept| kept.worth(kept::now())),
        });
        // The sections tell whether the games that were kept still stand, so those wait for them.
        let were_tried = Memo::new(move |were| {
            were == Some(&true) || sections.current(|_| ()).is_some() || sections.has_failed()
        });
        let games = ListLoad::<Game>::start(ListPlan {
            member: found.id,
            what: format!("games{whose}"),
            lane: Lane::Background,
            need: Memo::new(move |_| {
                wants.get().games.filter(|_| were_tried.get()).map(Need::from)
            }),
            judge: Box::new(move |games| {
                let now = kept::now();
                sections
                    .current(|sections| games.worth_beside(sections, now))
                    .unwrap_or(games.worth(now))
            }),
        });
        Self { found, sections, games }
    }

    pub fn member(self) -> Arc<Member> {
        self.found.member.get()
    }

    /// What `read` makes of the sections so far. The caller runs again when more of them come.
    pub fn timeline<T>(self, read: impl FnOnce(Timeline<'_>) -> T) -> T {
        let (member, is_saved_copy) = (self.member(), self.sections.copied_at().is_some());
        self.sections.read(|sections| {
            read(Timeline { member: &member, sections, is_saved_copy, today: browser::today() })
        })
    }

    /// Like [`timeline`](Self::timeline), with the games too.
    pub fn read<T>(self, read: impl FnOnce(Career<'_>) -> T) -> T {
        self.games.read(|games| self.timeline(|timeline| read(Career { timeline, games })))
    }

    /// "as of 3 days ago", while the ratings on show are a copy.
    pub fn age(self) -> Option<String> {
        let oldest =
            [self.found.copied_at(), self.sections.copied_at()].into_iter().flatten().min()?;
        Some(format!("as of {} ago", words::span(oldest.age_at(kept::now()).as_secs())))
    }

    /// Whether every section of the period has come. A verdict may rest on this, and on the next.
    pub fn has_sections_in(self, scope: Scope) -> bool {
        self.sections.current(|kept| Depth::back_to(scope.since).is_reached(&kept.list))
            == Some(true)
    }

    pub fn has_games_in(self, scope: Scope) -> bool {
        self.games.current(|kept| Depth::back_to(scope.since).is_reached(&kept.list)) == Some(true)
    }

    pub const fn progress(self) -> [Progress; 3] {
        [self.found.progress(), self.sections.progress, self.games.progress]
    }

    /// The games of the period, oldest first. `None` until all have come.
    pub fn played(
        self,
        standings: Memo<Standings>,
        lens: Memo<Lens>,
    ) -> Memo<Option<Arc<Vec<Played>>>> {
        Memo::new(move |_| {
            let scope = lens.get().scope(browser::today());
            self.has_games_in(scope)
                .then(|| Arc::new(self.read(|own| own.played(&standings.read(), scope))))
        })
    }

    /// The rating after each event, with a link to it.
    pub fn history(self, lens: Lens, name: String) -> Series {
        let point = |RatedSection { entry, record }| {
            let section = lens.section(entry.key, Some(self.found.id));
            Point::dated(entry.date, record.after.shown).link(entry.event_name, section)
        };
        let sections =
            self.timeline(|timeline| timeline.rated_sections(lens.scope(timeline.today)));
        Series { name, points: sections.into_iter().map(point).collect() }
    }
}
