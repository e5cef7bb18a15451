//! A running event on ChessRoster. The shape of its report is known from one other client, and has
//! not been seen live.

use std::fmt;
use std::str::FromStr;

use ratings::{Color, Outcome, Rating};
use serde_json::Value;

use crate::chart::Chart;
use crate::entries::{Entry, Listed, is_id};
use crate::table::{Games, Row, Section, Table};
use crate::{MAX_PLAYERS, MAX_ROUNDS, Slot, Turn};

const HOST: &str = "chessroster.com";

/// What follows `/t/` or `/tournaments/` in an event's address. It is safe in a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventId(String);

/// The text is not the link of a ChessRoster event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Paste the event’s link, like chessroster.com/tournaments/… or chessroster.com/t/….")]
pub struct NotALink;

impl FromStr for EventId {
    type Err = NotALink;

    fn from_str(text: &str) -> Result<Self, NotALink> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_id = (1..=100).contains(&text.len()) && text.bytes().all(is_plain);
        is_id.then(|| Self(text.to_owned())).ok_or(NotALink)
    }
}

impl fmt::Display for EventId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl EventId {
    /// The event whose link is in `text`, which may be a whole message.
    ///
    /// # Errors
    /// When there is no such link.
    pub fn from_link(text: &str) -> Result<Self, NotALink> {
        let in_word = |word: &str| {
            let link =
                word.split(['?', '#']).next()?.trim_matches(|c: char| "<>()\"'.,!".contains(c));
            let mut parts = link.split_once("://").map_or(link, |(_, rest)| rest).split('/');
            let host = parts.next()?.to_ascii_lowercase();
            let is_theirs = host == HOST || host.ends_with(&format!(".{HOST}"));
            let is_event = matches!(parts.next()?, "t" | "tournaments");
            parts.next().filter(|_| is_theirs && is_event)?.parse().ok()
        };
        text.split_whitespace().find_map(in_word).ok_or(NotALink)
    }

    /// Its report, under ChessRoster's `/api`.
    pub fn report_path(&self) -> String {
        format!("tournaments/{self}/reports")
    }
}

/// Why a report was not read. Nothing of it is used then.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    #[error(
        "ChessRoster has no pairings or standings for this event yet. Paste its entry list instead."
    )]
    NoReport,
    #[error(
        "ChessRoster’s answer is not in the form that we know: {0}. Copy its standings and paste them instead."
    )]
    Shape(String),
}

fn shape(what: impl ToString) -> ReportError {
    ReportError::Shape(what.to_string())
}

/// A number, or a text that is one.
fn number(json: &Value) -> Option<usize> {
    let whole = json.as_u64().or_else(|| json.as_str()?.trim().parse().ok())?;
    whole.try_into().ok()
}

fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_default().trim()
}

fn length(json: &Value) -> usize {
    json.as_array().map_or(0, Vec::len)
}

fn rating(json: &Value) -> Option<Listed> {
    match json {
        Value::Null => Some(Listed::Unrated),
        Value::String(text) if text.trim().is_empty() => Some(Listed::Unrated),
        Value::String(text) => Listed::read(text),
        _ => Some(match number(json)? {
            0 => Listed::Unrated,
            rating => Listed::Rated(Rating::new(rating as f64).ok()?, None),
        }),
    }
}

/// `numbers` are the section's pair numbers, in order. `None` for a round that makes no sense.
fn slot(player: &Value, round: usize, numbers: &[usize]) -> Option<Slot> {
    let opponent = number(&player["ops"][round]).filter(|number| *number > 0);
    let outcome = match text(&player["results"][round]) {
        "B" => return Some(Slot::Unplayed(Turn::FullBye)),
        "H" => return Some(Slot::Unplayed(Turn::HalfBye)),
        "X" => return Some(Slot::Unplayed(Turn::Forfeit(Outcome::Win))),
        "F" => return Some(Slot::Unplayed(Turn::Forfeit(Outcome::Loss))),
        "U" => return Some(Slot::Unplayed(Turn::Out)),
        "" if opponent.is_none() => return Some(Slot::Open),
        "" => None,
        "W" => Some(Outcome::Win),
        "D" => Some(Outcome::Draw),
        "L" => Some(Outcome::Loss),
        _ => return None,
    };
    let color = match text(&player["colors"][round]) {
        "W" => Some(Color::White),
        "B" => Some(Color::Black),
        _ => None,
    };
    Some(Slot::Game { opponent: numbers.binary_search(&opponent?).ok()?, color, outcome })
}

