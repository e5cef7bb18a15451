//! Finds the name of a section at the start of a sentence, or within it.

use super::has;
use crate::flyer::labels::{self, SECTIONS};
use crate::flyer::tokens::{self, Kind, Token};

/// The name in a sentence that is only "Section: Rookies".
pub(super) fn named_section(tokens: &[Token]) -> Option<String> {
    let [word, colon, name @ ..] = tokens else { return None };
    let has_money = name.iter().any(|token| matches!(token.kind, Kind::Dollars { .. }));
    (word.is("section") && colon.is_mark(":") && !name.is_empty() && !has_money)
        .then(|| tokens::text(name))
}

/// The section that a whole sentence opens, and how many tokens that takes.
pub fn section_named_in(tokens: &[Token]) -> Option<(String, usize)> {
    let is_prize =
        |token: &Token| matches!(token.kind, Kind::Dollars { .. }) || token.is(labels::AWARDS);
    let first_words = &tokens[..tokens.iter().position(is_prize).unwrap_or(tokens.len())];
    named_section(tokens)
        .map(|name| (name, tokens.len()))
        .or_else(|| heading(first_words))
        .or_else(|| last_heading(first_words))
}

/// The section that `tokens` begin by naming, and how many of them that takes.
pub(super) fn heading(tokens: &[Token]) -> Option<(String, usize)> {
    let lead = tokens
        .iter()
        .take_while(|token| {
            token.is_mark("(.)")
                || token.is("prizes prize")
                || token.is_mark(":")
                || token.whole().is_some_and(|n| n < 10)
        })
        .count();
    let rest = &tokens[lead..];
    let colon = rest.iter().position(|token| token.is_mark(":"));
    let is_strange = |token: &Token| {
        matches!(&token.kind, Kind::Word(word) if word.len() > 1) && !token.is(labels::VOCABULARY)
    };
    let word = rest.iter().take(colon.unwrap_or(usize::MAX).min(10)).position(|token| {
        token.is("section division") || (token.is("sec sect") && token.text.starts_with('S'))
    });
    let first = rest.first()?;
    let is_grades = first.is("k") && rest.get(1).is_some_and(|dash| dash.is_mark("-"));
    let is_known =
        (first.is(SECTIONS) && !rest.get(1).is_some_and(|next| next.is("to"))) || is_grades;
    // "Class A: Open to players rated 1800 to 1999."
    if let Some(open) =
        rest.windows(2).position(|pair| pair[0].is("open opened") && pair[1].is("to"))
        && (2..=10).contains(&open)
        && rest[open - 1].is_mark(":")
    {
        let name = rest[..open - 1]
            .iter()
            .take_while(|token| !token.is_mark("("))
            .filter(|token| !token.is("section"));
        return Some((tokens::text(&name.cloned().collect::<Vec<_>>()), tokens.len()));
    }
    // "Class A (1800-1999) EF $135".
    if let Some(fee) = rest.iter().take(12).position(|token| token.is("ef"))
        && let [only] = &labels::read(rest, 0..fee).groups[..]
        && word.is_none()
        && !is_known
        && first.is("master expert class under u")
    {
        return Some((only.name.clone(), lead + fee));
    }
    let is_listed =
        lead == 2 && tokens[1].is_mark(".") && rest.iter().any(|token| token.is_mark("("));
    if let Some(aside) = rest
        .iter()
        .position(|token| token.is_mark("("))
        .filter(|aside| is_listed && (1..=6).contains(aside) && !is_known && word.is_none())
    {
        // "2. Class A (open to 1600-1999)".
        let close = rest.iter().position(|token| token.is_mark(")")).unwrap_or(aside);
        return Some((tokens::text(&rest[..aside]), lead + close + 1));
    }
    if word.is_some_and(|word| {
        has(&rest[..word], "top best each per in the this all any for one either lower upper")
    }) || (word.is_none() && !is_known)
    {
        return None;
    }
    // The name runs on to the colon, or else to the first word that belongs to a prize.
    let belongs_to_prize = |token: &Token| {
        matches!(token.kind, Kind::Ordinal(_))
            || token.is("top best prize prizes ef entry")
            || token.is_mark(",;")
    };
    let end = rest
        .iter()
        .take(colon.unwrap_or(usize::MAX))
        .position(belongs_to_prize)
        .or(colon)
        .unwrap_or(rest.len());
    if word.is_none() && rest[..end].iter().filter(|token| is_strange(token)).count() > 3 {
        return None;
    }
    let aside = rest[..end]
        .iter()
        .position(|token| token.is_mark("(") || (token.is_mark("-") && token.after_space));
    let has_limit = labels::read(rest, 0..end).groups.iter().any(|group| group.ceiling().is_some());
    let named = &rest[..aside.filter(|aside| *aside > 0 && !has_limit).unwrap_or(end)];
    let kept: Vec<Token> =
        named.iter().filter(|token| !token.is("section sec sect")).take(10).cloned().collect();
    Some((tokens::text(&kept), lead + end)).filter(|(name, _)| !name.is_empty())
}

/// A section's name after other words, as in "In 5 sections: Open:".
pub(super) fn last_heading(tokens: &[Token]) -> Option<(String, usize)> {
    let starts = (1..tokens.len())
        .rev()
        .filter(|at| tokens[at - 1].is_mark(":") || tokens[*at].column > tokens[at - 1].column);
    starts
        .take(3)
        .find_map(|start| heading(&tokens[start..]).map(|(name, length)| (name, start + length)))
}
