//! The ways that a field can change.

use ratings::us_chess::Pool;

use super::entrant::rating_text;
use super::{Changes, Detail, Entrant, EntrantId, Field, Seat, Source, Target};
use crate::chart::Contradiction;
use crate::entries::{Entry, Listed};
use crate::table::Table;
use crate::{MAX_PLAYERS, Turn};

/// What US Chess has for a member.
#[derive(Clone, Debug, PartialEq)]
pub struct LookedUp {
    pub name: String,
    pub pool: Pool,
    pub official: Listed,
    pub live: Option<Listed>,
    pub floor: Option<i32>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit<'a> {
    /// A player who has missed nothing.
    Add(Entry),
    /// A player who was absent for the rounds that everyone else has, apart from the byes they asked for.
    LateEntry(Entry),
    /// Makes two entrants one. `keep`'s details win, and the games of both stay.
    Merge {
        keep: EntrantId,
        drop: EntrantId,
    },
    /// They play no more, or, if not `withdrawn`, come back.
    Withdraw {
        entrant: EntrantId,
        withdrawn: bool,
    },
    /// Takes out a player who has no games.
    Remove(EntrantId),
    Write {
        entrant: EntrantId,
        detail: Detail,
        text: String,
    },
    /// For everyone with this US Chess ID. `None` when there is no such member.
    LookUp {
        member: &'a str,
        found: Option<LookedUp>,
    },
    /// Sets one game for each entrant in turn. Two who lose their opponents to a new pairing meet each
    /// other, and a forfeit gives the opponent its other half.
    SetGames {
        game: usize,
        seats: Vec<(EntrantId, Seat)>,
    },
    /// All of one entrant's rounds, as on a wall chart.
    SetRounds {
        entrant: EntrantId,
        text: &'a str,
    },
    /// Merges a pasted table by identity.
    ApplyTable {
        table: &'a Table,
        target: Target<'a>,
    },
    /// Puts these entrants of one section in this order, ahead of the rest of it.
    Reorder(Vec<EntrantId>),
    /// Takes out everyone in a section.
    RemoveSection(&'a str),
    Follow(Option<EntrantId>),
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error("That player is no longer in the field.")]
    NoSuchEntrant,
    #[error("An event can have at most 1,000 players.")]
    TooManyPlayers,
    #[error("{0} is already in this section.")]
    AlreadyEntered(String),
    #[error("{0} has games entered here. Clear those first, or withdraw the player.")]
    HasGames(String),
    #[error("Both have something entered for round {}, so they can’t be one player.", .0 + 1)]
    BothPlayed(usize),
    #[error("Only two different players of one section can be merged.")]
    NotMergeable,
    #[error(
        "That has {lines} lines of rounds for {players} players. Give every player a line, or put a name on each line."
    )]
    Unnamed { lines: usize, players: usize },
    #[error("No players were found in that.")]
    NoPlayers,
    #[error(transparent)]
    Rounds(#[from] Contradiction),
}

impl Field {
    /// Makes the edit. Only a pasted table has changes to report.
    ///
    /// # Errors
    /// When the edit would leave the field inconsistent or too large. The field is then as it was.
    pub fn apply(&mut self, edit: Edit<'_>) -> Result<Changes, EditError> {
        let mut edited = self.clone();
        let changes = edited.edit(edit)?;
        if edited.entrants.len() > MAX_PLAYERS.max(self.entrants.len()) {
            return Err(EditError::TooManyPlayers);
        }
        edited.followed = edited.followed.filter(|followed| edited.get(*followed).is_some());
        *self = edited;
        Ok(changes)
    }

    pub(super) fn row(&self, id: EntrantId) -> Result<usize, EditError> {
        self.row_of(id).ok_or(EditError::NoSuchEntrant)
    }

    fn edit(&mut self, edit: Edit<'_>) -> Result<Changes, EditError> {
        match edit {
            Edit::Add(entry) => self.add(entry, 0)?,
            Edit::LateEntry(entry) => {
                let missed = self.games_closed(&entry.section);
                self.add(entry, missed)?;
            }
            Edit::Merge { keep, drop } => self.merge(keep, drop)?,
            Edit::Withdraw { entrant, withdrawn } => {
                let row = self.row(entrant)?;
                self.entrants[row].is_withdrawn = withdrawn;
            }
            Edit::Remove(entrant) => {
                let row = self.row_without_games(entrant)?;
                self.entrants.remove(row);
            }
            Edit::Write { entrant, detail, text } => self.write(entrant, detail, text)?,
            Edit::LookUp { member, found } => self.look_up(member, found.as_ref()),
            Edit::SetGames { game, seats } => self.set_games(game, &seats)?,
            Edit::SetRounds { entrant, text } => self.set_rounds(entrant, text)?,
            Edit::ApplyTable { table, target } => return self.paste(table, target),
            Edit::Reorder(people) => self.reorder(&people),
            Edit::RemoveSection(section) => self.remove_section(section),
            Edit::Follow(entrant) => {
                entrant.map(|entrant| self.row(entrant)).transpose()?;
                self.followed = entrant;
            }
        }
        Ok(Changes::default())
    }

