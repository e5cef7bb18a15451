//! The games that have been read, seen from their owner's side.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use ratings::{Color, Outcome, elo};
use serde::{Deserialize, Serialize};

use crate::report::{self, Group, Report};
use crate::{Ending, Game, LeftOut, Pace, Site, Time};

const DAY: i64 = 86_400;
/// A game follows another when it starts within this many seconds of its end.
const SITTING: i64 = 3600;
const NAMES_OFFERED: usize = 200;

/// Whose games a source holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Account(String),
    /// A file, whose player is chosen.
    Chosen,
}

/// Which of the counted games to report on. Days are counted from 1970, in local time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub pace: Option<Pace>,
    pub rated: Option<bool>,
    pub color: Option<Color>,
    pub from_day: Option<i64>,
    pub to_day: Option<i64>,
}

/// A counted game, for its owner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub source: u32,
    index: usize,
    pub site: Site,
    pub pace: Pace,
    rated: Option<bool>,
    pub color: Color,
    pub outcome: Outcome,
    pub ending: Ending,
    pub opening: Option<&'static str>,
    /// The owner's and the opponent's, before the game.
    pub ratings: Option<(i32, i32)>,
    /// The owner's, as the site gave it.
    pub listed_rating: Option<i32>,
    end: Option<i64>,
    pub day: Option<i64>,
    pub hour: Option<u8>,
    /// The result of the game just before, in the same sitting.
    pub after: Option<Outcome>,
    pub short_of_time: Option<bool>,
}

impl Seen {
    pub fn expected(&self) -> Option<f64> {
        self.ratings.map(|(own, other)| elo::expected(own.into(), other.into()))
    }

    fn passes(&self, filter: Filter) -> bool {
        filter.pace.is_none_or(|pace| pace == self.pace)
            && filter.rated.is_none_or(|rated| Some(rated) == self.rated)
            && filter.color.is_none_or(|color| color == self.color)
            && filter.from_day.is_none_or(|from| self.day.is_some_and(|day| day >= from))
            && filter.to_day.is_none_or(|to| self.day.is_some_and(|day| day <= to))
    }
}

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

struct Source {
    owner: Owner,
    /// Each game, with the seconds that local time was ahead of UTC.
    games: Vec<(Game, i64)>,
    /// Moments inside stretches that could not be loaded.
    gaps: Vec<i64>,
}

#[derive(Default)]
struct View {
    /// Oldest first.
    seen: Vec<Seen>,
    left_out: BTreeMap<LeftOut, usize>,
    names: Vec<(String, usize)>,
    player: String,
}

/// Games from any number of sources.
pub struct Library {
    /// The seconds that local time is ahead of UTC at a moment.
    zone: fn(i64) -> i64,
    sources: BTreeMap<u32, Source>,
    player: String,
    view: OnceCell<View>,
}

/// Letter case, punctuation and the order of "Last, First" make no difference.
fn name_key(name: &str) -> String {
    let name = name.to_lowercase();
    let mut words: Vec<&str> =
        name.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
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

impl Source {
    /// Adds this source's games to `view`. `urls` holds the source that each game was first seen in.
    fn project<'a>(&'a self, id: u32, view: &mut View, urls: &mut HashMap<&'a str, u32>) {
        let player = name_key(&view.player);
        let is_owner = |name: &str| match &self.owner {
            Owner::Account(owner) => owner.eq_ignore_ascii_case(name),
            Owner::Chosen => !name.is_empty() && (name == view.player || name_key(name) == player),
        };
        let mut order: Vec<usize> = (0..self.games.len()).collect();
        order.sort_by_key(|index| self.games[*index].0.time.map(Time::end));
        let (mut pools, mut last_game) = (BTreeMap::new(), None::<(i64, Outcome)>);
        for index in order {
            let (game, offset) = &self.games[index];
            let color =
                Color::ALL.into_iter().find(|color| is_owner(&game.sides[*color as usize].name));
            let earlier = game
                .url
                .as_deref()
                .filter(|_| color.is_some())
                .and_then(|url| urls.insert(url, id));
            let repeat =
                earlier.is_some_and(|earlier| earlier != id || self.owner != Owner::Chosen);
            let ratings = color
                .filter(|_| !repeat)
                .and_then(|color| self.ratings_before(game, color, &mut pools));
            let (color, outcome) = match self.verdict(game, color, repeat) {
                Ok(counted) => counted,
                Err(why) => {
                    *view.left_out.entry(why).or_default() += 1;
                    continue;
                }
            };
            let (start, live) = match game.time {
                Some(Time::Exact { start, end }) if game.pace != Pace::Daily => {
                    (Some(start), Some((start, end)))
                }
                time => (time.map(Time::end), None),
            };
            let own = &game.sides[color as usize];
            view.seen.push(Seen {
                source: id,
                index,
                site: game.site,
                pace: game.pace,
                rated: game.rated,
                color,
                outcome,
                ending: game.ending,
                opening: game.opening,
                ratings,
                listed_rating: own.rating.filter(|_| game.rated != Some(false)),
                end: game.time.map(Time::end),
                day: start.map(|start| (start + offset).div_euclid(DAY)),
                hour: live.map(|(start, _)| ((start + offset).rem_euclid(DAY) / 3600) as u8),
                after: live
                    .zip(last_game)
                    .filter(|((start, _), (ended, _))| start - ended <= SITTING)
                    .map(|(_, (_, outcome))| outcome),
                short_of_time: own.short_of_time,
            });
            last_game = live.map(|(_, end)| (end, outcome)).or(last_game);
        }
    }

    fn verdict(
        &self,
        game: &Game,
        color: Option<Color>,
        repeat: bool,
    ) -> Result<(Color, Outcome), LeftOut> {
        if let Some(flaw) = repeat.then_some(LeftOut::Repeat).or(game.flaw) {
            return Err(flaw);
        }
        let color = color.ok_or(LeftOut::NotThisPlayer)?;
        if self.owner != Owner::Chosen && game.sides[color.other() as usize].rating.is_none() {
            return Err(LeftOut::UnratedOpponent);
        }
        let white = game.result.ok_or(LeftOut::UnknownResult)?;
        Ok((color, if color == Color::White { white } else { white.reversed() }))
    }

    /// Chess.com gives ratings after the game, so a loss makes the opponent look stronger. The
    /// owner's rating before is the one after their last rated game of that speed, kept in `pools`,
    /// and the opponent is taken to have moved by as much the other way.
    fn ratings_before(
        &self,
        game: &Game,
        color: Color,
        pools: &mut BTreeMap<Pace, (i64, i32)>,
    ) -> Option<(i32, i32)> {
        let (own, other) =
            (game.sides[color as usize].rating?, game.sides[color.other() as usize].rating);
        if game.site != Site::ChessCom
            || game.rated == Some(false)
            || game.flaw == Some(LeftOut::Variant)
        {
            return Some((own, other?));
        }
        let end = game.time?.end();
        let (earlier, before) = pools.insert(game.pace, (end, own))?;
        let unbroken = !self.gaps.iter().any(|gap| (earlier..end).contains(gap));
        unbroken.then_some((before, other? + own - before))
    }
}
