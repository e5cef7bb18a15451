//! The calls for members and rated events. [`Request`](crate::Request) has these and the rest.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ratings::{Date, parse_date};
use serde::{Deserialize, Serialize};

use crate::name::MAX_SEARCH_CHARS;
use crate::{EventId, MemberId, SectionKey, State};

pub(crate) const NEWEST_FIRST: [(&str, &str); 2] = [("SortBy", "StartDate"), ("Dir", "Desc")];

/// Which rows of a list to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Paging {
    pub offset: u32,
    pub size: u8,
}

impl Paging {
    /// The first page, as large as the service allows.
    pub const FIRST: Self = Self { offset: 0, size: 100 };
    /// No list is followed past this row.
    pub const MAX_OFFSET: u32 = 100_000;
}

/// A search of rated events.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EventSearch {
    pub name: Option<String>,
    pub state: Option<State>,
    pub from: Option<Date>,
    pub to: Option<Date>,
}

/// A call to the ratings service. It prints as its path and query under `/api/v1/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Member(MemberId),
    Search {
        name: String,
        state: Option<State>,
        paging: Paging,
    },
    /// Never filtered by pool: the filter drops adjustments that moved the Regular rating.
    Sections(MemberId, Paging),
    Games(MemberId, Paging),
    MemberEvents(MemberId, Paging),
    Norms(MemberId),
    /// Newest first.
    Events(EventSearch, Paging),
    Event(EventId),
    Section(SectionKey),
    Standings(SectionKey, Paging),
}

/// Why a request is not on the allow-list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteError {
    #[error("There is no such route.")]
    Unknown,
    #[error(transparent)]
    Id(#[from] crate::IdError),
    #[error("The parameter {0} is missing or has a value that is not allowed.")]
    BadValue(&'static str),
    #[error("The request has a repeated parameter, or one that this route does not take.")]
    ExtraParameter,
}

impl Route {
    /// Reads what [`Display`](fmt::Display) writes.
    ///
    /// # Errors
    /// For any other path, ID, parameter or value.
    pub fn parse(path: &str, query: &str) -> Result<Self, RouteError> {
        let mut query = Query::new(query);
        let key = |event: &str, number: &str| {
            let number = number.parse().map_err(|_| RouteError::BadValue("section"))?;
            Ok::<_, RouteError>(SectionKey { event: event.parse()?, number })
        };
        let route = match path.split('/').collect::<Vec<_>>()[..] {
            ["members"] => Self::Search {
                name: query.text("Fuzzy")?.ok_or(RouteError::BadValue("Fuzzy"))?,
                state: query.take("StateRep", State::from_code)?,
                paging: query.paging()?,
            },
            ["members", id] => Self::Member(id.parse()?),
            ["members", id, "sections"] => Self::Sections(id.parse()?, query.paging()?),
            ["members", id, "games"] => Self::Games(id.parse()?, query.paging()?),
            ["members", id, "events"] => Self::MemberEvents(id.parse()?, query.paging()?),
            ["members", id, "norms"] => Self::Norms(id.parse()?),
            ["rated-events"] => {
                query.newest_first()?;
                let search = EventSearch {
                    name: query.text("Name")?,
                    state: query.take("StateCode", State::from_code)?,
                    from: query.take("FromDate", |text| parse_date(text).ok())?,
                    to: query.take("ToDate", |text| parse_date(text).ok())?,
                };
                Self::Events(search, query.paging()?)
            }
            ["rated-events", event] => Self::Event(event.parse()?),
            ["rated-events", event, "sections", number] => Self::Section(key(event, number)?),
            ["rated-events", event, "sections", number, "standings"] => {
                Self::Standings(key(event, number)?, query.paging()?)
            }
            _ => return Err(RouteError::Unknown),
        };
        query.finish().map(|()| route)
    }

    /// How long an answer may be reused, by a caller that has no clock.
    /// [`Request::lifetime`](crate::Request::lifetime) also goes by the date.
    pub const fn lifetime(&self) -> Duration {
        match self {
            Self::Event(_) | Self::Section(_) | Self::Standings(..) => Duration::from_hours(24),
            _ => Duration::from_mins(10),
        }
    }

    /// A label for logs, with no name or ID in it.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Member(_) => "member",
            Self::Search { .. } => "search",
            Self::Sections(..) => "sections",
            Self::Games(..) => "games",
            Self::MemberEvents(..) => "member events",
            Self::Norms(_) => "norms",
            Self::Events(..) => "event search",
            Self::Event(_) => "event",
            Self::Section(_) => "section",
            Self::Standings(..) => "standings",
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let (path, paging) = match self {
            Self::Member(id) => return write!(f, "members/{id}"),
            Self::Search { name, state, paging } => {
                query.append_pair("Fuzzy", name);
                query.extend_pairs(state.map(|state| ("StateRep", state.code)));
                ("members".to_owned(), paging)
            }
            Self::Sections(id, paging) => (format!("members/{id}/sections"), paging),
            Self::Games(id, paging) => (format!("members/{id}/games"), paging),
            Self::MemberEvents(id, paging) => (format!("members/{id}/events"), paging),
            Self::Norms(id) => return write!(f, "members/{id}/norms"),
            Self::Events(search, paging) => {
                query.extend_pairs(search.name.iter().map(|name| ("Name", name)));
                query.extend_pairs(search.state.map(|state| ("StateCode", state.code)));
                query.extend_pairs(search.from.map(|date| ("FromDate", date.to_string())));
                query.extend_pairs(search.to.map(|date| ("ToDate", date.to_string())));
                query.extend_pairs(NEWEST_FIRST);
                ("rated-events".to_owned(), paging)
            }
            Self::Event(id) => return write!(f, "rated-events/{id}"),
            Self::Section(SectionKey { event, number }) => {
                return write!(f, "rated-events/{event}/sections/{number}");
            }
            Self::Standings(SectionKey { event, number }, paging) => {
                (format!("rated-events/{event}/sections/{number}/standings"), paging)
            }
        };
        query.append_pair("Offset", &paging.offset.to_string());
        query.append_pair("Size", &paging.size.to_string());
        write!(f, "{path}?{}", query.finish())
    }
}