    fn row_without_games(&self, id: EntrantId) -> Result<usize, EditError> {
        let row = self.row(id)?;
        let is_opponent = self
            .entrants
            .iter()
            .flat_map(|other| &other.seats)
            .any(|seat| seat.opponent() == Some(id));
        if self.entrants[row].has_games() || is_opponent {
            Err(EditError::HasGames(self.name_of(id)))
        } else {
            Ok(row)
        }
    }

    fn add(&mut self, entry: Entry, missed: usize) -> Result<(), EditError> {
        let entrant = Entrant::from(entry);
        let person = entrant.person();
        // Two people can share a name, and then their ratings tell them apart.
        let is_them = |other: &&Entrant| {
            let by_id = other.member_id().is_some() && entrant.member_id().is_some();
            other.person().is(&person) && (by_id || other.rating() == entrant.rating())
        };
        if let Some(known) = self.section(entrant.section()).find(is_them) {
            return Err(EditError::AlreadyEntered(self.name_of(known.id)));
        }
        self.enter(entrant, missed);
        Ok(())
    }

    /// Adds an entrant who has `missed` the first games.
    pub(super) fn enter(&mut self, mut entrant: Entrant, missed: usize) -> EntrantId {
        let byes = entrant.bye_rounds();
        for game in (0..missed).filter(|game| !byes.contains(&(game + 1))) {
            entrant.set_seat(game, Seat::Unplayed(Turn::Out));
        }
        self.push(entrant)
    }

    fn merge(&mut self, keep: EntrantId, drop: EntrantId) -> Result<(), EditError> {
        let (kept_row, dropped_row) = (self.row(keep)?, self.row(drop)?);
        let dropped = self.entrants[dropped_row].clone();
        if keep == drop || !self.entrants[kept_row].is_in(dropped.section()) {
            return Err(EditError::NotMergeable);
        }
        let is_empty = |seat: Seat| matches!(seat, Seat::Open | Seat::Unplayed(Turn::Out));
        for (game, seat) in dropped.seats.iter().copied().enumerate() {
            let own = self.entrants[kept_row].seat(game);
            if is_empty(own) && seat != Seat::Open && seat.opponent() != Some(keep) {
                self.seat(kept_row, game, seat);
            } else if !is_empty(seat) && (own != seat || seat.opponent().is_some()) {
                return Err(EditError::BothPlayed(game));
            }
        }
        let kept = &mut self.entrants[kept_row];
        if !kept.has(Detail::Rating) {
            kept.source = dropped.source;
        }
        for detail in [
            Detail::Name,
            Detail::Id,
            Detail::Rating,
            Detail::Live,
            Detail::Floor,
            Detail::Byes,
            Detail::Team,
            Detail::Family,
        ] {
            if !kept.has(detail) {
                dropped.text(detail).clone_into(kept.text_mut(detail));
            }
        }
        kept.is_withdrawn &= dropped.is_withdrawn;
        if self.followed == Some(drop) {
            self.followed = Some(keep);
        }
        self.entrants.remove(dropped_row);
        self.forget_missing_opponents();
        Ok(())
    }

    fn write(&mut self, id: EntrantId, detail: Detail, text: String) -> Result<(), EditError> {
        let row = self.row(id)?;
        if detail == Detail::Section && !self.entrants[row].is_in(text.trim()) {
            self.row_without_games(id)?;
        }
        let entrant = &mut self.entrants[row];
        *entrant.text_mut(detail) = text;
        // What was looked up no longer stands behind an ID or a rating that is typed over.
        if matches!(detail, Detail::Id | Detail::Rating) {
            entrant.source = Source::Typed;
        }
        Ok(())
    }

    fn look_up(&mut self, member: &str, found: Option<&LookedUp>) {
        for entrant in
            self.entrants.iter_mut().filter(|entrant| entrant.member_id() == Some(member))
        {
            let Some(found) = found else {
                entrant.source = Source::UnknownId;
                continue;
            };
            entrant.source = Source::LookedUp(found.pool);
            entrant.name.clone_from(&found.name);
            entrant.rating = rating_text(Some(found.official));
            entrant.live = rating_text(found.live);
            entrant.floor = found.floor.map(|floor| floor.to_string()).unwrap_or_default();
        }
    }

    fn remove_section(&mut self, section: &str) {
        self.entrants.retain(|entrant| !entrant.is_in(section));
        self.forget_missing_opponents();
    }

    /// Only a link that contradicts itself can have a game that its opponent does not hold too.
    fn forget_missing_opponents(&mut self) {
        let chart = self.chart();
        self.set_chart(&chart);
    }
}
