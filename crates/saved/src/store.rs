//! Reading and writing the browser's storage.

use std::cmp::Reverse;

use serde_json::Value;

use crate::items::{Event, Person, Player, Profile, Roster, Saved};

pub(crate) const VERSION: u64 = 2;
/// It holds the version too.
const PROFILE: &str = "chess-stats";
const EVENT: &str = "chess-stats-event-";
const ROSTER: &str = "chess-stats-roster-";
const PLAYER: &str = "chess-stats-player-";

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

    /// Moves version 1's player, rosters and event to keys of their own. It stays whole until they are there.
    fn migrate(self) -> Result<(), Problem> {
        let json = self.json(PROFILE);
        let is_done = json["version"] == VERSION && json["me"].is_null();
        if !json.is_object() || is_done || json["version"].as_u64() > Some(VERSION) {
            return Ok(());
        }
        let old = Saved::read(&json);
        self.add(&old)?;
        self.write(PROFILE, &old.profile.json(VERSION))
    }

    /// Whether anyone may be followed. It needs no JSON parser, so a light page can ask.
    pub fn may_have_players(self) -> bool {
        let has_me = self.0.get(PROFILE).is_some_and(|text| text.contains(r#""me":{"#));
        has_me || self.0.keys().iter().any(|key| key.starts_with(PLAYER))
    }

    fn profile(self) -> Profile {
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
        for roster in old.rosters.into_iter().filter(|own| self.roster(&own.id).is_none()) {
            saved.rosters.push(roster);
        }
        for me in old.players.into_iter().filter(|own| self.player(&own.person.id).is_none()) {
            saved.players.insert(0, me);
        }
        saved.events.extend(old.events.into_iter().filter(|own| self.event(&own.id).is_none()));
        saved
    }

    fn items(self) -> Saved {
        let mut saved = Saved::default();
        for key in self.0.keys() {
            let was_read = if let Some(id) = key.strip_prefix(EVENT) {
                self.event(id).map(|event| saved.events.push(event))
            } else if let Some(id) = key.strip_prefix(ROSTER) {
                self.roster(id).map(|roster| saved.rosters.push(roster))
            } else if let Some(id) = key.strip_prefix(PLAYER) {
                self.player(id).map(|player| saved.players.push(player))
            } else {
                continue;
            };
            saved.damaged += usize::from(was_read.is_none());
        }
        saved.events.sort_by_key(|event| (Reverse(event.saved_at), event.id.clone()));
        saved.rosters.sort_by_key(|roster| (roster.name.to_lowercase(), roster.id.clone()));
        saved.players.sort_by_key(|player| (player.followed_at, player.person.id.clone()));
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

    /// `wish`, or an ID like it that nothing under `prefix` has, even if damaged.
    fn free_id(self, prefix: &str, wish: &str) -> String {
        let mut ids =
            std::iter::once(wish.to_owned()).chain((2..).map(|number| format!("{wish}-{number}")));
        ids.find(|id| self.0.get(&format!("{prefix}{id}")).is_none()).unwrap_or_default()
    }

    pub(crate) fn free_event_id(self, wish: &str) -> String {
        self.free_id(EVENT, wish)
    }

    fn player(self, id: &str) -> Option<Player> {
        Player::read(&self.json(&format!("{PLAYER}{id}"))).filter(|own| own.person.id == id)
    }

    /// Someone who is left with neither a following nor a note is not kept.
    pub fn change_player(
        self,
        person: &Person,
        change: impl FnOnce(&mut Player),
    ) -> Result<(), Problem> {
        self.migrate()?;
        let mut player = self.player(&person.id).unwrap_or_else(|| Player::new(person.clone()));
        player.person.name.clone_from(&person.name);
        change(&mut player);
        let key = format!("{PLAYER}{}", person.id);
        if player.followed_at.is_none() && !player.has_note() {
            self.0.remove(&key);
            return Ok(());
        }
        self.write(&key, &player.json())
    }

    pub fn roster(self, id: &str) -> Option<Roster> {
        let roster = Roster::read(&self.json(&format!("{ROSTER}{id}")))?;
        Some(Roster { id: id.to_owned(), ..roster })
    }

    /// It takes the place of the one with its ID.
    pub fn put_roster(self, roster: &Roster) -> Result<(), Problem> {
        self.write(&format!("{ROSTER}{}", roster.id), &roster.json())
    }

    pub fn remove_roster(self, id: &str) {
        self.0.remove(&format!("{ROSTER}{id}"));
    }

    /// Saves a roster beside the others, with a number after its name if another has that.
    pub fn add_roster(self, roster: &Roster) -> Result<Roster, Problem> {
        let others = self.items().rosters;
        let numbered = (2..).map(|number| format!("{} {number}", roster.name));
        let named = |name: &String| others.iter().find(|other| other.name == *name);
        let is_free = |name: &String| named(name).is_none_or(|other| other.ids == roster.ids);
        let name = std::iter::once(roster.name.clone()).chain(numbered).find(is_free);
        let name = name.unwrap_or_default();
        if let Some(same) = named(&name) {
            return Ok(same.clone());
        }
        let roster = Roster { id: self.free_id(ROSTER, &roster.id), name, ids: roster.ids.clone() };
        self.put_roster(&roster).map(|()| roster)
    }

    /// Fills in what is not known of a player here.
    fn add_player(self, more: &Player) -> Result<(), Problem> {
        let mut player = self.player(&more.person.id).unwrap_or_else(|| more.clone());
        player.followed_at = player.followed_at.or(more.followed_at);
        for (note, other) in
            [(&mut player.chess_com, &more.chess_com), (&mut player.lichess, &more.lichess)]
        {
            if note.is_empty() {
                note.clone_from(other);
            }
        }
        self.write(&format!("{PLAYER}{}", player.person.id), &player.json())
    }

    /// Adds the events, players and rosters that are not here yet, and replaces nothing.
    pub(crate) fn add(self, more: &Saved) -> Result<(), Problem> {
        let here = self.items().events;
        for event in
            more.events.iter().filter(|own| here.iter().all(|other| other.link != own.link))
        {
            self.put_event(&Event { id: self.free_event_id(&event.id), ..event.clone() })?;
        }
        more.players.iter().try_for_each(|player| self.add_player(player))?;
        more.rosters.iter().try_for_each(|roster| self.add_roster(roster).map(drop))
    }

    pub fn forget_everything(self) {
        let is_ours = |key: &&String| {
            *key == PROFILE || [EVENT, ROSTER, PLAYER].iter().any(|own| key.starts_with(own))
        };
        self.0.keys().iter().filter(is_ours).for_each(|key| self.0.remove(key));
    }
}