/// Query parameters, each of which must be claimed exactly once.
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub fn new(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    pub fn take<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RouteError> {
        let Some(at) = self.0.iter().position(|(key, _)| key == name) else { return Ok(None) };
        read(&self.0.remove(at).1).map(Some).ok_or(RouteError::BadValue(name))
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>, RouteError> {
        self.take(name, |text| {
            let fits = (1..=MAX_SEARCH_CHARS).contains(&text.trim().chars().count());
            (fits && !text.contains(char::is_control)).then(|| text.trim().to_owned())
        })
    }

    pub fn number<T: FromStr + PartialOrd>(
        &mut self,
        name: &'static str,
        allowed: std::ops::RangeInclusive<T>,
    ) -> Result<Option<T>, RouteError> {
        self.take(name, |text| text.parse().ok().filter(|number| allowed.contains(number)))
    }

    /// Takes the one order that is allowed for events, if it is spelled out.
    pub fn newest_first(&mut self) -> Result<(), RouteError> {
        for (name, only) in NEWEST_FIRST {
            self.take(name, |value| (value == only).then_some(()))?;
        }
        Ok(())
    }

    pub fn paging(&mut self) -> Result<Paging, RouteError> {
        Ok(Paging {
            offset: self.number("Offset", 0..=Paging::MAX_OFFSET)?.unwrap_or(0),
            size: self.number("Size", 1..=Paging::FIRST.size)?.unwrap_or(Paging::FIRST.size),
        })
    }

    pub fn finish(self) -> Result<(), RouteError> {
        if self.0.is_empty() { Ok(()) } else { Err(RouteError::ExtraParameter) }
    }
}
