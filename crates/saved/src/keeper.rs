//! Keeps the event that a page has open in step with its saved copy.
//!
//! A saved event's address has its ID in `#saved`. An ID is made on this device when an event is first
//! edited or kept, so no link from outside can lead to a write over one of this browser's events.

use links::common::{DATE, NAME, SAVED};
use links::predict::{content, with_content};
use links::{Address, Page};
use ratings::Date;

use crate::items::Event;
use crate::store::{Problem, Shelf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keeper {
    /// The saved copy as this page last read or wrote it.
    known: Option<Event>,
    /// What the page held then. Anything else is an edit.
    seen: Address,
}

pub struct Opened {
    pub keeper: Keeper,
    /// What the page is to show.
    pub address: Address,
    /// The link as it came, where it names a saved event that has changed since.
    pub older: Option<Address>,
}

/// What saving did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    Unchanged,
    AsNew,
    Updated,
    /// Another tab had changed the event unseen, so both versions are kept.
    AsCopy,
}

impl Keeper {
    /// Writes nothing.
    pub fn open(shelf: Shelf<'_>, link: &Address, today: Date) -> Opened {
        let as_it_came = content(link);
        let is_same = |event: &Event| content(&event.address()).is_like(&as_it_came);
        let known = shelf
            .event(link.get(SAVED))
            .or_else(|| shelf.everything().events.into_iter().find(is_same));
        let address = match &known {
            Some(event) => {
                with_content(link, &content(&event.address()), today).with(SAVED, &event.id)
            }
            None => link.clone().with(SAVED, ""),
        };
        let seen = content(&address);
        let older = (!seen.is_like(&as_it_came)).then(|| link.clone().with(SAVED, ""));
        Opened { keeper: Self { known, seen }, address, older }
    }

    pub const fn is_kept(&self) -> bool {
        self.known.is_some()
    }

    /// Takes a change that is not the visitor's work, such as a rating that has loaded. It is no
    /// reason to keep somebody else's event.
    pub fn overlook(&mut self, before: &Address, after: &Address) {
        if !self.is_kept() && content(before).is_like(&self.seen) {
            self.seen = content(after);
        }
    }

    /// Saves the event if it has been edited, and puts its ID in `address`.
    ///
    /// # Errors
    /// When it can't be saved. The address then stands alone, so that a reload loses nothing.
    pub fn save(
        &mut self,
        shelf: Shelf<'_>,
        address: &mut Address,
        today: Date,
        now: u64,
    ) -> Result<Kept, Problem> {
        // Undo can lead back to another event.
        if address.get(SAVED) != self.known.as_ref().map_or("", |event| &event.id) {
            self.known = shelf.event(address.get(SAVED));
            self.seen =
                self.known.as_ref().map(|event| content(&event.address())).unwrap_or_default();
            let is_other_version = self.known.is_some() && !content(address).is_like(&self.seen);
            if is_other_version {
                self.known = None;
            }
        }
        if content(address).is_like(&self.seen) {
            return Ok(Kept::Unchanged);
        }
        self.keep(shelf, address, today, now)
    }

    /// Saves it, edited or not. A blank page is no event, and leaves any saved copy as it is.
    ///
    /// # Errors
    /// As [`save`](Self::save).
    pub fn keep(
        &mut self,
        shelf: Shelf<'_>,
        address: &mut Address,
        today: Date,
        now: u64,
    ) -> Result<Kept, Problem> {
        if content(address).is_like(&Page::Predict.address()) {
            return Ok(Kept::Unchanged);
        }
        let stored = self.known.as_ref().and_then(|known| shelf.event(&known.id));
        let (kept, id) = match stored {
            Some(stored) if Some(&stored) == self.known.as_ref() => (Kept::Updated, stored.id),
            Some(_) => (Kept::AsCopy, shelf.free_event_id(&format!("{now:x}"))),
            None => (Kept::AsNew, shelf.free_event_id(&format!("{now:x}"))),
        };
        if kept == Kept::AsCopy {
            let name = format!("{} (second copy)", address.get(NAME));
            address.set(NAME, name.trim());
        }
        if kept == Kept::AsNew && !address.has(DATE) {
            address.set(DATE, &today.to_string());
        }
        self.seen = content(address);
        let event = Event { id, link: self.seen.to_string(), saved_at: now };
        let written = shelf.put_event(&event);
        address.set(SAVED, if written.is_ok() { &event.id } else { "" });
        self.known = written.is_ok().then_some(event);
        written.map(|()| kept)
    }

    /// The page as it should be now that another tab has changed or removed the event, if one has.
    pub fn news(&mut self, shelf: Shelf<'_>, address: &Address, today: Date) -> Option<Address> {
        let stored = shelf.event(&self.known.as_ref()?.id);
        if stored == self.known || !content(address).is_like(&self.seen) {
            return None;
        }
        let updated = match &stored {
            Some(event) => with_content(address, &content(&event.address()), today),
            None => address.clone().with(SAVED, ""),
        };
        (self.known, self.seen) = (stored, content(&updated));
        Some(updated)
    }
}
