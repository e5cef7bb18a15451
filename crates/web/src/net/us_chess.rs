//! The US Chess calls that pages make.

use ratings::us_chess::Pool;
use uschess::card::{PoolCard, holds_latest};
use uschess::proxy::{FRESH_MARK, Lane, PREFIX};
use uschess::{
    FromJson, List, Member, MemberId, Page, Paging, Request, Route, SectionEntry, State, name,
};

use super::error::LoadError;
use super::proxy::Proxy;

impl Proxy {
    pub async fn fetch<T: FromJson>(self, route: Route, lane: Lane) -> Result<T, LoadError> {
        Ok(T::read(&self.get("US Chess", &format!("{PREFIX}{route}"), lane).await?)?)
    }

    /// The same for the calls that are no [`Route`].
    pub async fn request<T: FromJson>(self, request: Request, lane: Lane) -> Result<T, LoadError> {
        Ok(T::read(&self.get("US Chess", &format!("{PREFIX}{request}"), lane).await?)?)
    }

    /// A page of a list. With `wants_fresh`, no saved answer will do.
    pub async fn page<T: FromJson>(
        self,
        request: Request,
        wants_fresh: bool,
        lane: Lane,
    ) -> Result<Page<T>, LoadError> {
        let mark = if wants_fresh { format!("&{FRESH_MARK}") } else { String::new() };
        Ok(Page::read(&self.get("US Chess", &format!("{PREFIX}{request}{mark}"), lane).await?)?)
    }

    pub async fn member(self, id: MemberId, lane: Lane) -> Result<Member, LoadError> {
        let missing = format!(
            "US Chess has no member with the ID {id}. Check the digits, or search by name."
        );
        self.fetch(Route::Member(id), lane).await.map_err(|error| error.or_missing(missing))
    }

    /// The first page of members for the first of `spellings` that finds any.
    pub async fn search(
        self,
        spellings: Vec<String>,
        state: Option<State>,
    ) -> Result<List<Member>, LoadError> {
        let mut found = List::default();
        for name in spellings {
            let route = Route::Search { name: name.clone(), state, paging: Paging::FIRST };
            found.add(Paging::FIRST, self.fetch(route, Lane::First).await?);
            if !found.items.is_empty() {
                name::best_first(&mut found.items, &name);
                break;
            }
        }
        Ok(found)
    }

    /// A member's sections, as far back as their latest in each of `pools` that they are rated in.
    pub async fn recent_sections(
        self,
        member: &Member,
        pools: &[Pool],
        lane: Lane,
    ) -> Result<List<SectionEntry>, LoadError> {
        let mut sections = List::default();
        while let Some(paging) = sections.next {
            let missing = format!("US Chess did not send {}’s events.", member.name);
            let page = self.fetch(Route::Sections(member.id, paging), lane).await;
            sections.add(paging, page.map_err(|error| error.or_missing(missing))?);
            let settled = |pool: &Pool| {
                member.official(*pool).is_none() || holds_latest(&sections.items, *pool)
            };
            if pools.iter().all(settled) {
                break;
            }
        }
        Ok(sections)
    }

    /// A member's card in one pool, with the live rating.
    pub async fn card(
        self,
        member: &Member,
        pool: Pool,
        lane: Lane,
    ) -> Result<PoolCard, LoadError> {
        let sections = self.recent_sections(member, &[pool], lane).await?;
        Ok(PoolCard::new(member, &sections.items, pool, crate::browser::today()))
    }
}
