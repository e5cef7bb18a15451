//! Results as people type them: `W 1400`, `1400 w`, `+1400`, `1400 1/2`, `1400,½`, one a line or
//! all on one. A line is read whole or handed back with the reason.

mod tokens;

use crate::{Outcome, Rating, Round};
use tokens::{Token, tokenize};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;

/// One round that was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub round: Round,
    /// Absent for byes, forfeits and unrated opponents.
    pub opponent: Option<Rating>,
    /// The other words on a line that holds one game.
    pub name: String,
}

/// Why a line was not understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("there is no rating in it")]
    NoRating,
    #[error("{0} is not a rating from 100 to 3500 or a result")]
    StrayNumber(String),
    #[error("its ratings and results don’t pair up; give each game one of each")]
    Unpaired,
    #[error("1-0 and 0-1 depend on who had White; write W or L")]
    NeedsColor,
    #[error("{0} could be one number or two; write it like W 1400")]
    AmbiguousNumber(String),
    #[error("“{0}” is not a result; write W, D or L")]
    UnknownWord(String),
}

/// A line that was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    pub why: LineError,
}

/// What a text held.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasted {
    pub entries: Vec<Entry>,
    pub unread: Vec<Unread>,
}

/// The text is over [`MAX_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is more than the 1 MB that can be pasted.")]
pub struct TooLong;

/// Reads every line of `text`.
///
/// # Errors
/// Only when the text is too long; bad lines are listed in the answer.
pub fn read(text: &str) -> Result<Pasted, TooLong> {
    if text.len() > MAX_BYTES {
        return Err(TooLong);
    }
    let mut pasted = Pasted::default();
    let text = text.replace("\r\n", "\n");
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        match read_line(line) {
            Ok(entries) => pasted.entries.extend(entries),
            Err(why) => {
                pasted.unread.push(Unread { line: index + 1, text: line.trim().to_owned(), why });
            }
        }
    }
    Ok(pasted)
}

fn read_line(line: &str) -> Result<Vec<Entry>, LineError> {
    let (tokens, words) = tokenize(line)?;
    // Commas may part games ("W 1400, 1500") or the halves of one game ("1400,½").
    let by_commas: Result<Vec<_>, _> = tokens.split(|t| *t == Token::Comma).map(pair_up).collect();
    let mut entries = by_commas.map(|games| games.concat()).or_else(|_| pair_up(&tokens))?;
    match (entries.as_mut_slice(), words.first()) {
        (_, None) => {}
        ([], Some(_)) => return Err(LineError::NoRating),
        ([only], Some(_)) if only.round != Round::Pending => only.name = words.join(" "),
        (_, Some(word)) => return Err(LineError::UnknownWord(word.clone())),
    }
    Ok(entries)
}

fn pair_up(tokens: &[Token]) -> Result<Vec<Entry>, LineError> {
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|t| wanted(t)).count();
    let opponents = count(|t| matches!(t, Token::Opponent(_)));
    let results = count(|t| matches!(t, Token::Result(_) | Token::NoGame(_)));
    // A lone dash is a loss only where a result is missing; otherwise it is punctuation.
    let tokens: Vec<Token> = tokens
        .iter()
        .filter_map(|token| match token {
            Token::Dash if results < opponents => Some(Token::Result(Outcome::Loss)),
            Token::Dash | Token::Comma => None,
            other => Some(*other),
        })
        .collect();
    let no_results = !tokens.iter().any(|t| matches!(t, Token::Result(_)));

    let mut entries = Vec::new();
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        let (round, opponent, used) = match *rest {
            [Token::Game(outcome, rating), ..] => (Round::Played(outcome), Some(rating), 1),
            [Token::Result(outcome), Token::Opponent(rating), ..]
            | [Token::Opponent(rating), Token::Result(outcome), ..] => {
                (Round::Played(outcome), rating, 2)
            }
            [
                Token::NoGame(round @ (Round::ForfeitWin | Round::ForfeitLoss)),
                Token::Opponent(_),
            ]
            | [
                Token::Opponent(_),
                Token::NoGame(round @ (Round::ForfeitWin | Round::ForfeitLoss)),
            ] => (round, None, 2),
            [Token::NoGame(round), ..] => (round, None, 1),
            [Token::Opponent(rating), ..] if no_results => (Round::Pending, rating, 1),
            _ if opponents == 0 && entries.is_empty() => return Err(LineError::NoRating),
            _ => return Err(LineError::Unpaired),
        };
        entries.push(Entry { round, opponent, name: String::new() });
        rest = &rest[used..];
    }
    Ok(entries)
}
