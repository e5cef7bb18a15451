//! The trophies, plaques and medals that an announcement offers. They go by tiebreak, and are never shared.

use ratings::pasted::MAX_BYTES;

use super::labels::{self, AWARDS, Group, SPECIAL};
use super::purse::ordinal;
use super::statements::section_named_in;
use super::tokens::{self, Kind, Sentence, Token};
use super::{amounts, section_key};
use crate::prizes::{Finisher, Limit, MAX_PRIZES};

/// Words after which a sentence's trophies are for every section.
const EVERY: &str = "each every all per";
const NOT_BY_RATING: &str = "school schools club clubs grade grades";
const LEAST_RATING: usize = 100;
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
    fn joined(lists: impl Iterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for list in lists {
            all.trophies.extend(list.trophies);
            all.left_out.extend(list.left_out);
        }
        all.left_out.truncate(MOST_LEFT_OUT);
        Self { trophies: without_repeats(all.trophies), ..all }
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

/// Team, upset and age awards need facts that a field does not have.
fn is_special(tokens: &[Token]) -> bool {
    tokens.iter().any(|word| word.is(SPECIAL) || word.is(NOT_BY_RATING))
}

/// "Medals to all with 3 points".
fn is_by_score(tokens: &[Token]) -> bool {
    tokens.iter().any(|word| word.is("point points pts scoring wins"))
        && tokens.iter().any(|word| matches!(word.kind, Kind::Number(_)))
        && !tokens.iter().any(|word| word.is("top") || matches!(word.kind, Kind::Ordinal(_)))
}

/// "No trophies".
fn is_denied(tokens: &[Token]) -> bool {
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

/// A list goes on past a comma until it comes to money. `kind` is that of a list that is going on already.
fn in_sentence(tokens: &[Token], mut kind: Option<&'static str>) -> TrophyList {
    let (mut list, mut places) = (TrophyList::default(), Vec::new());
    let is_list = |clause: &[Token]| kind_in(clause).is_some() && !has_money(clause);
    let mut clauses = tokens.split(|token| token.is_mark(",;")).peekable();
    // "1st, 2nd and 3rd get trophies".
    if kind.is_none() && !has_money(tokens) && clauses.peek().is_some_and(|first| !is_list(first)) {
        kind = kind_in(tokens).filter(|_| !is_denied(tokens));
    }
    // In "Team trophies: 1st, 2nd", the second is a team's too.
    let mut is_special_list = false;
    for clause in clauses {
        let own = kind_in(clause).or(kind.filter(|_| !has_money(clause)));
        let own = own.filter(|_| !is_denied(clause));
        kind = own.filter(|_| !has_money(clause));
        let Some(own) = own else { continue };
        let parts =
            clause.split(|token| !has_money(clause) && (token.is("and") || token.is_mark("&")));
        for part in parts {
            let names_kind = kind_in(part).is_some();
            if names_kind {
                is_special_list = is_special(part);
            }
            let is_beyond_us = is_special_list || is_special(part) || is_by_score(part);
            let found = if is_beyond_us {
                Vec::new()
            } else {
                in_clause(part, kind_in(part).unwrap_or(own), &mut places)
            };
            if found.is_empty() && (is_beyond_us || names_winners(part)) {
                list.left_out.push(tokens::text(part));
            }
            list.trophies.extend(found);
        }
    }
    list
}

/// "Medals to all", as against "trophies go by tiebreak".
fn names_winners(tokens: &[Token]) -> bool {
    kind_in(tokens).is_some() && tokens.iter().any(|token| token.is("top all every each"))
}

fn without_repeats(mut trophies: Vec<Trophy>) -> Vec<Trophy> {
    trophies.sort_by(|a, b| (&a.limit, a.place).cmp(&(&b.limit, b.place)));
    trophies
        .dedup_by(|later, earlier| later.limit == earlier.limit && later.place == earlier.place);
    trophies.truncate(MAX_PRIZES);
    trophies
}

/// "Trophies:" on a line of its own, with its list on the lines below.
fn opened_list(tokens: &[Token]) -> Option<&'static str> {
    let is_title =
        |token: &Token| token.is(AWARDS) || token.is("individual to") || token.is_mark(":");
    kind_in(tokens).filter(|_| tokens.iter().all(is_title))
}

/// The section that a sentence begins by naming, and where the rest begins. A bare "U1200:" names
/// one only if the announcement has other sections, or it is the one asked for.
fn section_of(tokens: &[Token], has_sections: bool, asked: &str) -> Option<(String, usize)> {
    if let Some((name, start)) = section_named_in(tokens) {
        return Some((section_key(&name), start));
    }
    let colon = tokens.iter().position(|token| token.is_mark(":"))?;
    let label = labels::read(tokens, 0..colon);
    let key = section_key(&tokens::text(&tokens[..colon]));
    let rest = labels::read(tokens, colon..tokens.len());
    let is_heading = label.groups.len() == 1 && !label.is_top && label.places.is_empty();
    (is_heading && !rest.places.is_empty() && (has_sections || key == asked))
        .then_some((key, colon))
}

/// The trophies that an announcement gives the section called `section`: places first, and then
/// classes from the highest. Those under another section's heading are left out, unless only one
/// section is named.
pub fn trophies(text: &str, section: &str) -> TrophyList {
    let sentences = if text.len() > MAX_BYTES { Vec::new() } else { tokens::sentences(text) };
    let asked = section_key(section);
    let has_sections = sentences.iter().any(|own| section_named_in(&own.tokens).is_some());
    let mut names: Vec<String> = Vec::new();
    let mut found: Vec<(Option<String>, TrophyList)> = Vec::new();
    let mut open_list: Option<&'static str> = None;
    for sentence in &sentences {
        let (name, start) = section_of(&sentence.tokens, has_sections, &asked).unzip();
        names.extend(name);
        let is_for_all = sentence.has("section sections") && sentence.has(EVERY);
        let rest = &sentence.tokens[start.filter(|_| !is_for_all).unwrap_or(0)..];
        let going_on = open_list.filter(|_| !sentence.has(AWARDS) && is_list_item(rest));
        if sentence.has(AWARDS) || going_on.is_some() {
            let heading = names.last().filter(|_| !is_for_all).cloned();
            found.push((heading, in_sentence(rest, going_on)));
        }
        open_list = opened_list(rest).or(going_on);
    }
    names.dedup();
    let applies = |heading: &Option<String>| {
        names.len() == 1 || heading.as_ref().is_none_or(|name| *name == asked)
    };
    let is_any_read = found.iter().any(|(_, list)| *list != TrophyList::default());
    let own = found.into_iter().filter(|(heading, _)| applies(heading));
    let mut list = TrophyList::joined(own.map(|(_, list)| list));
    if !is_any_read {
        let is_unread = |own: &&Sentence| own.has(AWARDS) && !is_denied(&own.tokens);
        list.left_out.extend(sentences.iter().find(is_unread).map(|own| tokens::text(&own.tokens)));
    }
    list
}

/// A line that says who wins and little else, such as "Top U1000", and not "1st round at 10".
fn is_list_item(tokens: &[Token]) -> bool {
    let label = labels::read(tokens, 0..tokens.len());
    !has_money(tokens) && ((label.says_who() && label.words.is_empty()) || is_special(tokens))
}

/// A list that is known to be of trophies, such as "top 3, U1200".
pub fn typed_trophies(text: &str) -> TrophyList {
    let sentences = if text.len() > MAX_BYTES { Vec::new() } else { tokens::sentences(text) };
    TrophyList::joined(sentences.iter().map(|own| in_sentence(&own.tokens, Some("trophy"))))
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
