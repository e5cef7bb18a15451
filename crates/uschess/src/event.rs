//! Rated events, their sections, and the rows of their standings.

use ratings::us_chess::Pool;
use ratings::{Color, Date, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tournament::Turn;

use crate::json::{Fields, FromJson};
use crate::{EventId, MemberId, RatingRecord, System, game, name};

/// A rated event. Lists of events leave `sections` empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub id: EventId,
    pub name: String,
    pub date: Option<Date>,
    pub place: String,
    pub players: Option<u32>,
    /// Each section's number, which need not be its position, and its name.
    pub sections: Vec<(u16, String)>,
}

impl FromJson for Event {
    fn from_json(json: &Value) -> Option<Self> {
        let id: EventId = json.parsed("id")?;
        let place = [
            json.text("city").map(|city| name::display(city, "")),
            json.text("stateCode").map(str::to_owned),
        ];
        let section =
            |json: &Value| Some((json.count("number")?.try_into().ok()?, json.string("name")));
        Some(Self {
            id,
            name: json.text("name").map_or_else(|| format!("Event {id}"), str::to_owned),
            date: json.date("endDate").or(id.end_date()),
            place: place.into_iter().flatten().collect::<Vec<_>>().join(", "),
            players: json.count("playerCount"),
            sections: json.list("sections").iter().filter_map(section).collect(),
        })
    }
}

/// How a section was run.
#[derive(Clone, Debug, PartialEq)]
pub struct SectionDetail {
    pub name: String,
    pub start: Option<Date>,
    pub system: System,
    pub round_robin: bool,
    /// Each pairing was two games.
    pub double: bool,
    pub is_match: bool,
    pub time_control: Option<String>,
}

impl FromJson for SectionDetail {
    fn from_json(json: &Value) -> Option<Self> {
        let format = json.text("format").unwrap_or_default();
        json.is_object().then(|| Self {
            name: json.string("name"),
            start: json.date("startDate"),
            system: System::read(json),
            round_robin: format.ends_with("RoundRobin"),
            double: format.starts_with("Double"),
            is_match: format == "Match",
            time_control: json.text("timeControl").map(str::to_owned),
        })
    }
}

/// One round of a row, before its opponent has been found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub number: Option<u32>,
    pub played: Option<(Outcome, Option<Color>)>,
    /// What it was, if not played. `None` for a result that is missing or not known.
    pub unplayed: Option<Turn>,
    pub opponent_row: String,
    pub opponent: Option<MemberId>,
}

/// One row of a section's standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub pairing_number: Option<u32>,
    pub member: Option<MemberId>,
    pub name: String,
    pub(crate) ordinal: Option<u32>,
    /// Identifies the row, which a member ID does not: a re-entry has two.
    pub(crate) row_id: String,
    pub(crate) rounds: Vec<Round>,
    records: Vec<RatingRecord>,
}

impl Standing {
    pub fn record(&self, pool: Pool) -> Option<RatingRecord> {
        self.records.iter().copied().find(|record| record.pool == pool)
    }
}

impl FromJson for Standing {
    fn from_json(json: &Value) -> Option<Self> {
        let round = |json: &Value| Round {
            number: json.count("roundNumber"),
            played: game::played(json).map(|outcome| (outcome, game::color(json))),
            unplayed: match json.text("outcome") {
                Some("ByeFull") => Some(Turn::FullBye),
                Some("ByeHalf") => Some(Turn::HalfBye),
                Some("WinForfeit") => Some(Turn::Forfeit(Outcome::Win)),
                Some("DrawForfeit") => Some(Turn::Forfeit(Outcome::Draw)),
                Some("Forfeit") => Some(Turn::Forfeit(Outcome::Loss)),
                Some("Unpaired") => Some(Turn::Out),
                _ => None,
            },
            opponent_row: json
                .text("opponentPlayerId")
                .or(json.text("opponentMemberId"))
                .unwrap_or_default()
                .to_owned(),
            opponent: json.parsed("opponentMemberId"),
        };
        let mut rounds: Vec<Round> = json.list("roundOutcomes").iter().map(round).collect();
        rounds.sort_by_key(|round| round.number);
        Some(Self {
            pairing_number: json.count("pairingNumber"),
            member: json.parsed("memberId"),
            name: json.person(),
            ordinal: json.count("ordinal"),
            row_id: json.text("playerId").or(json.text("memberId"))?.to_owned(),
            rounds,
            records: json.list("ratings").iter().filter_map(RatingRecord::from_json).collect(),
        })
    }
}
