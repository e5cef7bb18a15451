//! One member's sections and games, as they load.

use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::card::{PoolCard, holds_latest};
use uschess::career::{Played, Scope, played};
use uschess::{Game, Member, Route, SectionEntry};

use crate::browser;
use crate::net::{Paged, RatingsLoader};

#[derive(Clone, Copy)]
pub struct Career {
    pub member: StoredValue<Member>,
    pub sections: Paged<SectionEntry>,
    pub games: Paged<Game>,
}

impl Career {
    pub fn load(member: Member) -> Self {
        let id = member.id;
        Self {
            member: StoredValue::new(member),
            sections: Paged::new(move |paging| Route::Sections(id, paging)),
            games: Paged::new(move |paging| Route::Games(id, paging)),
        }
    }

    pub fn card(self, pool: Pool) -> PoolCard {
        PoolCard::new(
            &self.member.read_value(),
            &self.sections.list.read().items,
            pool,
            browser::today(),
        )
    }

    /// Whether enough sections have come to name the live rating.
    pub fn knows_live(self, pool: Pool) -> bool {
        self.sections.is_whole() || holds_latest(&self.sections.list.read().items, pool)
    }

    /// Whether all the games that are going to come have come.
    pub fn games_are_in(self) -> bool {
        self.games.is_whole() || self.games.progress.error.read().is_some()
    }

    pub fn played(self, ratings: RatingsLoader, scope: Memo<Scope>) -> Memo<Vec<Played>> {
        Memo::new(move |_| {
            let (games, sections) = (self.games.list.read(), self.sections.list.read());
            played(
                self.member.read_value().id,
                &games.items,
                &sections.items,
                &ratings.standings.read(),
                scope.get(),
            )
        })
    }

    /// `whose` follows the list's name in messages, as in "games of Maya Okafor".
    pub fn status(self, whose: &str) -> AnyView {
        view! { {self.sections.progress.status(format!("events{whose}"))} {self.games.progress.status(format!("games{whose}"))} }.into_any()
    }
}
