//! A member's profile.

use ratings::Date;
use ratings::us_chess::Pool;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::MemberId;
use crate::json::{Fields, FromJson};

/// A rating on the monthly list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Official {
    pub rating: u32,
    pub provisional: bool,
    /// Published only while provisional.
    pub games: Option<u32>,
    pub floor: Option<u32>,
}

/// A US Chess member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub state: Option<String>,
    #[serde(with = "crate::day::optional")]
    pub expires: Option<Date>,
    /// By the Regular rating, as is `state_rank`.
    pub rank: Option<u32>,
    pub state_rank: Option<u32>,
    pub fide_id: Option<u32>,
    jurisdiction: Option<String>,
    ratings: [Option<Official>; 6],
}

/// How a membership stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    Current,
    /// Within 60 days.
    Ending,
    Ended,
}

impl Member {
    pub fn membership(&self, today: Date) -> Membership {
        match self.expires.map(|date| (date - today).num_days()) {
            Some(..0) => Membership::Ended,
            Some(0..=60) => Membership::Ending,
            _ => Membership::Current,
        }
    }

    /// Where `state_rank` counts: a state's code, or a part of a state, as in `CA-N`.
    pub fn jurisdiction(&self) -> Option<&str> {
        self.jurisdiction.as_deref().or(self.state.as_deref())
    }

    /// `None` when unrated on the monthly list.
    pub const fn official(&self, pool: Pool) -> Option<Official> {
        self.ratings[pool as usize]
    }
}

impl FromJson for Member {
    fn from_json(json: &Value) -> Option<Self> {
        let official = |pool: Pool| {
            let entry =
                json.list("ratings").iter().find(|entry| entry["ratingSystem"] == pool.code())?;
            let games = entry.count("gamesPlayed");
            Some(Official {
                rating: entry.count("rating").filter(|rating| *rating > 0)?,
                provisional: entry["isProvisional"].as_bool().unwrap_or(games.is_some()),
                games,
                floor: entry.count("floor").filter(|floor| *floor > 0),
            })
        };
        Some(Self {
            id: json.parsed("id")?,
            name: json.person(),
            state: json.text("stateRep").map(str::to_owned),
            expires: json.date("expirationDate"),
            rank: json.count("rank").filter(|rank| *rank > 0),
            state_rank: json.count("stateRank").filter(|rank| *rank > 0),
            fide_id: json.parsed("fideId").filter(|id| *id > 0),
            jurisdiction: json.text("jurisdiction").map(str::to_owned),
            ratings: Pool::ALL.map(official),
        })
    }
}
