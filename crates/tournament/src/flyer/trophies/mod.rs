//! The trophies, plaques and medals that an announcement offers. They go by tiebreak, and are never shared.

mod clauses;
mod sections;

use ratings::pasted::MAX_BYTES;

use super::purse::{by_ratings, ordinal};
use super::tokens;
use crate::prizes::{Finisher, Limit, MAX_PRIZES};
pub(super) use sections::read;

const MOST_LEFT_OUT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trophy {
    /// From 1, among those who can win it.
    pub place: usize,
    /// "Under 1200"; empty when anyone can win it.
    pub group: String,
    pub limit: Limit,
    /// `trophy`, `plaque`, `medal` or `ribbon`.
    pub kind: &'static str,
}

impl Trophy {
    /// "1st place", "2nd Under 1200".
    pub fn name(&self) -> String {
        let group = if self.group.is_empty() { "place" } else { &self.group };
        format!("{} {group}", ordinal(self.place))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrophyList {
    pub trophies: Vec<Trophy>,
    /// The words for awards that are not among them: a team's, say, or ones that could not be read.
    pub left_out: Vec<String>,
}

impl TrophyList {
    pub(super) fn joined(lists: impl Iterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for list in lists {
            all.trophies.extend(list.trophies);
            all.left_out.extend(list.left_out);
        }
        all.left_out.truncate(MOST_LEFT_OUT);
        Self { trophies: without_repeats(all.trophies), ..all }
    }
}

/// What some words of an announcement offer.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Awards {
    /// `None` for every section.
    pub section: Option<String>,
    pub list: TrophyList,
}

impl Awards {
    /// In words that read back the same, after any other lines.
    pub fn lines(&self) -> Vec<String> {
        let worded = |trophy: &Trophy| {
            let who = by_ratings(trophy.place, &trophy.limit).unwrap_or_else(|| trophy.name());
            format!("{who} {}", trophy.kind)
        };
        let others = self.list.left_out.iter().map(|words| format!("Trophies: {words}"));
        let lines = self.list.trophies.iter().map(worded).chain(others);
        match &self.section {
            Some(name) => [format!("Section: {name}")].into_iter().chain(lines).collect(),
            None => lines.map(|line| format!("In each section, {line}")).collect(),
        }
    }
}

fn without_repeats(mut trophies: Vec<Trophy>) -> Vec<Trophy> {
    trophies.sort_by(|a, b| (&a.limit, a.place).cmp(&(&b.limit, b.place)));
    trophies
        .dedup_by(|later, earlier| later.limit == earlier.limit && later.place == earlier.place);
    trophies.truncate(MAX_PRIZES);
    trophies
}

/// A list that is known to be of trophies, such as "top 3, U1200".
pub fn typed_trophies(text: &str) -> TrophyList {
    let sentences = if text.len() > MAX_BYTES { Vec::new() } else { tokens::sentences(text) };
    let found = sentences.iter().flat_map(|own| clauses::in_sentence(&own.tokens, Some("trophy")));
    TrophyList::joined(found.map(|awards| awards.list))
}

/// Each trophy's winner, by position in `ranked`, which is in tiebreak order. Nobody wins two.
pub fn trophy_winners(trophies: &[Trophy], ranked: &[Finisher]) -> Vec<Option<usize>> {
    let mut winners: Vec<Option<usize>> = Vec::new();
    for trophy in trophies {
        let can_win = |at: &usize| {
            !ranked[*at].withdrawn
                && trophy.limit.allows(&ranked[*at])
                && !winners.contains(&Some(*at))
        };
        let winner = (0..ranked.len()).find(can_win);
        winners.push(winner);
    }
    winners
}
