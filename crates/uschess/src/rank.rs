//! Ranks and top lists.

use std::collections::BTreeMap;
use std::fmt;

use ratings::Date;
use ratings::us_chess::Pool;
use serde_json::Value;

use crate::MemberId;
use crate::id::is_word;
use crate::json::{Fields, FromJson};

/// Where a state rank counts: a state, or a part of one, as in `CA-N`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Jurisdiction(String);

impl Jurisdiction {
    pub fn from_code(code: &str) -> Option<Self> {
        let is_code = code.len() <= 8 && code.split('-').all(is_word);
        is_code.then(|| Self(code.to_ascii_uppercase()))
    }
}

impl fmt::Display for Jurisdiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// How many players are ranked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaxRank {
    pub pool: Pool,
    /// `None` for the whole country.
    pub jurisdiction: Option<Jurisdiction>,
    pub players: u32,
}

/// Rows for other pools, such as correspondence, are left out.
impl FromJson for Vec<MaxRank> {
    fn from_json(json: &Value) -> Option<Self> {
        let row = |json: &Value| {
            let jurisdiction = match json.text("jurisdiction") {
                Some(code) => Some(Jurisdiction::from_code(code)?),
                None => None,
            };
            let pool = Pool::from_code(json.text("ratingSource")?)?;
            Some(MaxRank { pool, jurisdiction, players: json.count("maxRank")? })
        };
        let rows: Self = json.as_array()?.iter().filter_map(row).collect();
        (!rows.is_empty()).then_some(rows)
    }
}

/// The rank that each rating would have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankTable {
    pub rank_by_rating: BTreeMap<u32, u32>,
}

impl FromJson for RankTable {
    fn from_json(json: &Value) -> Option<Self> {
        let entry = |(rating, rank): (&String, &Value)| {
            Some((rating.parse().ok()?, rank.as_u64()?.try_into().ok()?))
        };
        let entries = json["ratingToUnofficialRank"].as_object()?;
        Some(Self { rank_by_rating: entries.iter().map(entry).collect::<Option<_>>()? })
    }
}

/// Names a top list, as in `RegularOverall`. Take it from the index of lists.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TopListId(String);

impl TopListId {
    pub fn new(id: &str) -> Option<Self> {
        (id.len() <= 64 && id.split(['-', '_']).all(is_word)).then(|| Self(id.to_owned()))
    }
}

impl fmt::Display for TopListId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A row of the index of top lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopListName {
    pub id: TopListId,
    pub name: String,
}

impl FromJson for TopListName {
    fn from_json(json: &Value) -> Option<Self> {
        Some(Self { id: TopListId::new(json.text("id")?)?, name: json.string("name") })
    }
}

/// One month's top list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopList {
    pub name: String,
    pub date: Date,
    pub players: Vec<TopPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopPlayer {
    pub place: Option<u32>,
    pub id: Option<MemberId>,
    pub name: String,
    pub rating: Option<u32>,
    pub state: Option<String>,
}

impl FromJson for TopList {
    fn from_json(json: &Value) -> Option<Self> {
        let player = |json: &Value| TopPlayer {
            place: json.count("ordinal"),
            id: json.parsed("id"),
            name: json.person(),
            rating: json.count("rating"),
            state: json.text("stateRep").map(str::to_owned),
        };
        Some(Self {
            name: json.string("name"),
            date: json.date("reportDate")?,
            players: json.list("topPlayers").iter().map(player).collect(),
        })
    }
}

/// A top list, with who may be on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopReport {
    pub list: TopList,
    /// `None` for a rating that is none of the six, such as correspondence.
    pub pool: Option<Pool>,
    /// It is for some ages, or for one sex.
    pub is_limited: bool,
}

impl FromJson for TopReport {
    fn from_json(json: &Value) -> Option<Self> {
        let has_age = ["minAge", "maxAge"].iter().any(|field| json.count(field) > Some(0));
        Some(Self {
            list: TopList::from_json(json)?,
            pool: json.text("ratingSource").and_then(Pool::from_code),
            is_limited: has_age || json.text("gender").is_some(),
        })
    }
}
