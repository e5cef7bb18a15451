//! Reading and writing the browser's storage.

use std::cmp::Reverse;

use serde_json::Value;

use crate::items::{Event, Profile, Roster, Saved};

pub(crate) const VERSION: u64 = 2;
/// It holds the version too.
const PROFILE: &str = "chess-stats";
const EVENT: &str = "chess-stats-event-";
const ROSTER: &str = "chess-stats-roster-";

/// `localStorage`, or a test's stand-in for it.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False when it is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Why a change was not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "A newer version of this site saved data here, so nothing is changed. Reload to get it."
    )]
    Newer,
    #[error(
        "This browser’s storage is full or blocked, so this is not remembered. Bookmark the page instead."
    )]
    NotKept,
}

/// A store, with what is ours in it. Every call reads it afresh, since another tab may have written.
#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a dyn Store);

impl Shelf<'_> {
    fn json(self, key: &str) -> Value {
        self.0.get(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    fn write(self, key: &str, json: &Value) -> Result<(), Problem> {
        if self.json(PROFILE)["version"].as_u64() > Some(VERSION) {
            return Err(Problem::Newer);
        }
        self.0.set(key, &json.to_string()).then_some(()).ok_or(Problem::NotKept)
    }

    /// Moves version 1's rosters and event to keys of their own. It stays whole until they are there.
    fn migrate(self) -> Result<(), Problem> {
        let json = self.json(PROFILE);
        if !json.is_object() || json["version"].as_u64() >= Some(VERSION) {
            return Ok(());
        }
        let old = Saved::read(&json);
        self.add(&old)?;
        self.write(PROFILE, &old.profile.json(VERSION))
    }

    pub fn profile(self) -> Profile {
        let json = self.json(PROFILE);
        if json["version"].as_u64() > Some(VERSION) {
            Profile::default()
        } else {
            Profile::read(&json)
        }
    }

    /// Version 1 is migrated first. If there is no room for that, it is read where it is.
    pub fn everything(self) -> Saved {
        let _ = self.migrate();
        let json = self.json(PROFILE);
        if json["version"].as_u64() > Some(VERSION) {
            return Saved::default();
        }
        let (old, mut saved) = (Saved::read(&json), self.items());
        saved.profile = old.profile;
        for roster in old.rosters.into_iter().filter(|own| self.roster(&own.name).is_none()) {
            saved.rosters.push(roster);
        }
        saved.events.extend(old.events.into_iter().filter(|own| self.event(&own.id).is_none()));
        saved
    }

    fn items(self) -> Saved {
        let mut saved = Saved::default();
        for key in self.0.keys() {
            let was_read = if let Some(id) = key.strip_prefix(EVENT) {
                self.event(id).map(|event| saved.events.push(event))
            } else if let Some(name) = key.strip_prefix(ROSTER) {
                self.roster(name).map(|roster| saved.rosters.push(roster))
            } else {
                continue;
            };
            saved.damaged += usize::from(was_read.is_none());
        }
        saved.events.sort_by_key(|event| (Reverse(event.saved_at), event.id.clone()));
        saved.rosters.sort_by_key(|roster| roster.name.to_lowercase());
        saved
    }

    /// # Errors
    /// Here and below: when the store refuses, or is a newer version's.
    pub fn change_profile(self, change: impl FnOnce(&mut Profile)) -> Result<(), Problem> {
        self.migrate()?;
        let mut profile = self.profile();
        change(&mut profile);
        self.write(PROFILE, &profile.json(VERSION))
    }

    pub fn event(self, id: &str) -> Option<Event> {
        Event::read(&self.json(&format!("{EVENT}{id}"))).filter(|event| event.id == id)
    }

    pub fn put_event(self, event: &Event) -> Result<(), Problem> {
        self.write(&format!("{EVENT}{}", event.id), &event.json())
    }

    pub fn remove_event(self, id: &str) {
        self.0.remove(&format!("{EVENT}{id}"));
    }

    /// `wish`, or an ID like it that no event has, even a damaged one.
    pub(crate) fn free_event_id(self, wish: &str) -> String {
        let ids =
            std::iter::once(wish.to_owned()).chain((2..).map(|number| format!("{wish}-{number}")));
        ids.into_iter().find(|id| self.0.get(&format!("{EVENT}{id}")).is_none()).unwrap_or_default()
    }

    pub fn roster(self, name: &str) -> Option<Roster> {
        Roster::read(&self.json(&format!("{ROSTER}{name}")))
    }

    /// It takes the place of any with its name.
    pub fn put_roster(self, roster: &Roster) -> Result<(), Problem> {
        self.write(&format!("{ROSTER}{}", roster.name), &roster.json())
    }

    /// Saves a roster beside the others, with a number after its name if another has that.
    pub fn add_roster(self, roster: &Roster) -> Result<Roster, Problem> {
        let Roster { name, ids } = roster;
        let mut names =
            std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
        let is_free = |name: &String| self.roster(name).is_none_or(|other| other.ids == *ids);
        let roster = Roster { name: names.find(is_free).unwrap_or_default(), ids: ids.clone() };
        self.put_roster(&roster).map(|()| roster)
    }

    /// Adds the events and rosters that are not here yet, and replaces nothing.
    pub(crate) fn add(self, more: &Saved) -> Result<(), Problem> {
        let here = self.items().events;
        for event in
            more.events.iter().filter(|own| here.iter().all(|other| other.link != own.link))
        {
            self.put_event(&Event { id: self.free_event_id(&event.id), ..event.clone() })?;
        }
        more.rosters.iter().try_for_each(|roster| self.add_roster(roster).map(drop))
    }

    pub fn forget_everything(self) {
        let is_ours =
            |key: &&String| *key == PROFILE || key.starts_with(EVENT) || key.starts_with(ROSTER);
        self.0.keys().iter().filter(is_ours).for_each(|key| self.0.remove(key));
    }
}
