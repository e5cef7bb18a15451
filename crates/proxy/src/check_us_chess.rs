//! The part of `chess-stats check` that tries each US Chess route.

use anyhow::{Context, Result, ensure};
use uschess::{
    Affiliate, Award, EarnedNorm, Event, EventSearch, Fit, FromJson, Game, GameFilter, MaxRank,
    Member, MemberId, Page, Paging, RankTable, Request, Route, SectionDetail, SectionEntry,
    Standing, Supplement, TopList, TopListName,
};

use crate::Options;
use crate::upstream::{Service, Upstream, network};

const FIRST: Paging = Paging::FIRST;

/// A page's rows, if every one of them could be read.
pub fn whole<T>(page: Page<T>, what: &str) -> Result<Vec<T>> {
    ensure!(page.unreadable == 0, "{what}: {} rows have changed shape", page.unreadable);
    Ok(page.items)
}

pub struct UsChess<'a> {
    upstream: Upstream,
    base: &'a str,
    /// A last name to search for.
    name: &'a str,
    member: tokio::sync::OnceCell<MemberId>,
}

impl<'a> UsChess<'a> {
    pub fn new(options: &'a Options, name: &'a str) -> Result<Self> {
        Ok(Self {
            upstream: Upstream::new(Service::us_chess(options), options, network()?)?,
            base: options.us_chess_url.as_str().trim_end_matches('/'),
            name,
            member: Default::default(),
        })
    }

    async fn one<T: FromJson>(&self, request: impl Into<Request>) -> Result<T> {
        let request = request.into();
        let body = self.upstream.get_for_command(&format!("{}/{request}", self.base)).await?;
        let json = serde_json::from_slice(&body).unwrap_or_default();
        let read = T::from_json(&json).filter(|_| request.fit(&json) != Fit::Wrong);
        read.ok_or(uschess::ShapeError).context(request.kind())
    }

    async fn list<T: FromJson>(&self, request: impl Into<Request>) -> Result<Vec<T>> {
        let request = request.into();
        let kind = request.kind();
        whole(self.one(request).await?, kind)
    }

    /// Someone with a Regular rating.
    async fn member(&self) -> Result<MemberId> {
        let search = async || {
            let route = Route::Search { name: self.name.to_owned(), state: None, paging: FIRST };
            let members: Vec<Member> = self.list(route).await?;
            let rated = members.iter().find(|member| member.official(Default::default()).is_some());
            rated.map(|member| member.id).context(
                "search: no member with a Regular rating was found; the shape may have changed, \
                 or try another --name",
            )
        };
        self.member.get_or_try_init(search).await.copied()
    }

    pub async fn ratings(&self) -> Result<()> {
        let id = self.member().await?;
        self.one::<Member>(Route::Member(id)).await?;
        self.list::<Game>(Route::Games(id, FIRST)).await?;
        self.list::<EarnedNorm>(Route::Norms(id)).await?;
        self.list::<Event>(Route::Events(EventSearch::default(), FIRST)).await?;
        let sections: Vec<SectionEntry> = self.list(Route::Sections(id, FIRST)).await?;
        let rated = sections.iter().find(|section| !section.records.is_empty());
        let key = rated.context("sections: none has ratings")?.key;
        let event: Event = self.one(Route::Event(key.event)).await?;
        ensure!(!event.sections.is_empty(), "event: it lists no sections");
        self.one::<SectionDetail>(Route::Section(key)).await?;
        let rows: Vec<Standing> = self.list(Route::Standings(key, FIRST)).await?;
        ensure!(!uschess::crosstable::pools(&rows).is_empty(), "standings: no row has ratings");
        Ok(())
    }

    /// The service ignores a parameter that it does not know, so each is seen to have its effect.
    pub async fn filters(&self) -> Result<()> {
        let id = self.member().await?;
        let none = GameFilter::default();
        let games = |filter| self.list::<Game>(Request::FilteredGames(id, filter, FIRST));
        let regular = games(GameFilter { pool: Some(Default::default()), ..none }).await?;
        let newest = regular.iter().max_by_key(|game| game.date);
        let newest = newest.context("RatingSource: no Regular games; try another --name")?;
        let is_regular = |game: &Game| game.system.counts_in(Default::default());
        ensure!(regular.iter().all(is_regular), "RatingSource is ignored");

        let met = games(GameFilter { opponent: newest.opponent, ..none }).await?;
        let is_head_to_head = met.iter().all(|game| game.opponent == newest.opponent);
        ensure!(is_head_to_head && !met.is_empty(), "OpponentId is ignored");

        // Which of an event's dates counts is not known, so the day is well before the newest.
        let since = newest.date - chrono::Days::new(90);
        let recent = games(GameFilter { since: Some(since), ..none }).await?;
        let are_recent = recent.iter().all(|game| game.date >= since);
        ensure!(are_recent && !recent.is_empty(), "games: OnOrAfterDate is ignored");
        let recent: Vec<SectionEntry> = self.list(Request::SectionsSince(id, since, FIRST)).await?;
        let are_recent = recent.iter().all(|entry| entry.key.event.end_date() >= Some(since));
        ensure!(are_recent && !recent.is_empty(), "sections: OnOrAfterDate is ignored");
        Ok(())
    }

    pub async fn lists(&self) -> Result<()> {
        let id = self.member().await?;
        let lists: Vec<Supplement> = self.list(Request::Supplements(id, FIRST)).await?;
        let is_rated = lists.iter().any(|list| list.rating(Default::default()).is_some());
        ensure!(is_rated, "supplements: none has a Regular rating");
        self.list::<Award>(Request::Awards(id, FIRST)).await?;
        self.list::<TopList>(Request::MemberTopLists(id, Paging { size: 1, ..FIRST })).await?;
        let ranks: Vec<MaxRank> = self.one(Request::MaxRanks).await?;
        let jurisdiction = ranks.into_iter().find_map(|rank| rank.jurisdiction);
        let table: RankTable =
            self.one(Request::RankTable(Default::default(), jurisdiction)).await?;
        ensure!(!table.rank_by_rating.is_empty(), "rank table: it is empty");
        let names: Vec<TopListName> = self.list(Request::TopLists).await?;
        let first = names.into_iter().next().context("top lists: there are none")?;
        let top: TopList = self.one(Request::TopList(first.id)).await?;
        ensure!(top.players.iter().any(|player| player.id.is_some()), "top list: it names nobody");
        Ok(())
    }

    pub async fn affiliates(&self) -> Result<()> {
        let name = Some("chess".to_owned());
        let found: Vec<Affiliate> =
            self.list(Request::Affiliates { name, state: None, paging: FIRST }).await?;
        let id = found.into_iter().next().context("affiliate search: none was found")?.id;
        self.one::<Affiliate>(Request::Affiliate(id.clone())).await?;
        self.list::<Event>(Request::AffiliateEvents(id, FIRST)).await.map(drop)
    }
}
