//! Finds where one round ends and the next begins on a line.

use super::entry::{LineError, Numbered};
use super::kind::Kind;
use super::sentence::{self, Doubt, Reading};
use super::tokens::{Token, tokenize};
use crate::review::Review;
use crate::{Outcome, Round};

/// The rounds on a line; none if it is only talk. `signs_are_results` when the text's lines begin
/// with `+` or `=`, so that a leading dash is a loss and not a bullet.
pub fn read(
    line: usize,
    text: &str,
    signs_are_results: bool,
    review: &mut Review<LineError>,
) -> Result<Vec<Numbered>, LineError> {
    let mut tokens = tokenize(text)?;
    if let [first, second, ..] = &mut tokens[..]
        && signs_are_results
        && first.kind == Kind::Dash
        && second.is_opponent()
    {
        first.kind = Kind::Stated(Outcome::Loss);
    }
    if !tokens.iter().any(tells_of_a_round) {
        return Ok(Vec::new());
    }
    let mut readings = Vec::new();
    for stretch in by_round_number(&tokens) {
        // Commas may part rounds ("W 1400, 1500") or the halves of one ("1400,½").
        readings.extend(by_commas(stretch).or_else(|_| rounds(stretch))?);
    }
    Ok(readings.into_iter().filter_map(|reading| settle(reading, line, text, review)).collect())
}

fn tells_of_a_round(token: &Token) -> bool {
    token.outcome().is_some()
        || matches!(token.kind, Kind::Opponent(_) | Kind::NoGame(_) | Kind::Bye | Kind::Forfeit)
}

/// Cuts before each round number, where the line puts its numbers first.
fn by_round_number(tokens: &[Token]) -> Vec<&[Token]> {
    let is_number = |token: &Token| matches!(token.kind, Kind::RoundNumber(_));
    let first = tokens.iter().find(|token| is_number(token) || tells_of_a_round(token));
    if !first.is_some_and(is_number) {
        return vec![tokens];
    }
    let stretches = tokens.chunk_by(|_, next| !is_number(next));
    stretches.filter(|stretch| stretch.iter().any(tells_of_a_round)).collect()
}

fn by_commas(tokens: &[Token]) -> Result<Vec<Reading>, LineError> {
    let mut readings: Vec<Reading> = Vec::new();
    let mut number = None;
    let mut verb = None;
    for clause in tokens.split(|token| token.kind == Kind::Comma) {
        let mut meant = clause.iter().filter(|token| token.kind != Kind::Filler);
        match (meant.next(), meant.next()) {
            (None, _) => continue,
            (Some(Token { kind: Kind::RoundNumber(alone), .. }), None) => {
                number = Some(*alone);
                continue;
            }
            _ => {}
        }
        let mut found = rounds(clause)?;
        // A lone "forfeit" belongs to the game before it.
        if found.iter().any(|reading| reading.doubt == Some(Doubt::WhoForfeited)) {
            return Err(LineError::Unpaired);
        }
        let is_bare = clause.iter().all(|token| token.is_opponent() || token.kind == Kind::Filler);
        if !is_bare {
            let is_a_word =
                |token: &&Token| token.text.chars().filter(char::is_ascii_alphabetic).count() > 1;
            verb = clause.iter().filter(is_a_word).find_map(Token::outcome);
        }
        for reading in &mut found {
            reading.number = reading.number.or(number.take());
            // "Beat a 1400 and a 1500".
            if let Some(outcome) = verb.filter(|_| is_bare) {
                reading.doubt = Some(Doubt::SameResult(outcome));
            }
        }
        readings.extend(found);
    }
    Ok(readings)
}

/// Joins each bye with what it is worth. A bare `0` or `½` beside it is that only when it is no
/// game's result.
fn with_byes_settled(tokens: &[Token]) -> Vec<Token> {
    let results = tokens.iter().filter(|token| token.outcome().is_some()).count();
    let spare_result = results > tokens.iter().filter(|token| token.is_opponent()).count();
    let worth = |token: Option<&Token>| match token?.kind {
        Kind::Points(outcome) => Some(outcome),
        Kind::Stated(outcome) if spare_result => Some(outcome),
        _ => None,
    };
    let has_bye = tokens.iter().any(|token| token.kind == Kind::Bye);
    let is_noise = |token: &&Token| has_bye && matches!(token.kind, Kind::Filler | Kind::Dash);
    let mut rest =
        tokens.iter().filter(|token| token.kind != Kind::Comma && !is_noise(token)).peekable();
    let mut settled: Vec<Token> = Vec::new();
    while let Some(token) = rest.next() {
        let mut points = None;
        if token.kind == Kind::Bye {
            if let Some(before) = worth(settled.last()) {
                settled.pop();
                points = Some(before);
            } else if let Some(after) = worth(rest.peek().copied()) {
                rest.next();
                points = Some(after);
            }
        }
        let kind = match points {
            Some(Outcome::Win) => Kind::NoGame(Round::FullBye),
            Some(Outcome::Draw) => Kind::NoGame(Round::HalfBye),
            Some(Outcome::Loss) => Kind::ZeroPointBye,
            None => token.kind,
        };
        settled.push(Token { kind, text: token.text.clone() });
    }
    settled
}

