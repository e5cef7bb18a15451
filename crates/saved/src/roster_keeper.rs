//! Keeps the roster that a page has open in step with its saved copy.

use links::Address;
use links::common::{NAME, ROSTER_IDS, SAVED};

use crate::items::Roster;
use crate::store::{Problem, Shelf};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterKeeper {
    /// The saved copy as this page last read or wrote it.
    known: Option<Roster>,
}

fn show(address: &mut Address, roster: &Roster) {
    address.set(SAVED, &roster.id);
    address.set(NAME, &roster.name);
    address.set(ROSTER_IDS, &roster.ids);
}

impl RosterKeeper {
    /// Writes nothing. A link is taken for a saved roster only if it has the same name and players,
    /// so an old bookmark can't be saved over newer work. Also gives the roster that such a link named.
    pub fn open(shelf: Shelf<'_>, address: &mut Address) -> (Self, Option<Roster>) {
        let link = Roster::at(address);
        let is_same = |own: &Roster| own.name == link.name && own.ids == link.ids;
        let named = shelf.roster(&link.id);
        let known = named
            .clone()
            .filter(is_same)
            .or_else(|| shelf.everything().rosters.into_iter().find(is_same));
        address.set(SAVED, known.as_ref().map_or("", |own| &own.id));
        let other_version = named.filter(|_| known.is_none());
        (Self { known }, other_version)
    }

    /// # Errors
    /// Here and below: when it can't be saved. The address then stands alone.
    pub fn save_as_new(
        &mut self,
        shelf: Shelf<'_>,
        address: &mut Address,
        now: u64,
    ) -> Result<(), Problem> {
        self.let_go(address);
        let added = shelf.add_roster(&Roster { id: format!("{now:x}"), ..Roster::at(address) })?;
        show(address, &added);
        self.known = Some(added);
        Ok(())
    }

    /// Saves the page's change, or takes up another tab's. If both have changed, both are kept.
    pub fn keep_in_step(
        &mut self,
        shelf: Shelf<'_>,
        address: &mut Address,
        now: u64,
    ) -> Result<(), Problem> {
        let Some(known) = self.known.clone() else { return Ok(()) };
        let page = Roster { id: known.id.clone(), ..Roster::at(address) };
        match shelf.roster(&known.id) {
            None => self.let_go(address),
            Some(stored) if stored == page => self.known = Some(stored),
            Some(stored) if stored == known => {
                shelf.put_roster(&page).inspect_err(|_| self.let_go(address))?;
                self.known = Some(page);
            }
            Some(stored) if page == known => {
                show(address, &stored);
                self.known = Some(stored);
            }
            Some(_) => self.save_as_new(shelf, address, now)?,
        }
        Ok(())
    }

    fn let_go(&mut self, address: &mut Address) {
        self.known = None;
        address.set(SAVED, "");
    }
}
