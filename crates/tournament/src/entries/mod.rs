//! Entry lists, as copied from a club's page or a spreadsheet.
//!
//! With a header, each column means what it says. Without one, each value is known by its form.

pub(crate) mod cells;
mod columns;

use ratings::Rating;
use ratings::pasted::{MAX_BYTES, TooLong};

use columns::Column;
pub(crate) use columns::is_id;

/// A rating as a list gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    Unrated,
    /// With the game count of a provisional rating.
    Rated(Rating, Option<u32>),
}

impl Listed {
    /// `1450`, `1450P12`, `1450/12`, `1450 (P12)`, `1450*`, `1,450`, `Unr`.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase().replace([' ', '\u{a0}', '\u{202f}', '(', ')', '*'], "");
        if ["unr", "unr.", "unrated", "new", "nr", "0"].contains(&text.as_str()) {
            return Some(Self::Unrated);
        }
        let (rating, games) = text.split_once(['p', '/']).unwrap_or((&text, ""));
        let grouped = matches!(rating.as_bytes(), [_, b',' | b'.', _, _, _]);
        let rating =
            if grouped { rating.replace([',', '.'], "") } else { rating.replace(',', ".") };
        Some(Self::Rated(
            rating.parse().ok()?,
            if games.is_empty() { None } else { Some(games.parse::<u8>().ok()?.into()) },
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
        let bare = |word: &str| word.trim_matches(['(', ')', '[', ']', '*', ',', '-']).to_owned();
        let gone = |word: &str| {
            ["withdrawn", "withdrew", "wd", "w/d"].contains(&bare(word).to_lowercase().as_str())
        };
        let title = |word: &str| {
            ["GM", "IM", "FM", "CM", "NM", "LM", "WGM", "WIM", "WFM", "WCM"]
                .contains(&bare(word).as_str())
        };
        self.withdrawn |= text.split_whitespace().any(gone);
        let words: Vec<&str> =
            text.split_whitespace().filter(|word| !gone(word) && !title(word)).collect();
        self.name = words.join(" ").trim_matches([',', '-', ' ']).to_owned();
    }
}

/// The round numbers in text such as `1, 3`, `R2 & R4` or `1-3`.
pub fn bye_rounds(text: &str) -> Vec<usize> {
    let text = text.replace("1/2", " ").replace("0.5", " ");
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

/// A file's text: UTF-16 with a byte-order mark, UTF-8, or else Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks::<2>().0.iter().map(|pair| unit(*pair)).collect::<Vec<_>>(),
        )
    };
    match bytes {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().map(|byte| char::from(*byte)).collect()),
    }
}

/// Reads every line of `text`.
///
/// # Errors
/// Only when the text is over 1 MB; bad lines are listed in the answer.
pub fn read(text: &str) -> Result<List, TooLong> {
    if text.len() > MAX_BYTES {
        return Err(TooLong);
    }
    let (mut list, mut lines_read) = (List::default(), Vec::new());
    let (mut header, mut section) = (None::<Vec<Column>>, String::new());
    for (line, text, cells) in cells::rows(text) {
        if let Some(columns) = columns::header(&cells) {
            header = Some(columns).filter(|_| cells.len() > 1);
            continue;
        }
        let by_header = header
            .as_ref()
            .filter(|_| cells.len() > 1)
            .map(|columns| columns::by_header(columns, &cells));
        let found = by_header
            .map_or_else(|| columns::by_form(&cells), |entry| entry.map(|entry| vec![entry]));
        if let (Err(LineError::NothingToGoOn), Some(heading)) =
            (&found, columns::section_heading(&cells))
        {
            section = heading;
            continue;
        }
        for entry in
            found.map_or_else(|why| vec![Err(why)], |entries| entries.into_iter().map(Ok).collect())
        {
            let entry = entry.map(|entry| {
                if entry.section.is_empty() {
                    Entry { section: section.clone(), ..entry }
                } else {
                    entry
                }
            });
            match entry.and_then(|entry| admit(entry, &list.entries, &lines_read)) {
                Ok(entry) => {
                    list.entries.push(entry);
                    lines_read.push(line);
                }
                Err(why)
                    if list.unread.last().is_some_and(|last| (last.0, &last.2) == (line, &why)) => {
                }
                Err(why) => list.unread.push((line, text.chars().take(200).collect(), why)),
            }
        }
    }
    Ok(list)
}

impl Entry {
    /// The same ID, or the same name and rating, in the same section.
    pub fn repeats(&self, other: &Self) -> bool {
        let named = !self.name.is_empty()
            && self.name.eq_ignore_ascii_case(&other.name)
            && self.rating == other.rating;
        self.id == other.id
            && (self.id.is_some() || named)
            && self.section == other.section
            && self.withdrawn == other.withdrawn
    }
}

fn admit(entry: Entry, earlier: &[Entry], lines: &[usize]) -> Result<Entry, LineError> {
    if earlier.len() == crate::MAX_PLAYERS {
        return Err(LineError::TooMany);
    }
    earlier
        .iter()
        .position(|other| other.repeats(&entry))
        .map_or(Ok(entry), |at| Err(LineError::Repeat(lines[at])))
}
