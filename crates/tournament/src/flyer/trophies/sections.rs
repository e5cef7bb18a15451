//! Finds an announcement's trophies, and the section that each is for.

use super::clauses::{EVERY, has_money, in_sentence, is_denied, is_special, kind_in};
use super::{Awards, TrophyList};
use crate::flyer::Purse;
use crate::flyer::labels::{self, AWARDS};
use crate::flyer::statements::section_named_in;
use crate::flyer::tokens::{self, Sentence, Token};

/// A longer text's later trophies are not read.
const MOST_SENTENCES: usize = 200;

/// A section's name, and where the rest of its sentence begins.
struct Heading {
    name: String,
    end: usize,
}

/// "Trophies:" on a line of its own, with its list on the lines below.
fn opened_list(tokens: &[Token]) -> Option<&'static str> {
    let is_title =
        |token: &Token| token.is(AWARDS) || token.is("individual to") || token.is_mark(":");
    kind_in(tokens).filter(|_| tokens.iter().all(is_title))
}

/// A line that says who wins and little else, such as "Top U1000", and not "1st round at 10".
fn is_list_item(tokens: &[Token]) -> bool {
    let label = labels::read(tokens, 0..tokens.len());
    !has_money(tokens) && ((label.says_who() && label.words.is_empty()) || is_special(tokens))
}

/// The words up to the first colon, or all of them.
fn lead(tokens: &[Token]) -> Heading {
    let end = tokens.iter().position(|token| token.is_mark(":")).unwrap_or(tokens.len());
    Heading { name: tokens::text(&tokens[..end]), end }
}

/// "U1200: trophies to top 5", which may be a section or a class within one.
fn rated_heading(tokens: &[Token]) -> Option<Heading> {
    let heading = lead(tokens);
    let (label, rest) = (labels::read(tokens, 0..heading.end), &tokens[heading.end..]);
    let is_limit = label.groups.len() == 1 && !label.is_top && label.places.is_empty();
    let has_places =
        kind_in(rest).is_some() && !labels::read(rest, 0..rest.len()).places.is_empty();
    (is_limit && has_places && !has_money(rest)).then_some(heading)
}

fn heading(tokens: &[Token], purses: &[Purse], has_sections: bool) -> Option<Heading> {
    let named = section_named_in(tokens).map(|(name, end)| Heading { name, end });
    let of_a_purse =
        || Some(lead(tokens)).filter(|own| purses.iter().any(|purse| purse.is_for(&own.name)));
    named.or_else(of_a_purse).or_else(|| rated_heading(tokens).filter(|_| has_sections))
}

/// `purses` are the same announcement's cash prizes, whose names are those of sections.
pub fn read(sentences: &[Sentence], purses: &[Purse]) -> Vec<Awards> {
    let is_about_awards = |own: &&Sentence| own.has(AWARDS) && !is_denied(&own.tokens);
    let Some(first) = sentences.iter().find(is_about_awards) else { return Vec::new() };
    let has_sections = sentences.iter().any(|own| section_named_in(&own.tokens).is_some())
        || (purses.is_empty()
            && sentences.iter().filter_map(|own| rated_heading(&own.tokens)).count() > 1);
    let mut found: Vec<Awards> = Vec::new();
    let mut section: Option<String> = None;
    let mut open_list: Option<&'static str> = None;
    let mut left = MOST_SENTENCES;
    for sentence in sentences {
        let is_for_all = sentence.has("section sections") && sentence.has(EVERY);
        let mut rest = &sentence.tokens[..];
        if let Some(Heading { name, end }) =
            heading(rest, purses, has_sections).filter(|_| !is_for_all)
        {
            section = Some(name);
            rest = &rest[end..];
        }
        let going_on = open_list.filter(|_| !sentence.has(AWARDS) && is_list_item(rest));
        if left > 0 && (sentence.has(AWARDS) || going_on.is_some()) {
            left -= 1;
            for mut awards in in_sentence(rest, going_on) {
                awards.section = awards.section.or(section.clone().filter(|_| !is_for_all));
                found.push(awards);
            }
        }
        open_list = opened_list(rest).or(going_on).or(open_list.filter(|_| rest.len() < 2));
    }
    found.retain(|awards| awards.list != TrophyList::default());
    if found.is_empty() {
        let list = TrophyList { left_out: vec![tokens::text(&first.tokens)], trophies: Vec::new() };
        found.push(Awards { section: None, list });
    }
    found
}
