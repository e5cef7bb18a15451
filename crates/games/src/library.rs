//! The games that have been read, from any number of sources.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use ratings::{Color, Outcome};
use serde::{Deserialize, Serialize};

use crate::report::{self, Group, Report};
use crate::seen::{Filter, Seen};
use crate::source::{Owner, Source, View, name_key};
use crate::{Ending, Game, Pace, Site, Time};

const NAMES_OFFERED: usize = 200;

/// One game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub opponent: String,
    pub opponent_rating: Option<i32>,
    pub outcome: Outcome,
    pub color: Color,
    pub ending: Ending,
    pub pace: Pace,
    pub site: Site,
    pub day: Option<i64>,
    pub opening: Option<String>,
    pub url: Option<String>,
}

/// Games from any number of sources.
pub struct Library {
    /// The seconds that local time is ahead of UTC at a moment.
    zone: fn(i64) -> i64,
    sources: BTreeMap<u32, Source>,
    player: String,
    view: OnceCell<View>,
}

impl Library {
    pub fn new(zone: fn(i64) -> i64) -> Self {
        Self { zone, sources: BTreeMap::new(), player: String::new(), view: OnceCell::new() }
    }

    pub fn add(&mut self, source: u32, owner: &Owner, games: Vec<Game>) {
        let zone = self.zone;
        let offset = |game: &Game| {
            if let Some(Time::Exact { start, .. }) = game.time { zone(start) } else { 0 }
        };
        let source = self.sources.entry(source).or_insert_with(|| Source {
            owner: owner.clone(),
            games: Vec::new(),
            gaps: Vec::new(),
        });
        source.games.extend(
            games
                .into_iter()
                .map(|game| (offset(&game), game))
                .map(|(offset, game)| (game, offset)),
        );
        self.view.take();
    }

    /// Ratings are not rebuilt across these moments.
    pub fn set_gaps(&mut self, source: u32, gaps: Vec<i64>) {
        self.sources.get_mut(&source).into_iter().for_each(|source| source.gaps.clone_from(&gaps));
        self.view.take();
    }

    pub fn remove(&mut self, source: u32) {
        self.sources.remove(&source);
        self.view.take();
    }

    /// Says who the player is in files. Empty means the most frequent name.
    pub fn choose_player(&mut self, name: &str) {
        if self.player != name {
            name.clone_into(&mut self.player);
            self.view.take();
        }
    }

    pub fn read_from(&self, source: u32) -> usize {
        self.sources.get(&source).map_or(0, |source| source.games.len())
    }

    pub fn read_from_files(&self) -> usize {
        self.sources
            .values()
            .filter(|source| source.owner == Owner::Chosen)
            .map(|source| source.games.len())
            .sum()
    }

    pub fn report(&self, filter: Filter) -> Report {
        let view = self.view();
        let shown: Vec<&Seen> = view.seen.iter().filter(|seen| seen.passes(filter)).collect();
        let owner = |source: u32| match self.sources.get(&source).map(|source| &source.owner) {
            Some(Owner::Account(name)) => name.clone(),
            _ => view.player.clone(),
        };
        Report {
            read: self.sources.values().map(|source| source.games.len()).sum(),
            counted: view.seen.len(),
            left_out: view.left_out.iter().map(|(why, count)| (*why, *count)).collect(),
            names: view.names.clone(),
            player: view.player.clone(),
            ..report::build(&shown, owner)
        }
    }

    /// The newest `most` games of one row of the report.
    pub fn games(&self, filter: Filter, group: &Group, most: usize) -> Vec<Listed> {
        let listed = |seen: &Seen| {
            let (game, _) = self.sources.get(&seen.source)?.games.get(seen.index)?;
            let opponent = &game.sides[seen.color.other() as usize];
            let Seen { outcome, color, ending, pace, site, day, .. } = *seen;
            let (opening, url) = (game.opening.map(str::to_owned), game.url.clone());
            let opponent_rating = seen
                .ratings
                .map(|(_, rating)| rating)
                .or(opponent.rating.filter(|_| site != Site::ChessCom));
            Some(Listed {
                opponent: opponent.name.clone(),
                opponent_rating,
                outcome,
                color,
                ending,
                pace,
                site,
                day,
                opening,
                url,
            })
        };
        self.view()
            .seen
            .iter()
            .rev()
            .filter(|seen| seen.passes(filter) && group.holds(seen))
            .take(most)
            .filter_map(listed)
            .collect()
    }

    fn view(&self) -> &View {
        self.view.get_or_init(|| {
            let names = self.names();
            let chosen = names
                .iter()
                .find(|(name, _)| name_key(name) == name_key(&self.player))
                .or(names.first());
            let mut view = View {
                player: chosen.map(|(name, _)| name.clone()).unwrap_or_default(),
                ..View::default()
            };
            let mut urls = HashMap::new();
            for (id, source) in &self.sources {
                source.project(*id, &mut view, &mut urls);
            }
            view.seen.sort_by_key(|seen| seen.end);
            view.names = names;
            view
        })
    }

    /// The players in files, with their game counts, most frequent first.
    fn names(&self) -> Vec<(String, usize)> {
        let mut spellings: HashMap<&str, usize> = HashMap::new();
        let files = self.sources.values().filter(|source| source.owner == Owner::Chosen);
        for side in files
            .flat_map(|source| &source.games)
            .flat_map(|(game, _)| &game.sides)
            .filter(|side| !side.name.is_empty())
        {
            *spellings.entry(&side.name).or_default() += 1;
        }
        let mut people: BTreeMap<String, (&str, usize)> = BTreeMap::new();
        for (name, count) in spellings {
            let person = people.entry(name_key(name)).or_insert((name, 0));
            *person = (person.0.min(name), person.1 + count);
        }
        let mut names: Vec<(String, usize)> =
            people.into_values().map(|(name, count)| (name.to_owned(), count)).collect();
        names.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        names.truncate(NAMES_OFFERED);
        names
    }
}
