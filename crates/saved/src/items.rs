//! The things that are kept, and their JSON. An item that can't be read is left out alone.

use links::{Address, Page};
use serde_json::{Value, json};

const MOST_RECENT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub me: Option<Person>,
    /// Newest first.
    pub recent: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub name: String,
    /// Parted by commas.
    pub ids: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Known only on this device.
    pub id: String,
    /// The predictor's address.
    pub link: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

/// Everything that is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub profile: Profile,
    /// By name.
    pub rosters: Vec<Roster>,
    /// Newest first.
    pub events: Vec<Event>,
    /// How many events and rosters could not be read.
    pub damaged: usize,
}

fn text(json: &Value) -> Option<String> {
    json.as_str().map(str::to_owned)
}

fn items(json: &Value) -> &[Value] {
    json.as_array().map_or(&[], Vec::as_slice)
}

impl Person {
    fn read(json: &Value) -> Option<Self> {
        Some(Self { id: text(&json["id"])?, name: text(&json["name"])? })
    }

    fn json(&self) -> Value {
        json!({ "id": self.id, "name": self.name })
    }
}

impl Profile {
    pub(crate) fn read(json: &Value) -> Self {
        Self {
            me: Person::read(&json["me"]),
            recent: items(&json["recent"]).iter().filter_map(Person::read).collect(),
        }
    }

    pub(crate) fn json(&self, version: u64) -> Value {
        let recent: Vec<Value> = self.recent.iter().map(Person::json).collect();
        json!({ "version": version, "me": self.me.as_ref().map(Person::json), "recent": recent })
    }

    pub fn visit(&mut self, person: Person) {
        self.recent.retain(|other| other.id != person.id);
        self.recent.insert(0, person);
        self.recent.truncate(MOST_RECENT);
    }
}

impl Roster {
    pub(crate) fn read(json: &Value) -> Option<Self> {
        Some(Self { name: text(&json[0])?, ids: text(&json[1])? })
    }

    pub(crate) fn json(&self) -> Value {
        json!([self.name, self.ids])
    }
}

impl Event {
    pub(crate) fn read(json: &Value) -> Option<Self> {
        let saved_at = json["savedAt"].as_u64().unwrap_or(0);
        let event = Self { id: text(&json["id"])?, link: text(&json["link"])?, saved_at };
        (Page::at(&event.address()) == Page::Predict && !event.id.is_empty()).then_some(event)
    }

    pub(crate) fn json(&self) -> Value {
        json!({ "id": self.id, "link": self.link, "savedAt": self.saved_at })
    }

    pub fn address(&self) -> Address {
        Address::parse(&self.link)
    }
}

impl Saved {
    /// From one object that holds it all: a backup, or version 1 with its one event.
    pub(crate) fn read(json: &Value) -> Self {
        let first_event =
            json["event"].is_string().then(|| json!({ "id": "1", "link": json["event"] }));
        let events: Vec<&Value> = items(&json["events"]).iter().chain(&first_event).collect();
        let mut saved = Self {
            profile: Profile::read(json),
            rosters: items(&json["rosters"]).iter().filter_map(Roster::read).collect(),
            events: events.iter().copied().filter_map(Event::read).collect(),
            damaged: 0,
        };
        saved.damaged =
            items(&json["rosters"]).len() + events.len() - saved.rosters.len() - saved.events.len();
        saved
    }
}
