//! The people in an event and their rounds so far, as a user builds them up.
//!
//! A [`Field`] changes only by an [`Edit`], which is done whole or not at all. Its link form is in
//! `link`, and [`Field::lineup`] makes one section of it into an [`Event`](crate::Event) to play out.
//!
//! ```
//! use tournament::field::{Detail, Edit, Field};
//!
//! let mut field = Field::from_link("", "1800;Ann,1500;Bo", "2");
//! let ann = field.entrants()[0].id();
//! field.apply(Edit::Write { entrant: ann, detail: Detail::Team, text: "Elm".into() })?;
//! field.apply(Edit::Remove(ann))?;
//! assert_eq!(field.followed().and_then(|bo| field.row_of(bo)), Some(0));
//! # Ok::<(), tournament::field::EditError>(())
//! ```

mod changes;
mod edit;
mod entrant;
mod lineup;
mod link;
mod matching;
mod pasted_games;
mod pasting;
mod plan;
mod rounds;

use crate::entries::{Entry, Listed};
pub use changes::{Change, Changes};
pub use edit::{Edit, EditError, LookedUp};
pub use entrant::{Detail, Entrant, EntrantId, Source};
pub use lineup::{Lineup, Place, Problem};
pub use pasting::Target;
pub use plan::is_called_quad;
pub use rounds::Seat;

/// Every entrant of every section, in the order listed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    entrants: Vec<Entrant>,
    followed: Option<EntrantId>,
}

impl Field {
    /// A field of people who are known to be distinct, each with their live rating if there is one.
    pub fn of(people: impl IntoIterator<Item = (Entry, Option<Listed>)>) -> Self {
        let mut field = Self::default();
        for (entry, live) in people.into_iter().take(crate::MAX_PLAYERS + 1) {
            field.push(Entrant { live: entrant::rating_text(live), ..entry.into() });
        }
        field
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn get(&self, id: EntrantId) -> Option<&Entrant> {
        self.row_of(id).map(|row| &self.entrants[row])
    }

    /// Their position in the list, from 0. Pages and links name opponents by it, from 1.
    pub fn row_of(&self, id: EntrantId) -> Option<usize> {
        // Most entrants are still in the row that they were added to.
        let usual = id
            .first_row()
            .filter(|row| self.entrants.get(*row).is_some_and(|entrant| entrant.id == id));
        usual.or_else(|| self.entrants.iter().position(|entrant| entrant.id == id))
    }

    /// The player whose forecast leads the page.
    pub const fn followed(&self) -> Option<EntrantId> {
        self.followed
    }

    /// As [`Edit::Follow`], for a page that makes no other edit and need not link them all. Someone who
    /// is not in the field is nobody.
    pub fn follow(&mut self, entrant: Option<EntrantId>) {
        self.followed = entrant.filter(|id| self.get(*id).is_some());
    }

    /// Each section's name, in the order that they first appear. An empty one is no section in particular.
    pub fn sections(&self) -> Vec<String> {
        let mut sections: Vec<String> = Vec::new();
        for entrant in &self.entrants {
            if !sections.iter().any(|known| entrant.is_in(known)) {
                sections.push(entrant.section().to_owned());
            }
        }
        sections
    }

    pub fn section<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Entrant> {
        self.entrants.iter().filter(move |entrant| entrant.is_in(name))
    }

    /// Their name, or what stands in for one.
    pub fn name_of(&self, id: EntrantId) -> String {
        let Some(row) = self.row_of(id) else { return String::new() };
        let given = [Detail::Name, Detail::Id].map(|detail| self.entrants[row].text(detail).trim());
        given
            .into_iter()
            .find(|text| !text.is_empty())
            .map_or_else(|| format!("Player {}", row + 1), str::to_owned)
    }

    /// Adds `entrant` at the end, under an ID that nobody has.
    fn push(&mut self, entrant: Entrant) -> EntrantId {
        let id = EntrantId::after(self.entrants.iter().map(|entrant| entrant.id).max());
        self.entrants.push(Entrant { id, ..entrant });
        id
    }
}
