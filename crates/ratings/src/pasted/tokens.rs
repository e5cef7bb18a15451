//! Cuts one pasted line into ratings, results and other words.

use super::LineError;
use crate::{Outcome, Rating, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    /// A result and a rating written as one word.
    Game(Outcome, Rating),
    /// A rating, or `None` for "unrated".
    Opponent(Option<Rating>),
    Result(Outcome),
    NoGame(Round),
    Dash,
    Comma,
}

/// Several words that mean one, longest first.
const PHRASES: [(&[&str], &str); 13] = [
    (&["half", "point", "bye"], "h"),
    (&["full", "point", "bye"], "bye"),
    (&["½", "point", "bye"], "h"),
    (&["win", "by", "forfeit"], "x"),
    (&["won", "by", "forfeit"], "x"),
    (&["lost", "by", "forfeit"], "f"),
    (&["half-point", "bye"], "h"),
    (&["full-point", "bye"], "bye"),
    (&["half", "bye"], "h"),
    (&["½", "bye"], "h"),
    (&["full", "bye"], "bye"),
    (&["forfeit", "win"], "x"),
    (&["forfeit", "loss"], "f"),
];

/// The line's tokens, and the words that are none.
pub(super) fn tokenize(line: &str) -> Result<(Vec<Token>, Vec<String>), LineError> {
    let spaced = spaced(line)?;
    let original: Vec<&str> = spaced.split_whitespace().collect();
    let lowered: Vec<String> = original.iter().map(|word| word.to_lowercase()).collect();
    let lowered: Vec<&str> = lowered.iter().map(String::as_str).collect();
    let (mut tokens, mut words) = (Vec::new(), Vec::new());
    let mut at = usize::from(starts_with_round_number(&lowered));
    while let Some(&word) = lowered.get(at) {
        let phrase = PHRASES.iter().find(|(phrase, _)| lowered[at..].starts_with(phrase));
        let (word, mut used) = phrase.map_or((word, 1), |(phrase, word)| (word, phrase.len()));
        match word {
            "vs" | "vs." | "v" | "v." | "against" | "to" | "with" | "and" => {}
            "round" | "rd" | "rd." | "game" if lowered.get(at + 1).is_some_and(|n| is_count(n)) => {
                used = 2;
            }
            "1-0" | "0-1" => return Err(LineError::NeedsColor),
            _ if is_round_label(word) => {}
            _ => match token(word) {
                Some(token) => tokens.push(token),
                None if word.contains(|c: char| c.is_ascii_digit()) => {
                    return Err(LineError::StrayNumber(original[at].to_owned()));
                }
                None => words.push(original[at].to_owned()),
            },
        }
        at += used;
    }
    Ok((tokens, words))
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
            ',' | ';' | '|' => spaced.push_str(" , "),
            ':' | '"' | '“' | '”' | '(' | '[' | ']' | '*' | '•' | '\u{feff}' | '\u{200b}' => {
                spaced.push(' ');
            }
            ')' if digit(back(1)) && !digit(back(3)) => spaced.push_str(". "),
            ')' => spaced.push(' '),
            '−' | '–' | '—' => spaced.push('-'),
            _ => spaced.push(c),
        }
    }
    Ok(spaced.replace("1/2-1/2", "½").replace("½-½", "½").replace(" 1/2 ", " ½ "))
}

fn is_count(word: &str) -> bool {
    word.trim_end_matches('.').parse::<u8>().is_ok_and(|count| count < 100)
}

/// `R3`, `#3` or `3.`
fn is_round_label(word: &str) -> bool {
    word.strip_prefix(['r', '#']).is_some_and(is_count)
        || word.strip_suffix('.').is_some_and(|count| count != "0" && is_count(count))
}

/// A small number that is followed by one whole round, as in a table's first column.
fn starts_with_round_number(words: &[&str]) -> bool {
    let Some((first, rest)) = words.split_first() else { return false };
    let rest: Vec<Token> = rest
        .iter()
        .filter_map(|word| token(word))
        .filter(|token| !matches!(token, Token::Comma | Token::Dash))
        .collect();
    is_count(first)
        && matches!(
            rest[..],
            [Token::Game(..) | Token::NoGame(_)]
                | [Token::Result(_), Token::Opponent(_)]
                | [Token::Opponent(_), Token::Result(_)]
        )
}

fn token(word: &str) -> Option<Token> {
    Some(match word {
        "," => Token::Comma,
        "-" => Token::Dash,
        "bye" => Token::NoGame(Round::FullBye),
        "h" => Token::NoGame(Round::HalfBye),
        "x" | "fw" => Token::NoGame(Round::ForfeitWin),
        "f" | "fl" => Token::NoGame(Round::ForfeitLoss),
        "unr" | "unr." | "unrated" => Token::Opponent(None),
        _ => outcome(word)
            .map(Token::Result)
            .or_else(|| rating(word).map(|rating| Token::Opponent(Some(rating))))
            .or_else(|| joined(word))?,
    })
}

fn outcome(word: &str) -> Option<Outcome> {
    match word {
        "w" | "win" | "won" | "beat" | "+" | "1" | "1.0" => Some(Outcome::Win),
        "d" | "draw" | "drew" | "drawn" | "tie" | "=" | "½" | "1/2" | "0.5" | ".5" => {
            Some(Outcome::Draw)
        }
        "l" | "loss" | "lost" | "lose" | "0" | "0.0" => Some(Outcome::Loss),
        _ => None,
    }
}

/// A rating, perhaps with its provisional game count: `1450P12`, `1450/12`.
fn rating(word: &str) -> Option<Rating> {
    match word.split_once(['p', '/']) {
        Some((rating, games)) if games.is_empty() || is_count(games) => rating.parse().ok(),
        _ => word.parse().ok(),
    }
}

/// `W1400`, `1400w`, `-1400`, `1400-w`, `1400=1`.
fn joined(word: &str) -> Option<Token> {
    if word.len() > 24 {
        return None;
    }
    let mark = |text: &str| match text {
        "-" => Some(Outcome::Loss),
        // Digits are a result only behind a separator: 14001 is no win against 1400.
        _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '.') => None,
        _ => outcome(text).or_else(|| outcome(text.trim_matches(['-', '=']))),
    };
    word.char_indices().find_map(|(at, _)| {
        let (left, right) = word.split_at(at);
        let (outcome, rating) = mark(left).zip(rating(right)).or(mark(right).zip(rating(left)))?;
        Some(Token::Game(outcome, rating))
    })
}
