//! Reads the trophies in one sentence.

use super::{Awards, Trophy, TrophyList};
use crate::flyer::amounts;
use crate::flyer::labels::{self, AWARDS, Group, SECTIONS, SPECIAL};
use crate::flyer::tokens::{self, Kind, Token};
use crate::prizes::{Limit, MAX_PRIZES};

const NOT_BY_RATING: &str = "school schools club clubs grade grades k kindergarten";
const LEAST_RATING: usize = 100;
/// Words after which a sentence's trophies are for every section.
pub const EVERY: &str = "each every all per";

pub fn kind_in(tokens: &[Token]) -> Option<&'static str> {
    let word = tokens.iter().find(|token| token.is(AWARDS))?;
    let is_it = |kind: &&str| word.text.to_lowercase().starts_with(&kind[..5]);
    ["trophy", "plaque", "medal", "ribbon"].into_iter().find(is_it)
}

pub fn has_money(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.kind, Kind::Dollars { .. }))
}

/// Team, upset and age awards need facts that a field does not have.
pub fn is_special(tokens: &[Token]) -> bool {
    tokens.iter().any(|word| word.is(SPECIAL) || word.is(NOT_BY_RATING))
}

/// "Medals to all with 3 points".
fn is_by_score(tokens: &[Token]) -> bool {
    tokens.iter().any(|word| word.is("point points pts scoring wins"))
        && tokens.iter().any(|word| matches!(word.kind, Kind::Number(_)))
        && !tokens.iter().any(|word| word.is("top") || matches!(word.kind, Kind::Ordinal(_)))
}

/// "No trophies".
pub fn is_denied(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair[0].is("no") && pair[1].is(AWARDS))
}

/// "5 trophies". A greater number is a rating, as in "U1400 plaque".
fn counted(words: &[Token]) -> Option<usize> {
    let before_award = words.windows(2).find(|pair| pair[1].is(AWARDS))?;
    before_award[0].whole().map(|count| count as usize).filter(|count| *count < LEAST_RATING)
}

fn without_amounts(clause: &[Token]) -> Vec<Token> {
    let runs = if has_money(clause) { amounts::runs(clause, true) } else { Vec::new() };
    let is_word = |at: &usize| !runs.iter().any(|run| run.at.contains(at));
    (0..clause.len()).filter(is_word).map(|at| clause[at].clone()).collect()
}

/// The trophies that one clause gives. `places` are those of the clause before, which "top 2 U1400
/// and U1200" has for both.
fn in_clause(clause: &[Token], kind: &'static str, places: &mut Vec<usize>) -> Vec<Trophy> {
    let words = without_amounts(clause);
    let label = labels::read(&words, 0..words.len());
    let leads_with_money =
        clause.first().is_some_and(|first| matches!(first.kind, Kind::Dollars { .. }));
    let is_for_the_winner = label.is_top || words.iter().any(|word| word.is("champion winner"));
    let is_unnamed = label.groups.is_empty() && !leads_with_money;
    *places = match counted(&words) {
        _ if !label.places.is_empty() => label.places,
        Some(count) => (1..=MAX_PRIZES.min(count)).collect(),
        None if is_unnamed && is_for_the_winner && is_about_one(&words) => vec![1],
        None if is_unnamed => return Vec::new(),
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

/// "Top player", as against "top players", who could be any number.
fn is_about_one(words: &[Token]) -> bool {
    words.iter().any(|word| word.is("player finisher scorer champion winner overall"))
        && !words.iter().any(|word| matches!(word.kind, Kind::Number(_)))
}

/// "Medals to all", as against "trophies go by tiebreak".
fn names_winners(tokens: &[Token]) -> bool {
    let has = |words: &str| tokens.iter().any(|token| token.is(words));
    has("top best") || (has(AWARDS) && has(EVERY))
}

/// "Top 3 in the Open" as its trophies' words and its section's name. "In U1200" is a section only
/// beside another.
fn split_off_section(part: &[Token], is_among_sections: bool) -> (&[Token], Option<String>) {
    let start = match part.iter().rposition(|token| token.is("in")) {
        Some(word) => word + 1,
        None if is_among_sections && part.first().is_some_and(|first| first.is(SECTIONS)) => 0,
        None => return (part, None),
    };
    let is_of_name = |token: &&Token| !token.is("the section");
    let name: Vec<Token> = part[start..].iter().filter(is_of_name).cloned().collect();
    let Some(first) = name.first().filter(|first| !first.is(EVERY)) else { return (part, None) };
    let is_section = first.is(SECTIONS)
        || part[start..].iter().any(|token| token.is("section"))
        || (is_among_sections && first.is("u under k"));
    if is_section { (&part[..start], Some(tokens::text(&name))) } else { (part, None) }
}

/// A sentence's list of trophies, part of the way through.
#[derive(Default)]
struct List {
    found: Vec<Awards>,
    /// Those of the part before.
    places: Vec<usize>,
    /// In "Team trophies: 1st, 2nd", the second is a team's too.
    is_special: bool,
}

impl List {
    fn add(&mut self, whole: &[Token], kind: &'static str) {
        let is_among_sections = self.found.iter().any(|own| own.section.is_some());
        let (part, section) = split_off_section(whole, is_among_sections);
        if kind_in(part).is_some() {
            self.is_special = is_special(part);
        }
        let mut list = TrophyList::default();
        let is_beyond_us = self.is_special || is_special(part) || is_by_score(part);
        match self.found.last() {
            // "Top 3 in Open and Reserve".
            Some(last) if section.is_some() && part.is_empty() => list = last.list.clone(),
            _ if is_beyond_us => {}
            _ => list.trophies = in_clause(part, kind_in(part).unwrap_or(kind), &mut self.places),
        }
        if list.trophies.is_empty() && (is_beyond_us || names_winners(part)) {
            list.left_out.push(tokens::text(whole));
        }
        self.found.push(Awards { section, list });
    }
}

/// A list goes on past a comma until it comes to money. `kind` is that of a list that is going on already.
pub fn in_sentence(tokens: &[Token], mut kind: Option<&'static str>) -> Vec<Awards> {
    let is_list = |clause: &[Token]| kind_in(clause).is_some() && !has_money(clause);
    let mut clauses = tokens.split(|token| token.is_mark(",;")).peekable();
    // "1st, 2nd and 3rd get trophies".
    if kind.is_none() && !has_money(tokens) && clauses.peek().is_some_and(|first| !is_list(first)) {
        kind = kind_in(tokens).filter(|_| !is_denied(tokens));
    }
    let mut list = List::default();
    for clause in clauses {
        let own = kind_in(clause).or(kind.filter(|_| !has_money(clause)));
        let own = own.filter(|_| !is_denied(clause));
        kind = own.filter(|_| !has_money(clause));
        let Some(own) = own else { continue };
        let is_joint =
            |token: &Token| !has_money(clause) && (token.is("and") || token.is_mark("&"));
        for part in clause.split(is_joint).filter(|part| !part.is_empty()) {
            list.add(part, own);
        }
    }
    list.found
}
