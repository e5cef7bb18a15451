//! Clubs' entry lists. A club is data: its addresses, and where each field lies in its JSON, as
//! JSON pointers (RFC 6901). Sections and entries are nested in the event, or behind calls of their own.

use ratings::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::entries::{Entry, Listed, bye_rounds, is_id};

/// One entry of the clubs file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Club {
    pub name: String,
    pub events: Part,
    /// One event's details, where the list does not hold them.
    pub event: Option<Part>,
    /// Absent when events have no sections.
    pub sections: Option<Part>,
    pub entries: Part,
}

/// Where one kind of thing is found. Each part uses the fields that make sense for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// With `{event}` and `{section}` for IDs. Absent when nested in the level above.
    pub url: Option<String>,
    /// Empty for a bare array.
    pub list: String,
    pub id: Option<String>,
    /// Joined with spaces.
    pub name: Vec<String>,
    pub date: Option<String>,
    pub time_control: Option<String>,
    pub rounds: Option<String>,
    pub rating: Option<String>,
    /// For entries listed for the whole event: the section's ID or name.
    pub section: Option<String>,
    pub byes: Option<String>,
}

/// One call to a club. The proxy fills the IDs into the club's own address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call<'a> {
    /// `events`, `event`, `sections` or `entries`.
    pub part: &'a str,
    pub event: &'a str,
    pub section: &'a str,
}

/// The answer has no list where the club's entry says.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The club’s answer has no list of {part} at “{pointer}”. Its format may have changed.")]
pub struct ShapeError {
    part: &'static str,
    pointer: String,
}

/// An event or a section.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub date: Option<Date>,
    pub time_control: Option<String>,
    pub rounds: Option<usize>,
    json: Value,
}

/// A list, and how many of its rows could not be read.
pub type Found<T> = (Vec<T>, usize);

fn text(json: &Value, pointer: Option<&String>) -> Option<String> {
    match json.pointer(pointer?)? {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        other @ (Value::Number(_) | Value::Array(_)) => Some(other.to_string()),
        _ => None,
    }
}

impl Part {
    fn rows<'a>(&self, json: &'a Value, part: &'static str) -> Result<&'a [Value], ShapeError> {
        match json.pointer(&self.list) {
            Some(Value::Array(rows)) => Ok(rows),
            Some(Value::Null) if !self.list.is_empty() => Ok(&[]),
            _ => Err(ShapeError { part, pointer: self.list.clone() }),
        }
    }

