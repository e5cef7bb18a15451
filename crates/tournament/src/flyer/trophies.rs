//! The trophies, plaques and medals that an announcement offers. They go by tiebreak, and are never shared.

use ratings::pasted::MAX_BYTES;

use super::labels::{self, AWARDS, Group, SPECIAL};
use super::purse::ordinal;
use super::statements::section_named_in;
use super::tokens::{self, Kind, Token};
use super::{amounts, section_key};
use crate::prizes::{Finisher, Limit, MAX_PRIZES};

/// Words after which a sentence's trophies are for every section.
const EVERY: &str = "each every all per";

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

fn kind_in(tokens: &[Token]) -> Option<&'static str> {
    let word = tokens.iter().find(|token| token.is(AWARDS))?;
    let is_it = |kind: &&str| word.text.to_lowercase().starts_with(&kind[..5]);
    ["trophy", "plaque", "medal", "ribbon"].into_iter().find(is_it)
}

fn has_money(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, Kind::Dollars { .. }))
}

/// The trophies that one clause gives. `places` are those of the clause before, which "top 2 U1400
/// and U1200" has for both.
fn in_clause(clause: &[Token], kind: &'static str, places: &mut Vec<usize>) -> Vec<Trophy> {
    let mut words: Vec<Token> = Vec::new();
    let runs = amounts::runs(clause, true);
    for (at, token) in clause.iter().enumerate() {
        let is_amount = has_money(clause) && runs.iter().any(|run| run.at.contains(&at));
        words.extend((!is_amount).then(|| token.clone()));
    }
    let label = labels::read(&words, 0..words.len());
    // Team, upset and age awards need facts that a field does not have.
    if words.iter().any(|word| word.is(SPECIAL) || word.is("school schools club clubs grade")) {
        return Vec::new();
    }
    let counted = words.windows(2).find_map(|pair| pair[0].whole().filter(|_| pair[1].is(AWARDS)));
    let leads_with_money = runs.first().is_some_and(|run| run.at.start == 0) && has_money(clause);
    *places = match counted {
        _ if !label.places.is_empty() => label.places,
        Some(count) => (1..=MAX_PRIZES.min(count as usize)).collect(),
        None if label.groups.is_empty() && !leads_with_money => return Vec::new(),
        None if label.is_top || label.groups.is_empty() || places.is_empty() => vec![1],
        None => std::mem::take(places),
    };
    let groups = if label.groups.is_empty() { vec![Group::ANYONE] } else { label.groups };
    let mut trophies = Vec::new();
    for Group { name, limit } in &groups {
        let trophy = |place: &usize| Trophy {
            place: *place,
            group: name.clone(),
            limit: limit.clone(),
            kind,
        };
        trophies.extend(places.iter().map(trophy));
    }
    if groups[0].limit == Limit::Anyone {
        places.clear();
    }
    trophies
}

/// A list goes on past a comma until it comes to money. `kind` is that of a list that is going on already.
fn in_sentence(tokens: &[Token], mut kind: Option<&'static str>) -> Vec<Trophy> {
    let (mut trophies, mut places) = (Vec::new(), Vec::new());
    let is_list = |clause: &[Token]| kind_in(clause).is_some() && !has_money(clause);
    let mut clauses = tokens.split(|token| token.is_mark(",;")).peekable();
    // "1st, 2nd and 3rd get trophies".
    if kind.is_none() && !has_money(tokens) && clauses.peek().is_some_and(|first| !is_list(first)) {
        kind = kind_in(tokens);
    }
    for clause in clauses {
        let own = kind_in(clause).or(kind.filter(|_| !has_money(clause)));
        kind = own.filter(|_| !has_money(clause));
        let Some(own) = own else { continue };
        let parts =
            clause.split(|token| !has_money(clause) && (token.is("and") || token.is_mark("&")));
        for part in parts {
            trophies.extend(in_clause(part, kind_in(part).unwrap_or(own), &mut places));
        }
    }
    trophies
}

fn without_repeats(mut trophies: Vec<Trophy>) -> Vec<Trophy> {
    trophies.sort_by(|a, b| (&a.limit, a.place).cmp(&(&b.limit, b.place)));
    trophies
        .dedup_by(|later, earlier| later.limit == earlier.limit && later.place == earlier.place);
    trophies.truncate(MAX_PRIZES);
    trophies
}

/// The trophies that an announcement gives the section called `section`: places first, and then
/// classes from the highest. Those under another section's heading are left out, unless only one
/// section is named.
pub fn trophies(text: &str, section: &str) -> Vec<Trophy> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    let sentences = tokens::sentences(text);
    let mut names: Vec<String> = Vec::new();
    let mut found: Vec<(Option<String>, Vec<Trophy>)> = Vec::new();
    for sentence in &sentences {
        let (name, start) = section_named_in(&sentence.tokens).unzip();
        names.extend(name.as_deref().map(section_key));
        if sentence.has(AWARDS) && !sentence.has("no") {
            let is_for_all = sentence.has("section sections") && sentence.has(EVERY);
            let heading = names.last().filter(|_| !is_for_all).cloned();
            let rest = &sentence.tokens[start.filter(|_| !is_for_all).unwrap_or(0)..];
            found.push((heading, in_sentence(rest, None)));
        }
    }
    names.dedup();
    let applies = |heading: &Option<String>| {
        names.len() == 1 || heading.as_ref().is_none_or(|name| *name == section_key(section))
    };
    let own = found.into_iter().filter(|(heading, _)| applies(heading));
    without_repeats(own.flat_map(|(_, trophies)| trophies).collect())
}

/// A list that is known to be of trophies, such as "top 3, U1200".
pub fn typed_trophies(text: &str) -> Vec<Trophy> {
    let sentences = if text.len() > MAX_BYTES { Vec::new() } else { tokens::sentences(text) };
    let each = sentences.iter().map(|sentence| in_sentence(&sentence.tokens, Some("trophy")));
    without_repeats(each.flatten().collect())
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
