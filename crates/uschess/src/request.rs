//! The allow-list: every call that the proxy forwards.

use std::fmt;

use ratings::us_chess::Pool;
use ratings::{Date, parse_date};

use crate::route::{NEWEST_FIRST, Query};
use crate::{AffiliateId, Jurisdiction, MemberId, Paging, Route, RouteError, State, TopListId};

/// Which of a member's games to ask for. The service ignores a parameter that it does not know, so
/// whoever relies on a filter applies it again to the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameFilter {
    pub since: Option<Date>,
    pub opponent: Option<MemberId>,
    /// Regular includes dual-rated games.
    pub pool: Option<Pool>,
}

/// A call to the ratings service. It prints as its path and query under `/api/v1/`.
///
/// Programs may match on every [`Route`], so that enum cannot grow. This one can.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Request {
    Route(Route),
    FilteredGames(MemberId, GameFilter, Paging),
    SectionsSince(MemberId, Date, Paging),
    /// A member's ratings on each monthly list.
    Supplements(MemberId, Paging),
    Awards(MemberId, Paging),
    /// The top lists that a member is on.
    MemberTopLists(MemberId, Paging),
    MaxRanks,
    RankTable(Pool, Option<Jurisdiction>),
    TopLists,
    TopList(TopListId),
    Affiliates {
        name: Option<String>,
        state: Option<State>,
        paging: Paging,
    },
    Affiliate(AffiliateId),
    /// Newest first.
    AffiliateEvents(AffiliateId, Paging),
}

impl From<Route> for Request {
    fn from(route: Route) -> Self {
        Self::Route(route)
    }
}

impl Request {
    /// Reads what [`Display`](fmt::Display) writes.
    ///
    /// # Errors
    /// For any other path, ID, parameter or value.
    pub fn parse(path: &str, query_text: &str) -> Result<Self, RouteError> {
        let mut query = Query::new(query_text);
        let request = match path.split('/').collect::<Vec<_>>()[..] {
            ["members", "max-ranks"] => Self::MaxRanks,
            ["members", "unofficial-rank-lookup", pool] => Self::RankTable(
                Pool::from_code(pool).ok_or(RouteError::BadValue("ratingSource"))?,
                query.take("jurisdiction", Jurisdiction::from_code)?,
            ),
            ["members", id, "games"] => games(id.parse()?, &mut query)?,
            ["members", id, "sections"] => sections(id.parse()?, &mut query)?,
            ["members", id, "rating-supplements"] => {
                Self::Supplements(id.parse()?, query.paging()?)
            }
            ["members", id, "awards"] => Self::Awards(id.parse()?, query.paging()?),
            ["members", id, "top-player-reports"] => {
                Self::MemberTopLists(id.parse()?, query.paging()?)
            }
            ["top-players"] => Self::TopLists,
            ["top-players", id] => {
                Self::TopList(TopListId::new(id).ok_or(RouteError::BadValue("definitionId"))?)
            }
            ["affiliates"] => Self::Affiliates {
                name: query.text("Fuzzy")?,
                state: query.take("StateCode", State::from_code)?,
                paging: query.paging()?,
            },
            ["affiliates", id] => Self::Affiliate(affiliate(id)?),
            ["affiliates", id, "events"] => {
                query.newest_first()?;
                Self::AffiliateEvents(affiliate(id)?, query.paging()?)
            }
            _ => return Route::parse(path, query_text).map(Self::Route),
        };
        query.finish().map(|()| request)
    }

    /// A label for logs, with no name or ID in it.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Route(route) => route.kind(),
            Self::FilteredGames(..) => "filtered games",
            Self::SectionsSince(..) => "newer sections",
            Self::Supplements(..) => "supplements",
            Self::Awards(..) => "awards",
            Self::MemberTopLists(..) => "member top lists",
            Self::MaxRanks => "max ranks",
            Self::RankTable(..) => "rank table",
            Self::TopLists => "top lists",
            Self::TopList(_) => "top list",
            Self::Affiliates { .. } => "affiliate search",
            Self::Affiliate(_) => "affiliate",
            Self::AffiliateEvents(..) => "affiliate events",
        }
    }

    /// Whether its address can hold words that a visitor typed.
    pub const fn is_search(&self) -> bool {
        matches!(
            self,
            Self::Route(Route::Search { .. } | Route::Events(..)) | Self::Affiliates { .. }
        )
    }
}

fn affiliate(id: &str) -> Result<AffiliateId, RouteError> {
    AffiliateId::new(id).ok_or(RouteError::BadValue("affiliateId"))
}

fn since(query: &mut Query) -> Result<Option<Date>, RouteError> {
    query.take("OnOrAfterDate", |text| parse_date(text).ok())
}

fn games(member: MemberId, query: &mut Query) -> Result<Request, RouteError> {
    let filter = GameFilter {
        since: since(query)?,
        opponent: query.take("OpponentId", |text| text.parse().ok())?,
        pool: query.take("RatingSource", Pool::from_code)?,
    };
    let paging = query.paging()?;
    Ok(if filter == GameFilter::default() {
        Route::Games(member, paging).into()
    } else {
        Request::FilteredGames(member, filter, paging)
    })
}

fn sections(member: MemberId, query: &mut Query) -> Result<Request, RouteError> {
    Ok(match since(query)? {
        Some(date) => Request::SectionsSince(member, date, query.paging()?),
        None => Route::Sections(member, query.paging()?).into(),
    })
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let (path, paging) = match self {
            Self::Route(route) => return route.fmt(f),
            Self::FilteredGames(id, filter, paging) => {
                query.extend_pairs(filter.since.map(|date| ("OnOrAfterDate", date.to_string())));
                query.extend_pairs(filter.opponent.map(|id| ("OpponentId", id.to_string())));
                query.extend_pairs(filter.pool.map(|pool| ("RatingSource", pool.code())));
                (format!("members/{id}/games"), paging)
            }
            Self::SectionsSince(id, date, paging) => {
                query.append_pair("OnOrAfterDate", &date.to_string());
                (format!("members/{id}/sections"), paging)
            }
            Self::Supplements(id, paging) => (format!("members/{id}/rating-supplements"), paging),
            Self::Awards(id, paging) => (format!("members/{id}/awards"), paging),
            Self::MemberTopLists(id, paging) => {
                (format!("members/{id}/top-player-reports"), paging)
            }
            Self::MaxRanks => return f.write_str("members/max-ranks"),
            Self::RankTable(pool, jurisdiction) => {
                write!(f, "members/unofficial-rank-lookup/{}", pool.code())?;
                return jurisdiction.iter().try_for_each(|code| write!(f, "?jurisdiction={code}"));
            }
            Self::TopLists => return f.write_str("top-players"),
            Self::TopList(id) => return write!(f, "top-players/{id}"),
            Self::Affiliates { name, state, paging } => {
                query.extend_pairs(name.iter().map(|name| ("Fuzzy", name)));
                query.extend_pairs(state.map(|state| ("StateCode", state.code)));
                ("affiliates".to_owned(), paging)
            }
            Self::Affiliate(id) => return write!(f, "affiliates/{id}"),
            Self::AffiliateEvents(id, paging) => {
                query.extend_pairs(NEWEST_FIRST);
                (format!("affiliates/{id}/events"), paging)
            }
        };
        query.append_pair("Offset", &paging.offset.to_string());
        query.append_pair("Size", &paging.size.to_string());
        write!(f, "{path}?{}", query.finish())
    }
}
