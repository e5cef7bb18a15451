//! Merges a pasted table into a field, and says what that changed.

use std::collections::BTreeMap;

use super::entrant::{byes_text, rating_text};
use super::matching::{Candidates, is_most};
use super::pasted_games::Placed;
use super::{Change, Changes, Detail, EditError, Entrant, EntrantId, Field, Source};
use crate::entries::Entry;
use crate::table::{Games, Row, Section, Table};

/// Where a table goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Target<'a> {
    /// For the players whose section the table does not name.
    pub section: &'a str,
    /// Everyone goes in that section, whatever the table says.
    pub is_forced: bool,
    /// The order of the list is the seeding, so that it must not follow the table's.
    pub keeps_order: bool,
    /// For a pairing sheet that does not give its round, the game from 0. By default the first open one.
    pub game: Option<usize>,
}

impl Field {
    pub(super) fn paste(
        &mut self,
        table: &Table,
        target: Target<'_>,
    ) -> Result<Changes, EditError> {
        if table.sections.is_empty() {
            return Err(EditError::NoPlayers);
        }
        let mut changes = Changes::default();
        for section in &table.sections {
            let name = self.destination(section, target, &changes.sections);
            changes.sections.push(name);
        }
        for (section, name) in table.sections.iter().zip(changes.sections.clone()) {
            let mut matches = self.match_rows(section, &name)?;
            if !target.is_forced {
                self.find_moved(table, section, &mut matches, &changes.sections);
            }
            let is_whole_list =
                is_most(&matches) && 2 * matches.len() > self.section(&name).count();
            let people = self.enter_rows(section, &name, &matches, &mut changes);
            let mut placed = Placed { section, people: &people, first_game: 0 };
            if section.games == (Games::Boards { numbered: false }) {
                placed.first_game =
                    target.game.unwrap_or_else(|| self.likely_game(section, &people));
                changes.assumed_game = Some(placed.first_game);
            }
            self.enter_games(&placed, &mut changes);
            self.settle_the_rest(&placed, &name, is_whole_list, &mut changes);
            let is_grid = matches!(section.games, Games::Grid { .. });
            if is_grid || (matches!(section.games, Games::Rounds(_)) && !target.keeps_order) {
                self.reorder(&people);
            }
        }
        let is_moved = |id: EntrantId, all: &[(EntrantId, Change)]| {
            all.iter().any(|(other, change)| {
                *other == id && matches!(change, Change::Rewritten { detail: Detail::Section, .. })
            })
        };
        let all = changes.entrants.clone();
        changes
            .entrants
            .retain(|(id, change)| *change != Change::NotListed || !is_moved(*id, &all));
        Ok(changes)
    }

