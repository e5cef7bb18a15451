//! Results as people type and text them: `W 1400`, `1400 1/2`, `R2 got beat by a 1610`, one a line
//! or all on one. A line is read whole or handed back with the reason.

mod entry;
mod kind;
mod line;
mod sentence;
mod tokens;
mod vocabulary;

pub use entry::{Entry, LineError, Numbered, ZERO_POINT_BYE};

use crate::review::{Answers, Review, numbered_lines};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 1_000_000;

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

/// The rounds in a message, and the reader's doubts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Message {
    /// In the order of their numbers. Either all have one, each its own, or none has.
    pub rounds: Vec<Numbered>,
    pub review: Review<LineError>,
}

/// Reads every line of `text`, and asks where its meaning is unsure.
///
/// # Errors
/// Only when the text is too long.
pub fn read_message(text: &str, answers: &Answers) -> Result<Message, TooLong> {
    if text.len() > MAX_BYTES {
        return Err(TooLong);
    }
    let mut review = Review::new(answers);
    let signs_are_results =
        numbered_lines(text).any(|(_, line)| line.trim().starts_with(['+', '=']));
    let mut rounds = Vec::new();
    for (number, text) in numbered_lines(text).filter(|(_, text)| !text.trim().is_empty()) {
        match line::read(number, text, signs_are_results, &mut review) {
            Ok(found) if found.is_empty() => review.skip(number, text, "no game in it"),
            Ok(found) => rounds.extend(found),
            Err(why) => review.fault(number, text, why),
        }
    }
    put_in_order(&mut rounds);
    Ok(Message { rounds, review })
}

/// A round with no number follows the one before it. If two then share a number, as in a message
/// about two events, the numbers are dropped and the text's order stands.
fn put_in_order(rounds: &mut [Numbered]) {
    let mut numbers = Vec::new();
    for round in rounds.iter() {
        numbers.push(round.number.unwrap_or(numbers.last().map_or(1, |last| last + 1)));
    }
    let distinct: std::collections::BTreeSet<&usize> = numbers.iter().collect();
    let usable =
        distinct.len() == rounds.len() && rounds.iter().any(|round| round.number.is_some());
    for (round, number) in rounds.iter_mut().zip(&numbers) {
        round.number = usable.then_some(*number);
    }
    rounds.sort_by_key(|round| round.number);
}

/// Reads every line of `text`. A line that [`read_message`] would ask about is not read.
///
/// # Errors
/// Only when the text is too long; bad lines are listed in the answer.
pub fn read(text: &str) -> Result<Pasted, TooLong> {
    let Message { rounds, review } = read_message(text, &Answers::default())?;
    let mut pasted = Pasted::default();
    let mut reasons = std::collections::BTreeMap::new();
    reasons.extend(review.skipped.iter().map(|skipped| (skipped.line, LineError::NoRating)));
    reasons.extend(review.faults.iter().map(|fault| (fault.line, fault.why.clone())));
    for round in &rounds {
        if let Some(word) = &round.unsure_of {
            reasons.insert(round.line, LineError::UnknownWord(word.clone()));
        }
    }
    let sure = rounds.into_iter().filter(|round| !reasons.contains_key(&round.line));
    pasted.entries.extend(sure.map(|round| round.entry));
    for (line, text) in numbered_lines(text) {
        let Some(why) = reasons.remove(&line) else { continue };
        if text.contains(char::is_alphanumeric) {
            pasted.unread.push(Unread { line, text: text.trim().to_owned(), why });
        }
    }
    Ok(pasted)
}
