//! The players of an entry list. [`read`] is the part of [`crate::table`]'s answer that concerns them.

use ratings::Rating;
use ratings::pasted::TooLong;
use ratings::review::Answers;

use crate::person::Person;
use crate::table::{self, Fault};

/// Whether `text` has the form of a US Chess ID.
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A rating as a list gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    Unrated,
    /// With the game count of a provisional rating.
    Rated(Rating, Option<u32>),
}

impl Listed {
    /// `None` for an unrated player.
    pub const fn rating(self) -> Option<Rating> {
        if let Self::Rated(rating, _) = self { Some(rating) } else { None }
    }

    /// `1450`, `1450P12`, `1450/12`, `1450 (P12)`, `1450*`, `1,450`, `Unr`.
    pub fn read(text: &str) -> Option<Self> {
        // Nearly every cell of a large field is empty or a plain number.
        if text.is_empty() {
            return None;
        }
        if let Ok(1..) = text.parse::<u16>() {
            return text.parse().ok().map(|rating| Self::Rated(rating, None));
        }
        let text = text.to_lowercase().replace([' ', '\u{a0}', '\u{202f}', '(', ')', '*'], "");
        let unrated = ["unr", "unrated", "unrat", "unrtd", "new", "nr", "ur", "nnnn", "0", "0000"];
        if unrated.contains(&text.trim_end_matches('.')) {
            return Some(Self::Unrated);
        }
        let (rating, games) = text.split_once(['p', '/']).unwrap_or((&text, ""));
        let grouped = matches!(rating.as_bytes(), [_, b',' | b'.', _, _, _]);
        let rating =
            if grouped { rating.replace([',', '.'], "") } else { rating.replace(',', ".") };
        Some(Self::Rated(
            rating.parse().ok()?,
            if games.is_empty() {
                None
            } else {
                Some(games.parse::<u16>().ok().filter(|games| *games < 1000)?.into())
            },
        ))
    }
}

/// One player of a list, with a rating, an ID or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub name: String,
    /// Eight digits.
    pub id: Option<String>,
    pub rating: Option<Listed>,
    pub section: String,
    pub team: String,
    /// Rounds, from 1, with a requested half-point bye.
    pub byes: Vec<usize>,
    pub withdrawn: bool,
}

impl Entry {
    /// Takes titles and "(Withdrawn)" out of a name.
    pub(crate) fn set_name(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        let is_mixed_case = text.contains(char::is_lowercase);
        let mut kept = Vec::new();
        for (at, word) in words.iter().enumerate() {
            // In capitals, Im is a surname too: "IM, DAVID" or "DAVID IM".
            let leads = at == 0 && words.len() > 2 && !word.ends_with(',');
            let could_be_title = is_mixed_case || leads || word.starts_with(['(', '[']);
            let bare = word.trim_matches(['(', ')', '[', ']', '*', ',', '-']);
            if table::is_withdrawal(word) {
                self.withdrawn = true;
            } else if !(could_be_title && table::is_title(bare)) {
                kept.push(*word);
            }
        }
        self.name = kept.join(" ").trim_matches([',', '-', ' ']).to_owned();
    }

    pub fn person(&self) -> Person {
        Person::new(self.id.as_deref(), &self.name)
    }

    /// The same person in the same section. Without IDs, the ratings must agree too.
    pub fn repeats(&self, other: &Self) -> bool {
        self.person().is(&other.person())
            && (self.id.is_some() && other.id.is_some() || self.rating == other.rating)
            && self.section == other.section
            && self.withdrawn == other.withdrawn
    }
}

/// The round numbers in text such as `1, 3`, `R2 & R4` or `1-3`.
pub fn bye_rounds(text: &str) -> Vec<usize> {
    if text.is_empty() {
        return Vec::new();
    }
    let text = text.replace("1/2", " ").replace("0.5", " ").replace(".0", " ");
    let span = |part: &str| {
        let mut ends = part.split('-').filter_map(|number| number.parse::<usize>().ok());
        let first = ends.next()?;
        Some(first..=ends.next().unwrap_or(first).min(99).max(first))
    };
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(span)
        .flatten()
        .take(99)
        .collect()
}

/// Why a line gave no entry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error("it has neither an eight-digit ID nor a rating")]
    NothingToGoOn,
    #[error("“{0}” is not a rating from 100 to 3500")]
    Rating(String),
    #[error("“{0}” is not an eight-digit US Chess ID")]
    Id(String),
    #[error("it has several ratings; add a header line that says which is which")]
    SeveralRatings,
    #[error("it asks for a bye but gives no round; write it like “bye round 2”")]
    ByeWithNoRound,
    #[error("it repeats line {0}")]
    Repeat(usize),
    #[error("it is past the limit of 1,000 players")]
    TooMany,
}

/// What a text held.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub entries: Vec<Entry>,
    /// Each line's number, its text, and the reason.
    pub unread: Vec<(usize, String, LineError)>,
}

/// A file's text, in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> String {
    decoding::text(bytes)
}

/// Reads every line of `text`. Where [`table::read`] would ask a question, the likely answer stands.
///
/// # Errors
/// Only when the text is over 1 MB; bad lines are listed in the answer.
pub fn read(text: &str) -> Result<List, TooLong> {
    let table = table::read(text, &Answers::default())?;
    let mut list = List::default();
    let mut rows: Vec<(usize, Entry)> = Vec::new();
    for section in &table.sections {
        for row in &section.rows {
            let entry = Entry { rating: section.rating_of(row), ..row.entry.clone() };
            if entry.id.is_some() || entry.rating.is_some() {
                rows.push((row.line, entry));
            } else {
                list.unread.push((row.line, entry.name, LineError::NothingToGoOn));
            }
        }
    }
    rows.sort_by_key(|(line, _)| *line);
    list.entries.extend(rows.into_iter().map(|(_, entry)| entry));
    for skipped in table.review.skipped {
        list.unread.push((skipped.line, skipped.text, LineError::NothingToGoOn));
    }
    for fault in table.review.faults {
        if let Fault::Entry(why) = fault.why {
            list.unread.push((fault.line, fault.text, why));
        }
    }
    list.unread.sort_by_key(|(line, ..)| *line);
    Ok(list)
}
