//! Cuts one pasted line into ratings, results and other words.

use super::entry::LineError;
use super::kind::Kind;
use super::vocabulary;
use crate::{Outcome, Rating};

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// As it was written.
    pub text: String,
}

impl Token {
    pub fn outcome(&self) -> Option<Outcome> {
        match self.kind {
            Kind::Stated(outcome) | Kind::Verb(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn is_opponent(&self) -> bool {
        matches!(self.kind, Kind::Opponent(_))
    }

    pub fn is_one_of(&self, words: &str) -> bool {
        words.split(' ').any(|word| word.eq_ignore_ascii_case(&self.text))
    }

    pub fn is_capitalized(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// A word that is no part of the vocabulary, and is written as names are.
    pub fn is_name(&self) -> bool {
        self.kind == Kind::Unknown && self.is_capitalized()
    }
}

pub fn tokenize(line: &str) -> Result<Vec<Token>, LineError> {
    let spaced = spaced(without_chat_stamp(line))?;
    let written: Vec<&str> = spaced.split_whitespace().map(without_full_stop).collect();
    let words: Vec<String> = written.iter().map(|word| word.to_lowercase()).collect();
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let rest = &words[at..];
        let known = round_label(rest).or_else(|| vocabulary::phrase(rest));
        let length = known.map_or(1, |(_, length)| length);
        let text = written[at..at + length].join(" ");
        at += length;
        if let Some(kind) = known.map(|(kind, _)| kind).or_else(|| single(word)) {
            tokens.push(Token { kind, text });
        } else if let Some((outcome, rating)) = joined(word) {
            tokens.push(Token { kind: Kind::Stated(outcome), text: text.clone() });
            tokens.push(Token { kind: Kind::Opponent(Some(rating)), text });
        } else if word == "1-0" || word == "0-1" {
            return Err(LineError::NeedsColor);
        } else if let Some(number) = count(word).filter(|_| tokens.is_empty()) {
            tokens.push(Token { kind: Kind::RoundNumber(number), text });
        } else if word.contains(|c: char| c.is_ascii_digit()) {
            return Err(LineError::StrayNumber(text));
        } else {
            tokens.push(Token { kind: Kind::Unknown, text });
        }
    }
    read_leading_one(&mut tokens);
    Ok(tokens)
}

/// Takes off the time and the sender that chat apps copy with a message:
/// `[10/12/26, 2:15 PM] Dad: …` and `10/12/26, 14:15 - Dad: …`.
fn without_chat_stamp(line: &str) -> &str {
    let stamped = match line.trim_start().strip_prefix('[') {
        Some(rest) => rest.split_once("] "),
        None => line.split_once(" - "),
    };
    let is_stamp = |stamp: &str| {
        let is_part =
            |c: char| c.is_ascii_digit() || c.is_whitespace() || "/.,:-APMapm".contains(c);
        stamp.contains(':') && stamp.contains(['/', '.']) && stamp.chars().all(is_part)
    };
    let Some((_, rest)) = stamped.filter(|(stamp, _)| is_stamp(stamp)) else { return line };
    rest.split_once(": ").map_or(rest, |(_sender, message)| message)
}

/// `won.` and `1420.` lose the dot. `3.` keeps it, since that makes it a round's number.
fn without_full_stop(word: &str) -> &str {
    let bare = word.trim_end_matches('.');
    if bare.is_empty() || count(bare).is_some() { word } else { bare }
}

/// In `1 1400 W` the 1 is the round's number, since the game has its result without it.
fn read_leading_one(tokens: &mut [Token]) {
    let [first, rest @ ..] = tokens else { return };
    let results = rest.iter().filter(|token| token.outcome().is_some()).count();
    let opponents = rest.iter().filter(|token| token.is_opponent()).count();
    let no_game = rest.iter().any(|token| matches!(token.kind, Kind::Bye | Kind::NoGame(_)));
    if first.text == "1" && ((results, opponents) == (1, 1) || (no_game && opponents == 0)) {
        first.kind = Kind::RoundNumber(1);
    }
}

/// Puts spaces around separators, and settles commas that stand inside a number.
fn spaced(line: &str) -> Result<String, LineError> {
    let chars: Vec<char> = line.chars().collect();
    let digit =
        |at: Option<usize>| at.and_then(|at| chars.get(at)).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (at, &c) in chars.iter().enumerate() {
        let back = |steps: usize| at.checked_sub(steps);
        match c {
            ',' if digit(back(1)) && !digit(back(2)) => {
                let after = chars[at + 1..].iter().take_while(|c| c.is_ascii_digit()).count();
                let in_a_list = back(2).is_some_and(|at| chars[at] == ',');
                match (chars[at - 1], after) {
                    ('0', 1) if chars[at + 1] == '5' => spaced.push('.'),
                    ('1'..='3', 3) if !in_a_list => {
                        return Err(LineError::AmbiguousNumber(
                            chars[at - 1..at + 4].iter().collect(),
                        ));
                    }
                    _ => spaced.push_str(" , "),
                }
            }
            ' ' | '\u{a0}' | '\u{202f}'
                if at == 1
                    && matches!(chars[0], '1'..='3')
                    && chars[2..].iter().take_while(|c| c.is_ascii_digit()).count() == 3 =>
            {
                return Err(LineError::AmbiguousNumber(chars[..5].iter().collect()));
            }
            ',' | ';' | '|' | '!' | '&' => spaced.push_str(" , "),
            '.' if ends_a_sentence(&chars, at) => spaced.push_str(" , "),
            '’' => spaced.push('\''),
            ':' | '?' | '"' | '“' | '”' | '(' | '[' | ']' | '*' | '•' | '\u{feff}' | '\u{200b}' =>
            {
                spaced.push(' ');
            }
            ')' if digit(back(1)) && !digit(back(3)) => spaced.push_str(". "),
            ')' => spaced.push(' '),
            '−' | '–' | '—' => spaced.push('-'),
            _ => spaced.push(c),
        }
    }
    Ok(spaced.replace("1/2-1/2", "½").replace("½-½", "½"))
}

/// A dot after a rating and before a space, as in `Beat a 1420. Lost to a 1610`.
fn ends_a_sentence(chars: &[char], dot: usize) -> bool {
    let digits = chars[..dot].iter().rev().take_while(|c| c.is_ascii_digit()).count();
    digits >= 3 && chars.get(dot + 1) == Some(&' ')
}

fn count(word: &str) -> Option<usize> {
    let digits = word.trim_end_matches('.');
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|count| plain && (1..100).contains(count))
}

/// `R3`, `Rd 3`, `#3`, `3.` or `3rd round`, and how many words that is.
fn round_label(words: &[String]) -> Option<(Kind, usize)> {
    const LABELS: [&str; 7] = ["round", "rnd", "rd", "r", "game", "g", "#"];
    let first = words.first()?.as_str();
    let second = words.get(1).map_or("", String::as_str);
    let attached = LABELS.iter().find_map(|label| count(first.strip_prefix(label)?));
    if let Some(number) = attached.or_else(|| count(first.strip_suffix('.')?)) {
        return Some((Kind::RoundNumber(number), 1));
    }
    let after = count(second).filter(|_| LABELS.contains(&first));
    let before = vocabulary::ordinal(first).filter(|_| LABELS.contains(&second));
    after.or(before).map(|number| (Kind::RoundNumber(number), 2))
}

fn single(word: &str) -> Option<Kind> {
    vocabulary::word(word).or_else(|| rating(word).map(|rating| Kind::Opponent(Some(rating))))
}

/// A rating, perhaps with its provisional game count: `1450P12`, `1450/12`.
fn rating(word: &str) -> Option<Rating> {
    match word.split_once(['p', '/']) {
        Some((rating, games)) if games.is_empty() || games == "0" || count(games).is_some() => {
            rating.parse().ok()
        }
        _ => word.strip_suffix("-rated").unwrap_or(word).parse().ok(),
    }
}

/// `W1400`, `1400w`, `-1400`, `1400-w`, `1400=1`.
fn joined(word: &str) -> Option<(Outcome, Rating)> {
    if word.len() > 24 {
        return None;
    }
    let outcome = |text: &str| match vocabulary::word(text)? {
        Kind::Stated(outcome) | Kind::Verb(outcome) => Some(outcome),
        _ => None,
    };
    let mark = |text: &str| match text {
        "-" => Some(Outcome::Loss),
        // Digits are a result only behind a separator: 14001 is no win against 1400.
        _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '.') => None,
        _ => outcome(text).or_else(|| outcome(text.trim_matches(['-', '=']))),
    };
    word.char_indices().find_map(|(at, _)| {
        let (left, right) = word.split_at(at);
        let result_first = rating(right).and_then(|rating| Some((mark(left)?, rating)));
        result_first.or_else(|| rating(left).and_then(|rating| Some((mark(right)?, rating))))
    })
}
