//! The home page: its one search, and its news.

use careers::{News, Rerate};
use ratings::Date;
use ratings::us_chess::Pool;
use uschess::name::Lookup;
use uschess::{AffiliateId, EventId, MemberId};

use crate::address::Address;
use crate::{Lens, club, section};

/// What was typed into the search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sought {
    /// An ID, which leads straight to its page.
    Page(Address),
    Name {
        /// As a member is searched for.
        spellings: Vec<String>,
        /// As an event or a club is.
        typed: String,
    },
}

/// A letter and seven digits.
fn club_id(text: &str) -> Option<AffiliateId> {
    let digits = text.strip_prefix(|first: char| first.is_ascii_alphabetic())?;
    AffiliateId::new(text)
        .filter(|_| digits.len() == 7 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

impl Sought {
    /// # Errors
    /// With the message for the field.
    pub fn read(text: &str) -> Result<Self, String> {
        let typed =
            text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
        if let Ok(event) = typed.parse::<EventId>() {
            return Ok(Self::Page(section::event_address(event)));
        }
        if let Some(id) = club_id(&typed) {
            return Ok(Self::Page(club::address(&id)));
        }
        // "2026 Winter Open" is a name, though it starts as an ID does.
        let name = match typed.find(char::is_alphabetic) {
            Some(start) if typed.contains(' ') => &typed[start..],
            _ => &typed,
        };
        match name.parse::<Lookup>().map_err(|why| why.to_string())? {
            Lookup::Id(id) => Ok(Self::Page(Lens::default().player(id))),
            Lookup::Name(spellings) => {
                let typed = typed.chars().take(uschess::name::MAX_SEARCH_CHARS).collect();
                Ok(Self::Name { spellings, typed })
            }
        }
    }
}

/// One piece of news.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub text: String,
    /// Where the change is explained.
    pub why: Address,
}

/// What a finished event's page had estimated for one of its players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimated {
    pub member: MemberId,
    pub first_day: Date,
    pub pool: Pool,
    pub rating: f64,
}

/// A weekend's event is over by then. A longer one is not matched, since it might be another.
const EVENT_DAYS: i64 = 3;

impl Item {
    /// `None` for a section that changed no rating.
    pub fn of(
        news: &News,
        member: MemberId,
        name: &str,
        estimates: &[Estimated],
        today: Date,
    ) -> Option<Self> {
        let section = &news.section;
        let event = format!("{} ({})", section.event_name, words::day(section.date, today));
        let kind = |pool: Pool| {
            if pool == Pool::Regular { String::new() } else { format!(" {}", pool.name()) }
        };
        if let Some(Rerate { pool, was, is }) = news.rerate {
            let text = format!(
                "US Chess rerated {name}’s events. The{} rating after {event} is now {is}, not {was}.",
                kind(pool)
            );
            return Some(Self { text, why: Lens::from(pool).section(section.key, Some(member)) });
        }
        let record = Pool::ALL.into_iter().find_map(|pool| section.record(pool))?;
        let is_this_event = |own: &&Estimated| {
            let days = (section.date - own.first_day).num_days();
            own.member == member && own.pool == record.pool && (0..=EVENT_DAYS).contains(&days)
        };
        let estimate = match estimates.iter().filter(is_this_event).collect::<Vec<_>>()[..] {
            [only] => format!("; the estimate was {}", words::whole(only.rating)),
            _ => String::new(),
        };
        let text = format!(
            "{event} was rated. {name} got {}{}{estimate}.",
            record.after.shown,
            kind(record.pool)
        );
        Some(Self { text, why: Lens::from(record.pool).section(section.key, Some(member)) })
    }
}
