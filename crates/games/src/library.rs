//! The games that have been read, from any number of sources.

use crate::Game;
use crate::collection::{Collection, Counted, Listed, Owner};
use crate::report::{Group, Report};
use crate::seen::Filter;
use crate::sheet::Recorded;

/// Games from any number of sources. Their order makes no difference.
pub struct Library(Collection);

impl Library {
    /// `zone` gives the seconds that local time is ahead of UTC at a moment.
    pub fn new(zone: fn(i64) -> i64) -> Self {
        Self(Collection::new(zone))
    }

    pub fn add(&mut self, source: u32, owner: &Owner, games: Vec<Game>) {
        self.0.add(source, owner, games.into_iter().map(Recorded::from).collect());
    }

    /// Ratings are not rebuilt across these moments.
    pub fn set_gaps(&mut self, source: u32, gaps: Vec<i64>) {
        self.0.set_gaps(source, gaps);
    }

    pub fn remove(&mut self, source: u32) {
        self.0.remove(source);
    }

    /// Says who the player is in files, beside the accounts. Empty means each file's own player,
    /// or failing that the most frequent name.
    pub fn choose_player(&mut self, name: &str) {
        self.0.choose((!name.is_empty()).then(|| name.to_owned()).as_slice());
    }

    pub fn read_from(&self, source: u32) -> usize {
        self.0.read_from(source)
    }

    pub fn read_from_files(&self) -> usize {
        self.0.read_from_files()
    }

    pub fn report(&self, filter: Filter) -> Report {
        self.0.report(filter)
    }

    /// The newest `most` games of one row of the report.
    pub fn games(&self, filter: Filter, group: &Group, most: usize) -> Vec<Listed> {
        let newest_first = self.0.counted(filter).into_iter().rev();
        newest_first.filter(|game| group.holds(game.seen)).take(most).map(Counted::listed).collect()
    }
}