/// The rounds in a stretch with no separators, such as `W 1400 bye 1500 L`.
fn rounds(tokens: &[Token]) -> Result<Vec<Reading>, LineError> {
    let tokens = with_byes_settled(tokens);
    let opponents = tokens.iter().filter(|token| token.is_opponent()).count();
    let byes = tokens.iter().filter(|token| is_unplayed(token)).count();
    let has_words = tokens.iter().any(|token| token.kind == Kind::Unknown);
    if opponents + byes <= 1 || (opponents == 1 && has_words) {
        return Ok(vec![sentence::read(&tokens)?]);
    }
    let results = tokens.iter().filter(|token| token.outcome().is_some()).count();
    let mut readings = Vec::new();
    let mut rest = tokens.as_slice();
    while !rest.is_empty() {
        let (round, after) = rest.split_at(round_length(rest, results));
        let reading = sentence::read(round)?;
        if reading.entry.round == Round::Pending && results > 0 && !reading.is_announced {
            return Err(LineError::Unpaired);
        }
        readings.push(reading);
        rest = after;
    }
    Ok(readings)
}

fn is_unplayed(token: &Token) -> bool {
    matches!(token.kind, Kind::NoGame(_) | Kind::Bye | Kind::ZeroPointBye)
}

/// How many of `tokens` make up their first round: an opponent and a result in either order, or a
/// bye. Words after it go with it, up to the next round's first sign.
fn round_length(tokens: &[Token], results_on_line: usize) -> usize {
    let (mut has_opponent, mut has_result, mut is_bye) = (false, false, false);
    let mut words_since = 0;
    for (at, token) in tokens.iter().enumerate() {
        let is_forfeit = matches!(token.kind, Kind::NoGame(Round::ForfeitWin | Round::ForfeitLoss));
        let is_result = token.outcome().is_some() || is_forfeit;
        let is_whole = is_bye || (has_opponent && (has_result || results_on_line == 0));
        let begins_another = match token.kind {
            Kind::Opponent(_) => has_opponent || is_bye,
            Kind::Wish | Kind::Negation | Kind::Versus => is_whole,
            _ if is_result => has_result || is_bye,
            _ => is_unplayed(token) && (has_opponent || has_result || is_bye),
        };
        if begins_another {
            // A name leads its rating: "Ann 1400 W Bo 1500 L".
            return if token.is_opponent() && is_whole { at - words_since } else { at };
        }
        has_opponent |= token.is_opponent();
        has_result |= is_result;
        is_bye |= is_unplayed(token) && !is_forfeit;
        words_since = if token.is_name() { words_since + 1 } else { 0 };
    }
    tokens.len()
}

/// Asks about a reading that is in doubt. `None` when the answer is to leave it out.
fn settle(
    mut reading: Reading,
    line: usize,
    text: &str,
    review: &mut Review<LineError>,
) -> Option<Numbered> {
    let quoted: String = text.trim().chars().take(80).collect();
    let (win, loss) = (Round::Played(Outcome::Win), Round::Played(Outcome::Loss));
    let as_read = Some(reading.entry.round);
    let leave_out = ("Leave it out", None);
    let round = match &reading.doubt {
        None => as_read,
        Some(Doubt::WhoWon) => {
            let mut options = [("A win for you", Some(win)), ("A loss for you", Some(loss))];
            if as_read == Some(loss) {
                options.reverse();
            }
            review.ask(line, format!("Who won in “{quoted}”?"), options[0], &options[1..])
        }
        Some(Doubt::WhoForfeited) => review.ask(
            line,
            format!("Who got the point in “{quoted}”?"),
            ("You did", Some(Round::ForfeitWin)),
            &[("Your opponent did", Some(Round::ForfeitLoss))],
        ),
        Some(Doubt::WhichBye) => review.ask(
            line,
            format!("What was the bye in “{quoted}” worth?"),
            ("Half a point", Some(Round::HalfBye)),
            &[("A full point", Some(Round::FullBye)), ("Nothing", Some(Round::ForfeitLoss))],
        ),
        Some(Doubt::SameResult(outcome)) => review.ask(
            line,
            format!("Does the result in “{quoted}” go for each opponent?"),
            ("Yes, for each", Some(Round::Played(*outcome))),
            &[("No, the rest are still to play", Some(Round::Pending))],
        ),
        Some(Doubt::Subject(name)) => review.ask(
            line,
            format!("Is “{name}” the player whose results these are?"),
            ("Yes", as_read),
            &[("No, leave those games out", None)],
        ),
        Some(Doubt::Words(words)) => review.ask(
            line,
            format!("Does “{words}” change the result in “{quoted}”?"),
            ("No, count it as shown", as_read),
            &[leave_out],
        ),
        Some(Doubt::IsAGame) => review.ask(
            line,
            format!("Is “{quoted}” an opponent who is still to be played?"),
            ("Yes", as_read),
            &[leave_out],
        ),
    };
    reading.entry.round = round?;
    let unsure_of = reading.doubt.map(|doubt| match doubt {
        Doubt::Subject(words) | Doubt::Words(words) => words,
        _ => quoted,
    });
    Some(Numbered { number: reading.number, entry: reading.entry, line, unsure_of })
}