    fn name(&self, json: &Value) -> String {
        self.name
            .iter()
            .filter_map(|pointer| text(json, Some(pointer)))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// `json` as an item. What it does not give comes from `outer`.
    fn item(&self, json: &Value, outer: &Item) -> Item {
        let name = self.name(json);
        // A count, or text such as "4SS" that begins with one.
        let rounds = text(json, self.rounds.as_ref())
            .and_then(|text| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        Item {
            id: text(json, self.id.as_ref()).unwrap_or(name.clone()),
            name,
            date: text(json, self.date.as_ref())
                .and_then(|text| ratings::parse_date(text.get(..10)?).ok())
                .or(outer.date),
            time_control: text(json, self.time_control.as_ref()).or(outer.time_control.clone()),
            rounds: rounds.filter(|rounds| *rounds > 0).or(outer.rounds),
            json: json.clone(),
        }
    }

    fn items(
        &self,
        json: &Value,
        part: &'static str,
        outer: &Item,
    ) -> Result<Found<Item>, ShapeError> {
        let rows = self.rows(json, part)?;
        let items: Vec<Item> = rows
            .iter()
            .map(|row| self.item(row, outer))
            .filter(|item| !item.name.is_empty())
            .collect();
        let unread = rows.len() - items.len();
        Ok((items, unread))
    }

    /// This part's own answer, or `nested` when it has no address.
    async fn json<E>(
        &self,
        call: Call<'_>,
        nested: &Value,
        fetch: &impl AsyncFn(Call<'_>) -> Result<Value, E>,
    ) -> Result<Value, E> {
        if self.url.is_some() { fetch(call).await } else { Ok(nested.clone()) }
    }
}

impl Club {
    pub fn part(&self, name: &str) -> Option<&Part> {
        match name {
            "events" => Some(&self.events),
            "event" => self.event.as_ref(),
            "sections" => self.sections.as_ref(),
            "entries" => Some(&self.entries),
            _ => None,
        }
    }

    /// The club's events, earliest first.
    ///
    /// # Errors
    /// Here and below: when `fetch` fails, or an answer lacks its list.
    pub async fn events<E: From<ShapeError>>(
        &self,
        fetch: &impl AsyncFn(Call<'_>) -> Result<Value, E>,
    ) -> Result<Found<Item>, E> {
        let json = fetch(Call { part: "events", event: "", section: "" }).await?;
        let (mut events, unread) = self.events.items(&json, "events", &Item::default())?;
        events.sort_by_key(|event| event.date);
        Ok((events, unread))
    }

    /// `event` with its details, and its sections. An event without any is its own only section.
    pub async fn sections<E: From<ShapeError>>(
        &self,
        event: &Item,
        fetch: &impl AsyncFn(Call<'_>) -> Result<Value, E>,
    ) -> Result<(Item, Found<Item>), E> {
        let call = |part| Call { part, event: &event.id, section: "" };
        let event = match &self.event {
            Some(part) => Item {
                id: event.id.clone(),
                name: event.name.clone(),
                ..part.item(&part.json(call("event"), &event.json, fetch).await?, event)
            },
            None => event.clone(),
        };
        let (mut sections, unread) = match &self.sections {
            Some(part) => part.items(
                &part.json(call("sections"), &event.json, fetch).await?,
                "sections",
                &event,
            )?,
            None => Found::default(),
        };
        if sections.is_empty() {
            sections.push(Item {
                id: String::new(),
                name: "All entries".to_owned(),
                ..event.clone()
            });
        }
        Ok((event, (sections, unread)))
    }

    pub async fn entries<E: From<ShapeError>>(
        &self,
        event: &Item,
        section: &Item,
        fetch: &impl AsyncFn(Call<'_>) -> Result<Value, E>,
    ) -> Result<Found<Entry>, E> {
        let part = &self.entries;
        let nested = if part.section.is_some() { &event.json } else { &section.json };
        let is_inside_sections =
            self.sections.is_some() && part.url.is_none() && part.section.is_none();
        if is_inside_sections && section.id.is_empty() && nested.pointer(&part.list).is_none() {
            return Ok(Found::default());
        }
        let json = part
            .json(Call { part: "entries", event: &event.id, section: &section.id }, nested, fetch)
            .await?;
        let belongs = |row: &&Value| {
            let own = text(row, part.section.as_ref()).filter(|_| !section.id.is_empty());
            own.is_none_or(|own| own == section.id || own.eq_ignore_ascii_case(&section.name))
        };
        let entry = |row: &Value| {
            let id = text(row, part.id.as_ref()).filter(|id| is_id(id));
            let rating = text(row, part.rating.as_ref()).and_then(|text| Listed::read(&text));
            let byes = bye_rounds(&text(row, part.byes.as_ref()).unwrap_or_default());
            let mut entry = Entry {
                rating: rating.or(id.is_none().then_some(Listed::Unrated)),
                id,
                byes,
                ..Entry::default()
            };
            entry.set_name(&part.name(row));
            (!entry.name.is_empty() || entry.id.is_some()).then_some(entry)
        };
        let read: Vec<Option<Entry>> =
            part.rows(&json, "entries")?.iter().filter(belongs).map(entry).collect();
        Ok((
            read.iter().flatten().cloned().collect(),
            read.iter().filter(|entry| entry.is_none()).count(),
        ))
    }
}
