//! An account or a file, and its copies of games.

use std::collections::HashMap;

use super::entry::{Entry, digest};

/// Whose games a source holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Account(String),
    /// A file, whose player is chosen.
    Chosen,
}

impl Owner {
    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Account(name) => Some(name),
            Self::Chosen => None,
        }
    }
}

/// An account or a file.
pub(super) struct Source {
    pub owner: Owner,
    #[expect(
        clippy::vec_box,
        reason = "wasm never gives back the room that a growing list leaves"
    )]
    pub entries: Vec<Box<Entry>>,
    /// Moments inside stretches that could not be loaded.
    pub gaps: Vec<i64>,
    has_moves: bool,
    /// How many featureless games it has had with each digest.
    lookalikes: HashMap<u64, u32>,
}

/// One source's copy of a game.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub id: u32,
    pub source: &'a Source,
    pub index: usize,
    pub entry: &'a Entry,
}

impl Source {
    pub(super) fn new(owner: Owner) -> Self {
        let lookalikes = HashMap::new();
        Self { owner, entries: Vec::new(), gaps: Vec::new(), has_moves: false, lookalikes }
    }

    pub(super) fn push(&mut self, mut entry: Entry) {
        // With no moves or round to go by, two games of one source that look alike may well be two.
        if entry.is_featureless() {
            let copies = self.lookalikes.entry(digest((entry.people, entry.play))).or_default();
            *copies += 1;
            entry.play = digest((entry.play, *copies));
        }
        self.has_moves |= entry.game().opening.is_some();
        self.entries.push(Box::new(entry));
    }

    pub(super) fn is_results_only(&self) -> bool {
        self.owner == Owner::Chosen && !self.has_moves
    }

    pub(super) fn held(&self, id: u32) -> impl Iterator<Item = Held<'_>> {
        self.entries.iter().enumerate().map(move |(index, entry)| Held {
            id,
            source: self,
            index,
            entry,
        })
    }
}
