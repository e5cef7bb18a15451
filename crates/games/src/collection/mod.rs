//! The games of any number of sources, as one set. Nothing depends on the order of the sources.

mod cast;
pub(crate) mod counted;
mod entry;
mod repeats;
mod source;
mod view;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use cast::{Cast, Doubt, Name};
pub use counted::{Counted, Listed};
pub use entry::Entry;
pub use source::Owner;
use source::Source;
use view::View;

use crate::report::{self, Report};
use crate::seen::{Filter, Place};
use crate::sheet::Recorded;

/// A report lists this many of the players in files.
const NAMES_REPORTED: usize = 200;

pub struct Collection {
    /// The seconds that local time is ahead of UTC at a moment.
    zone: fn(i64) -> i64,
    sources: BTreeMap<u32, Source>,
    chosen: Vec<String>,
    view: OnceCell<View>,
    version: u64,
}

impl Collection {
    pub const fn new(zone: fn(i64) -> i64) -> Self {
        let view = OnceCell::new();
        Self { zone, sources: BTreeMap::new(), chosen: Vec::new(), view, version: 0 }
    }

    /// Goes up with every change.
    pub const fn version(&self) -> u64 {
        self.version
    }

    fn changed(&mut self) {
        self.view.take();
        self.version += 1;
    }

    pub fn add(&mut self, source: u32, owner: &Owner, games: Vec<Recorded>) {
        let source = self.sources.entry(source).or_insert_with(|| Source::new(owner.clone()));
        games.into_iter().for_each(|game| source.push(Entry::new(game, self.zone)));
        self.changed();
    }

    /// Ratings are not rebuilt across these moments.
    pub fn set_gaps(&mut self, source: u32, gaps: Vec<i64>) {
        if let Some(source) = self.sources.get_mut(&source) {
            source.gaps = gaps;
        }
        self.changed();
    }

    /// Drops all but a source's newest `most` games. Once it has that many, tells when the oldest
    /// of them ended.
    pub fn keep_newest(&mut self, source: u32, most: usize) -> Option<i64> {
        let entries = &mut self.sources.get_mut(&source)?.entries;
        if entries.len() < most {
            return None;
        }
        entries.sort_by_cached_key(|entry| Reverse(entry.end()));
        entries.truncate(most);
        let oldest = entries.iter().rev().find_map(|entry| entry.end());
        self.changed();
        oldest
    }

    pub fn remove(&mut self, source: u32) {
        self.sources.remove(&source);
        self.changed();
    }

    /// Says who the player is in files, beside the accounts.
    pub fn choose(&mut self, names: &[String]) {
        if self.chosen != names {
            self.chosen = names.to_vec();
            self.changed();
        }
    }

    pub fn read_from(&self, source: u32) -> usize {
        self.sources.get(&source).map_or(0, |source| source.entries.len())
    }

    pub fn read_from_files(&self) -> usize {
        let files = self.sources.values().filter(|source| source.owner == Owner::Chosen);
        files.map(|file| file.entries.len()).sum()
    }

    fn view(&self) -> &View {
        self.view.get_or_init(|| View::of(&self.sources, &self.chosen))
    }

    pub fn cast(&self) -> &Cast {
        &self.view().cast
    }

    /// Oldest first.
    pub fn counted(&self, filter: Filter) -> Vec<Counted<'_>> {
        let passing = self.view().seen.iter().filter(|seen| seen.passes(filter));
        passing.filter_map(|seen| self.at(seen.place)).collect()
    }

    pub fn at(&self, place: Place) -> Option<Counted<'_>> {
        let entry = self.sources.get(&place.source)?.entries.get(place.entry)?;
        Some(Counted { seen: self.view().seen.get(place.seen)?, entry })
    }

    pub fn report(&self, filter: Filter) -> Report {
        let View { seen, left_out, cast } = self.view();
        let own = cast.names.iter().find(|name| name.is_me);
        let player = own.map(|name| name.name.clone()).unwrap_or_default();
        let names = cast.names.iter().take(NAMES_REPORTED);
        Report {
            read: self.sources.values().map(|source| source.entries.len()).sum(),
            counted: seen.len(),
            left_out: left_out.iter().map(|(why, count)| (*why, *count)).collect(),
            names: names.map(|name| (name.name.clone(), name.games)).collect(),
            player: player.clone(),
            ..report::build(&self.counted(filter), &player)
        }
    }
}
