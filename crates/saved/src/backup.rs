//! Everything as one file, to keep against a browser that clears its storage or to take to another.

use serde_json::Value;

use crate::items::{Event, Player, Roster, Saved};
use crate::store::{Problem, Shelf, VERSION};

pub fn backup(saved: &Saved) -> String {
    let mut json = saved.profile.json(VERSION);
    json["players"] = saved.players.iter().map(Player::json).collect();
    json["rosters"] = saved.rosters.iter().map(Roster::json).collect();
    json["events"] = saved.events.iter().map(Event::json).collect();
    json.to_string()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotABackup {
    #[error("That is not a Chess Stats backup, or it was cut short. Nothing was changed.")]
    Unreadable,
    #[error("That backup is from a newer version of this site. Reload the page, and try again.")]
    Newer,
    #[error(transparent)]
    NotKept(#[from] Problem),
}

/// What a backup added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restored {
    pub events: usize,
    pub rosters: usize,
    pub players: usize,
    /// The items in the file that could not be read.
    pub damaged: usize,
}

/// Adds what the file has and the browser lacks. Nothing here is replaced.
///
/// # Errors
/// When it is no backup, or there is no room for it.
pub fn restore(shelf: Shelf<'_>, file: &str) -> Result<Restored, NotABackup> {
    let json: Value = serde_json::from_str(file).map_err(|_| NotABackup::Unreadable)?;
    match json["version"].as_u64() {
        Some(..=VERSION) if json["rosters"].is_array() => {}
        Some(version) if version > VERSION => return Err(NotABackup::Newer),
        _ => return Err(NotABackup::Unreadable),
    }
    let (more, before) = (Saved::read(&json), shelf.everything());
    shelf.add(&more)?;
    shelf.change_profile(|profile| {
        if profile.recent.is_empty() {
            profile.recent = more.profile.recent;
        }
    })?;
    let after = shelf.everything();
    Ok(Restored {
        events: after.events.len().saturating_sub(before.events.len()),
        rosters: after.rosters.len().saturating_sub(before.rosters.len()),
        players: after.players.len().saturating_sub(before.players.len()),
        damaged: more.damaged,
    })
}
