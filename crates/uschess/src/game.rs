//! A member's games and norms.

use ratings::us_chess::norm::Level;
use ratings::{Color, Date, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::json::{Fields, FromJson};
use crate::{EventId, MemberId, SectionKey, System};

/// One game. It has no ratings and no round; those are in its section's standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub key: SectionKey,
    pub event_name: String,
    /// The event's last day.
    #[serde(with = "crate::day")]
    pub date: Date,
    pub system: System,
    pub color: Option<Color>,
    /// `None` for a forfeit, or a result that is missing or not known.
    pub outcome: Option<Outcome>,
    pub opponent: Option<MemberId>,
    pub opponent_name: String,
}

pub(crate) fn color(json: &Value) -> Option<Color> {
    Color::ALL.into_iter().find(|color| json["color"] == color.name())
}

/// The `Asym` results are played games whose two sides do not add up to one.
pub(crate) fn played(json: &Value) -> Option<Outcome> {
    match json.text("outcome")?.trim_end_matches("Asym") {
        "Win" => Some(Outcome::Win),
        "Draw" => Some(Outcome::Draw),
        "Loss" => Some(Outcome::Loss),
        _ => None,
    }
}

impl FromJson for Game {
    fn from_json(json: &Value) -> Option<Self> {
        let event = &json["event"];
        let key = SectionKey {
            event: event.parsed("id")?,
            number: json["section"].count("number")?.try_into().ok()?,
        };
        Some(Self {
            key,
            event_name: event.string("name"),
            date: event.date("endDate").or(key.event.end_date())?,
            system: System::read(json),
            color: color(&json["player"]),
            outcome: played(&json["player"]),
            opponent: json["opponent"].parsed("id"),
            opponent_name: json["opponent"].person(),
        })
    }
}

/// A norm on a member's record.
#[derive(Clone, Debug, PartialEq)]
pub struct EarnedNorm {
    pub level: Level,
    /// False for a deleted norm or a preview.
    pub active: bool,
    pub event: Option<EventId>,
    pub section: Option<u32>,
    pub event_name: String,
    pub date: Option<Date>,
}

impl FromJson for EarnedNorm {
    fn from_json(json: &Value) -> Option<Self> {
        let names = "FourthCategory ThirdCategory SecondCategory FirstCategory CandidateMaster LifeMaster SeniorLifeMaster";
        Some(Self {
            level: Level::ALL[names.split(' ').position(|name| json["level"] == name)?],
            active: json.text("status").is_none_or(|status| status == "Active"),
            event: json["event"].parsed("id"),
            section: json.count("sectionNumber"),
            event_name: json["event"].string("name"),
            date: json["event"].date("endDate"),
        })
    }
}