    /// The section of the same name; or else the one that has most of these people; or else a new one.
    /// Another event's games never go over a section that has players.
    fn destination(&self, section: &Section, target: Target<'_>, used: &[String]) -> String {
        let known = self.sections();
        let shared = |name: &str| {
            Candidates::new(self.section(name)).matches(section).iter().flatten().count()
        };
        let is_shared =
            |name: &str| 2 * shared(name) > section.rows.len().min(self.section(name).count());
        let is_unused = |name: &&String| !used.iter().any(|used| used.eq_ignore_ascii_case(name));
        let namesake = known
            .iter()
            .find(|name| !section.name.is_empty() && name.eq_ignore_ascii_case(&section.name));
        let by_people = || {
            let current = known.iter().filter(|name| name.eq_ignore_ascii_case(target.section));
            // A lone player who is in another section may be entering this one too.
            let others = known.iter().filter(|_| section.rows.len() > 1);
            current.chain(others).filter(is_unused).find(|name| {
                is_shared(name)
                    && (name.is_empty() || section.name.is_empty() || section.games != Games::None)
            })
        };
        let name = match namesake.or_else(by_people) {
            _ if target.is_forced => return target.section.to_owned(),
            Some(name) => name.as_str(),
            None if section.name.is_empty() => target.section,
            None => &section.name,
        };
        let is_named = section.rows.iter().any(|row| !row.entry.person().is_anonymous());
        let is_another_event = section.games != Games::None
            && is_named
            && self.section(name).next().is_some()
            && !is_shared(name);
        if !is_another_event {
            return name.to_owned();
        }
        let stem = if section.name.is_empty() { "Pasted table" } else { &section.name };
        let is_free = |name: &String| self.section(name).next().is_none() && is_unused(&name);
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        [stem.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Lines of nothing but rounds go to the section's entrants in order.
    fn match_rows(
        &self,
        section: &Section,
        name: &str,
    ) -> Result<Vec<Option<EntrantId>>, EditError> {
        let is_bare = |row: &Row| row.entry.person().is_anonymous() && row.entry.rating.is_none();
        if !section.rows.iter().all(is_bare) {
            return Ok(Candidates::new(self.section(name)).matches(section));
        }
        let everyone: Vec<Option<EntrantId>> =
            self.section(name).map(|entrant| Some(entrant.id)).collect();
        let (lines, players) = (section.rows.len(), everyone.len());
        if lines == players { Ok(everyone) } else { Err(EditError::Unnamed { lines, players }) }
    }

    /// Finds those who have changed section: they are in another that the table has, no longer listed
    /// there, and without games.
    fn find_moved(
        &self,
        table: &Table,
        section: &Section,
        matches: &mut [Option<EntrantId>],
        names: &[String],
    ) {
        if table.sections.len() == 1 || !matches.contains(&None) {
            return;
        }
        let mut strays: Vec<&Entrant> = Vec::new();
        for (other, name) in
            table.sections.iter().zip(names).filter(|(other, _)| !std::ptr::eq(*other, section))
        {
            let still_listed = Candidates::new(self.section(name)).by_identity(other);
            strays.extend(self.section(name).filter(|entrant| {
                !entrant.has_games() && !still_listed.contains(&Some(entrant.id))
            }));
        }
        for (own, moved) in
            matches.iter_mut().zip(Candidates::new(strays.into_iter()).by_identity(section))
        {
            *own = own.or(moved);
        }
    }

    /// Adds or updates each row's entrant, and gives their IDs.
    fn enter_rows(
        &mut self,
        section: &Section,
        name: &str,
        matches: &[Option<EntrantId>],
        changes: &mut Changes,
    ) -> Vec<EntrantId> {
        let missed = self.games_closed(name);
        let mut people = Vec::new();
        for (row, known) in section.rows.iter().zip(matches) {
            let entry = Entry { section: name.to_owned(), ..row.entry.clone() };
            if let Some(at) = known.and_then(|id| self.row_of(id)) {
                let entrant = &mut self.entrants[at];
                changes.entrants.extend(
                    update(entrant, &entry, section.games, row.same_as.is_some())
                        .into_iter()
                        .map(|change| (entrant.id, change)),
                );
                changes.matched += 1;
                people.push(entrant.id);
            } else {
                let id =
                    self.enter(Entry { rating: section.rating_of(row), ..entry }.into(), missed);
                let is_late =
                    missed > 0 && !matches!(section.games, Games::Rounds(_) | Games::Grid { .. });
                changes
                    .entrants
                    .push((id, if is_late { Change::AddedLate } else { Change::Added }));
                people.push(id);
            }
        }
        people
    }

    /// Puts `people` in this order, ahead of the rest of their section, in the rows that it has.
    pub(super) fn reorder(&mut self, people: &[EntrantId]) {
        let Some(name) = people
            .first()
            .and_then(|first| self.get(*first))
            .map(|first| first.section().to_owned())
        else {
            return;
        };
        let rows: Vec<usize> =
            (0..self.entrants.len()).filter(|row| self.entrants[*row].is_in(&name)).collect();
        let mut ordered: Vec<Entrant> =
            rows.iter().map(|row| self.entrants[*row].clone()).collect();
        let places: BTreeMap<EntrantId, usize> = people.iter().copied().zip(0..).collect();
        ordered.sort_by_key(|entrant| places.get(&entrant.id).copied().unwrap_or(usize::MAX));
        rows.into_iter().zip(ordered).for_each(|(row, entrant)| self.entrants[row] = entrant);
    }
}

/// Brings an entrant up to date with their row. What the row leaves blank stays. So does their name,
/// unless it `is_respelled`: later tables will spell it as this one does.
fn update(entrant: &mut Entrant, entry: &Entry, games: Games, is_respelled: bool) -> Vec<Change> {
    let mut changes = Vec::new();
    let is_same_rating = match (entrant.rating(), entry.rating) {
        // A list may leave out a provisional rating's count of games.
        (
            Some(crate::entries::Listed::Rated(own, _)),
            Some(crate::entries::Listed::Rated(listed, None)),
        ) => own.whole() == listed.whole(),
        (own, listed) => own == listed,
    };
    let rewrites = [
        (
            Detail::Name,
            if entrant.has(Detail::Name) && !is_respelled {
                String::new()
            } else {
                entry.name.clone()
            },
        ),
        (Detail::Id, entry.id.clone().unwrap_or_default()),
        (Detail::Rating, if is_same_rating { String::new() } else { rating_text(entry.rating) }),
        (Detail::Byes, byes_text(&entry.byes)),
        (Detail::Team, entry.team.clone()),
        (
            Detail::Section,
            if entrant.is_in(&entry.section) { String::new() } else { entry.section.clone() },
        ),
    ];
    for (detail, to) in rewrites.into_iter().filter(|(_, to)| !to.is_empty()) {
        let from = std::mem::replace(entrant.text_mut(detail), to.clone());
        if detail == Detail::Rating {
            entrant.source = Source::Typed;
        }
        if from.trim() != to
            && (!from.is_empty() || matches!(detail, Detail::Byes | Detail::Section))
        {
            changes.push(Change::Rewritten { detail, from, to });
        }
    }
    // Only a board shows that someone is back. Old lists and crosstables keep those who have left.
    let is_back = !entry.withdrawn
        && (matches!(games, Games::Boards { .. })
            || (games != Games::None && !entrant.has_games()));
    if entry.withdrawn && !entrant.is_withdrawn {
        changes.push(Change::Withdrawn);
    } else if is_back && entrant.is_withdrawn {
        changes.push(Change::Returned);
    }
    entrant.is_withdrawn = entry.withdrawn || (entrant.is_withdrawn && !is_back);
    changes
}
