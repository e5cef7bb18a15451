//! Who "me" is, among the names in the files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use ratings::Color;
use serde::{Deserialize, Serialize};

use super::entry::{Person, UNNAMED_BLACK, name_of, name_words};
use super::source::{Held, Owner, Source};

/// A file is one player's when they alone are in this share of its games.
const OWNERS_SHARE: f64 = 0.8;

/// A player in the files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    pub name: String,
    pub games: usize,
    pub is_me: bool,
    /// It could be another spelling of one of theirs.
    pub is_alike: bool,
}

/// Why the visitor should say who they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Nothing tells, so the report is on the most frequent name for now.
    Guessed(String),
    /// None of a file's games is theirs.
    FileWithoutMe,
    /// This name could be another spelling of one of theirs.
    Alike(String),
    /// So many games in the files have none of their names.
    Strays(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Cast {
    /// Most games first.
    pub names: Vec<Name>,
    pub doubt: Option<Doubt>,
    pub(super) me: BTreeSet<Person>,
}

struct Appearances<'a> {
    /// The first spelling in the alphabet.
    name: &'a str,
    games: usize,
}

impl Cast {
    /// "Me" is the accounts and the `chosen` names. With none chosen, a file that has no account's
    /// games adds its own player, if it plainly has one. `games` hold no repeats.
    pub(super) fn of(sources: &[&Source], games: &[Held<'_>], chosen: &[String]) -> Self {
        let accounts = sources.iter().filter_map(|source| source.owner.name());
        let given = accounts.chain(chosen.iter().map(String::as_str));
        let mut me: BTreeSet<Person> = given.map(Person::named).collect();
        let is_a_file = |source: &&&Source| source.owner == Owner::Chosen;
        let files = || sources.iter().filter(is_a_file).filter(|file| !file.entries.is_empty());
        if chosen.is_empty() {
            let strangers = files().filter(|file| !has_any_of(file, &me));
            let owners: Vec<Person> = strangers.filter_map(|file| plain_owner(file)).collect();
            me.extend(owners);
        }

        let mut people = Vec::from_iter(appearances(games));
        people
            .sort_by_key(|(_, seen)| (Reverse(seen.games), seen.name == UNNAMED_BLACK, seen.name));
        let mut doubt = None;
        if let Some((person, seen)) = people.first().filter(|_| me.is_empty()) {
            me.insert(*person);
            doubt = Some(Doubt::Guessed(seen.name.to_owned()));
        } else if files().any(|file| !has_any_of(file, &me)) {
            doubt = Some(Doubt::FileWithoutMe);
        }
        let name = |(person, seen): (Person, Appearances<'_>)| Name {
            name: seen.name.to_owned(),
            games: seen.games,
            is_me: me.contains(&person),
            is_alike: false,
        };
        let mut names: Vec<Name> = people.into_iter().map(name).collect();
        mark_other_spellings(&mut names);
        if doubt.is_none() && chosen.is_empty() {
            let is_a_stray = |held: &&Held<'_>| {
                held.source.owner == Owner::Chosen
                    && !held.entry.people.iter().any(|person| me.contains(person))
            };
            let strays = games.iter().filter(is_a_stray).count();
            doubt = match names.iter().find(|name| name.is_alike) {
                Some(alike) => Some(Doubt::Alike(alike.name.clone())),
                None => (strays > 0).then_some(Doubt::Strays(strays)),
            };
        }
        Self { names, doubt, me }
    }
}

fn has_any_of(file: &Source, me: &BTreeSet<Person>) -> bool {
    file.entries.iter().flat_map(|entry| &entry.people).any(|person| me.contains(person))
}

fn plain_owner(file: &Source) -> Option<Person> {
    let mut games: HashMap<Person, usize> = HashMap::new();
    for person in file.entries.iter().flat_map(|entry| entry.people) {
        *games.entry(person).or_default() += 1;
    }
    let most = games.values().copied().max()?;
    let mut leaders = games.into_iter().filter(|(_, games)| *games == most);
    let (leader, _) = leaders.next()?;
    let is_nearly_all = most as f64 >= OWNERS_SHARE * file.entries.len() as f64;
    (is_nearly_all && leaders.next().is_none()).then_some(leader)
}

fn appearances<'a>(games: &[Held<'a>]) -> BTreeMap<Person, Appearances<'a>> {
    let mut people: BTreeMap<Person, Appearances<'a>> = BTreeMap::new();
    for held in games.iter().filter(|held| held.source.owner == Owner::Chosen) {
        for color in Color::ALL {
            let name = name_of(held.entry.game(), color);
            let person = held.entry.people[color as usize];
            let seen = people.entry(person).or_insert(Appearances { name, games: 0 });
            seen.name = seen.name.min(name);
            seen.games += 1;
        }
    }
    people
}

fn mark_other_spellings(names: &mut [Name]) {
    let words = |name: &Name| Vec::from_iter(name_words(&name.name));
    let own = names.iter().filter(|name| name.is_me).map(words);
    let own: Vec<Vec<String>> = own.filter(|words| words.len() > 1).collect();
    for name in names.iter_mut().filter(|name| !name.is_me) {
        name.is_alike = own.iter().any(|own| are_alike(own, &words(name)));
    }
}

/// "Marlow, I.", "Ida Marlow" and "Ida Marlwo": a word in common, and each word of the shorter name
/// begins a word of the other, or the other way round, or is one slip of the finger from it.
fn are_alike(one: &[String], other: &[String]) -> bool {
    let (shorter, longer) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let fits = |word: &String| {
        let is_close = |it: &String| {
            it.starts_with(word) || word.starts_with(it) || strsim::osa_distance(word, it) == 1
        };
        longer.iter().any(is_close)
    };
    shorter.iter().any(|word| word.len() > 1 && longer.contains(word)) && shorter.iter().all(fits)
}