fn row(player: &Value, numbers: &[usize], paired: usize) -> Result<Row, ReportError> {
    let name = text(&player["name"]);
    let member = number(&player["id1"]).map(|id| id.to_string()).filter(|id| is_id(id));
    let rating = rating(&player["rating"]).ok_or_else(|| shape(format!("{name}’s rating")))?;
    let mut entry = Entry { id: member, rating: Some(rating), ..Entry::default() };
    entry.set_name(name);
    let mut slots = Vec::new();
    for round in 0..paired.max(length(&player["results"])).min(MAX_ROUNDS) {
        let unclear = || shape(format!("{name}’s round {}", round + 1));
        match slot(player, round, numbers).ok_or_else(unclear)? {
            slot if round < paired => slots.push(slot),
            Slot::Unplayed(Turn::HalfBye) => entry.byes.push(round + 1),
            _ => {}
        }
    }
    Ok(Row { entry, slots, ..Row::default() })
}

fn section(json: &Value) -> Result<Section, ReportError> {
    let mut players: Vec<&Value> = json["players"].as_array().into_iter().flatten().collect();
    if players.len() > MAX_PLAYERS {
        return Err(shape("a section has over 1,000 players"));
    }
    players.sort_by_key(|player| number(&player["pair_number"]));
    let known = |player: &&Value| {
        number(&player["pair_number"]).filter(|_| !text(&player["name"]).is_empty())
    };
    let numbers: Option<Vec<usize>> = players.iter().map(known).collect();
    let numbers = numbers.ok_or_else(|| shape("a player has no name or no pair number"))?;
    if !numbers.is_sorted_by(|a, b| a < b) {
        return Err(shape("two players have one pair number"));
    }
    let last_pairing = |player: &&Value| {
        player["ops"].as_array()?.iter().rposition(|opponent| number(opponent) > Some(0))
    };
    let paired = players.iter().filter_map(last_pairing).max().map_or(0, |round| round + 1);
    if paired > MAX_ROUNDS {
        return Err(shape("a section has over 30 rounds"));
    }
    let rows: Result<Vec<Row>, _> = players.iter().map(|own| row(own, &numbers, paired)).collect();
    let mut rows = rows?;
    let mut chart = Chart(rows.iter().map(|row| row.slots.clone()).collect());
    if let Some((player, _)) = chart.reconcile().first() {
        return Err(shape(format!(
            "{}’s games don’t match their opponents’",
            rows[*player].entry.name
        )));
    }
    for (row, mut slots) in rows.iter_mut().zip(chart.0) {
        // Whoever has no board in a round that has been paired is not playing in it.
        slots
            .iter_mut()
            .filter(|slot| **slot == Slot::Open)
            .for_each(|slot| *slot = Slot::Unplayed(Turn::Out));
        row.slots = slots;
    }
    let name = text(&json["section"]).to_owned();
    Ok(Section { name, rows, games: Games::Rounds(paired), is_over: false })
}

/// Each section in the director's seed order, with the pairings and results so far.
///
/// # Errors
/// When there are no players, or any part is not as expected.
pub fn read(report: &Value) -> Result<Table, ReportError> {
    let sections = match &report["swisssysReport"] {
        _ if !report.is_object() => return Err(shape("it is not a report")),
        Value::Null => return Err(ReportError::NoReport),
        own => own["sections"].as_array().ok_or_else(|| shape("it has no list of sections"))?,
    };
    let sections: Vec<Section> = sections.iter().map(section).collect::<Result<_, _>>()?;
    let table = Table::of(sections);
    if table.sections.is_empty() { Err(ReportError::NoReport) } else { Ok(table) }
}
