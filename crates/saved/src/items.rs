//! The things that are kept, and their JSON. An item that can't be read is left out alone.

use links::common::{ROSTER_IDS, SAVED};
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
    /// Version 1's one player, until they have a key of their own.
    pub(crate) me: Option<Person>,
    /// Newest first.
    pub recent: Vec<Person>,
}

/// Someone who is followed, or about whom there is a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub person: Person,
    /// Milliseconds since 1970. `None` when they are not followed.
    pub followed_at: Option<u64>,
    /// Usernames, as the visitor gave them. Blank for none.
    pub chess_com: String,
    pub lichess: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// Known only on this device. It outlasts any change of name or players.
    pub id: String,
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
    /// In the order in which they were followed.
    pub players: Vec<Player>,
    /// By name.
    pub rosters: Vec<Roster>,
    /// Newest first.
    pub events: Vec<Event>,
    /// How many items could not be read.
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

impl Player {
    pub const fn new(person: Person) -> Self {
        Self { person, followed_at: None, chess_com: String::new(), lichess: String::new() }
    }

    pub const fn has_note(&self) -> bool {
        !self.chess_com.is_empty() || !self.lichess.is_empty()
    }

    pub(crate) fn read(json: &Value) -> Option<Self> {
        Some(Self {
            person: Person::read(json)?,
            followed_at: json["followedAt"].as_u64(),
            chess_com: text(&json["chessCom"]).unwrap_or_default(),
            lichess: text(&json["lichess"]).unwrap_or_default(),
        })
    }

    pub(crate) fn json(&self) -> Value {
        let mut json = self.person.json();
        json["followedAt"] = self.followed_at.into();
        json["chessCom"] = self.chess_com.as_str().into();
        json["lichess"] = self.lichess.as_str().into();
        json
    }
}

impl Roster {
    /// Its name serves as its ID until it has been given one.
    pub(crate) fn read(json: &Value) -> Option<Self> {
        Some(Self { id: text(&json[0])?, name: text(&json[0])?, ids: text(&json[1])? })
    }

    /// The one that a roster's page holds.
    pub fn at(address: &Address) -> Self {
        let name = links::roster::name(address).to_owned();
        Self { id: address.get(SAVED).to_owned(), name, ids: address.get(ROSTER_IDS).to_owned() }
    }

    /// Where it opens.
    pub fn address(&self) -> Address {
        links::roster::address(&self.name, &self.ids).with(SAVED, &self.id)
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
        let (rosters, players) = (items(&json["rosters"]), items(&json["players"]));
        let mut saved = Self {
            profile: Profile::read(json),
            players: players.iter().filter_map(Player::read).collect(),
            rosters: rosters.iter().filter_map(Roster::read).collect(),
            events: events.iter().copied().filter_map(Event::read).collect(),
            damaged: 0,
        };
        let read = saved.players.len() + saved.rosters.len() + saved.events.len();
        saved.damaged = players.len() + rosters.len() + events.len() - read;
        if let Some(me) = saved.profile.me.take() {
            saved.players.insert(0, Player { followed_at: Some(0), ..Player::new(me) });
        }
        saved
    }

    /// In the order in which they were followed.
    pub fn followed(&self) -> Vec<Person> {
        let followed = self.players.iter().filter(|player| player.followed_at.is_some());
        followed.map(|player| player.person.clone()).collect()
    }

    pub fn player(&self, id: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.person.id == id)
    }
}
