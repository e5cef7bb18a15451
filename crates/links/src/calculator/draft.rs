//! One round as it was typed, right or wrong.

use ratings::pasted::{Entry, ZERO_POINT_BYE};
use ratings::{Outcome, Round};

use super::source::{Source, escape, unescape};
use crate::form::Detail;

/// What stands for a rating when there is none.
pub const UNRATED: &str = "unrated";

const MARKS: [(char, Round); 8] = [
    ('W', Round::Played(Outcome::Win)),
    ('D', Round::Played(Outcome::Draw)),
    ('L', Round::Played(Outcome::Loss)),
    ('B', Round::FullBye),
    ('H', Round::HalfBye),
    ('X', Round::ForfeitWin),
    ('F', Round::ForfeitLoss),
    ('?', Round::Pending),
];

pub const DETAILS: [Detail; 5] =
    [Detail::Same, Detail::EarlierGames, Detail::OtherResults, Detail::Title, Detail::Federation];

const fn name_of(detail: Detail) -> &'static str {
    match detail {
        Detail::Same => "same",
        Detail::EarlierGames => "played",
        Detail::OtherResults => "others",
        Detail::Title => "title",
        Detail::Federation => "fed",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    same: String,
    earlier_games: String,
    other_results: String,
    title: String,
    federation: String,
}

/// One row of the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub round: Round,
    pub rating: String,
    pub name: String,
    /// Set when the opponent was looked up.
    pub source: Option<Source>,
    details: Details,
}

impl Draft {
    pub fn new(round: Round, rating: String, name: String) -> Self {
        Self { round, rating, name, ..Self::default() }
    }

    pub fn detail(&self, detail: Detail) -> &str {
        match detail {
            Detail::Same => &self.details.same,
            Detail::EarlierGames => &self.details.earlier_games,
            Detail::OtherResults => &self.details.other_results,
            Detail::Title => &self.details.title,
            Detail::Federation => &self.details.federation,
        }
    }

    pub fn set_detail(&mut self, detail: Detail, value: String) {
        match detail {
            Detail::Same => self.details.same = value,
            Detail::EarlierGames => self.details.earlier_games = value,
            Detail::OtherResults => self.details.other_results = value,
            Detail::Title => self.details.title = value,
            Detail::Federation => self.details.federation = value,
        }
    }

    /// The index of the earlier row that this one repeats.
    pub fn same_as(&self) -> Option<usize> {
        self.details.same.parse::<usize>().ok()?.checked_sub(1)
    }

    pub fn set_same_as(&mut self, earlier: Option<usize>) {
        self.details.same = earlier.map(|index| (index + 1).to_string()).unwrap_or_default();
    }

    /// A rating typed over a looked-up one is someone else's, so the rest of that look-up goes.
    pub fn type_rating(&mut self, text: String) {
        self.drop_source();
        self.rating = text;
    }

    /// Names the opponent, whose values are then wanted.
    pub fn choose(&mut self, id: &str, name: String) {
        self.drop_source();
        self.source = Some(Source::chosen(id));
        self.name = name;
    }

    /// Takes a look-up's values. A detail that was typed stays.
    pub fn fill(&mut self, list: &str, rating: &str, details: &[(Detail, String)]) {
        let Some(mut source) = self.source.take() else { return };
        list.clone_into(&mut source.list);
        rating.clone_into(&mut self.rating);
        for (detail, value) in details {
            if source.owns(name_of(*detail), self.detail(*detail)) {
                source.record(name_of(*detail), value);
                self.set_detail(*detail, value.clone());
            }
        }
        self.source = Some(source);
    }

    fn drop_source(&mut self) {
        let Some(source) = self.source.take() else { return };
        self.name.clear();
        for detail in DETAILS {
            if source.owns(name_of(detail), self.detail(detail)) {
                self.set_detail(detail, String::new());
            }
        }
    }

    /// The title and federation, as far as they are given.
    pub fn affiliation(&self) -> String {
        format!("{} {}", self.details.title, self.details.federation).trim().to_uppercase()
    }

    /// "Win", "Half-point bye".
    pub fn what_happened(&self) -> &'static str {
        match self.round {
            Round::ForfeitLoss if self.name == ZERO_POINT_BYE => ZERO_POINT_BYE,
            round => words::round(round),
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_unrated(&self) -> bool {
        ["u", "unr", UNRATED].iter().any(|word| word.eq_ignore_ascii_case(self.rating.trim()))
    }

    /// Anything that is not understood stays in the rating, where the form will point it out.
    pub(super) fn decode(item: &str) -> Self {
        let mut parts = item.split(';');
        let head = parts.next().unwrap_or_default();
        let marked = MARKS.iter().find_map(|(mark, round)| {
            let rest = head.strip_prefix([*mark, mark.to_ascii_lowercase()])?;
            (round.is_game() || is_digits(rest)).then_some((*round, rest))
        });
        let (round, rating) = marked.unwrap_or((Round::Pending, head));
        let mut draft = Self::new(round, unescape(rating), String::new());
        for part in parts {
            let known = part.split_once(':').and_then(|(name, value)| {
                Some((DETAILS.into_iter().find(|detail| name_of(*detail) == name)?, value))
            });
            match known {
                Some((detail, value)) => draft.set_detail(detail, unescape(value)),
                None => draft.rating = format!("{};{}", draft.rating, unescape(part)),
            }
        }
        draft
    }

    pub(super) fn encode(&self) -> String {
        let starts_like_a_mark = self.rating.starts_with(|c: char| !c.is_ascii_digit());
        let mut item = String::new();
        if self.round != Round::Pending || starts_like_a_mark {
            item.extend(MARKS.iter().find(|(_, round)| *round == self.round).map(|(mark, _)| mark));
        }
        if self.round.is_game() || is_digits(&self.rating) {
            item += &escape(&self.rating);
        }
        for detail in DETAILS.into_iter().filter(|detail| !self.detail(*detail).is_empty()) {
            item += &format!(";{}:{}", name_of(detail), escape(self.detail(detail)));
        }
        item
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

impl From<Entry> for Draft {
    fn from(entry: Entry) -> Self {
        let rating = match entry.opponent {
            Some(rating) => rating.to_string(),
            None if entry.round.is_game() => UNRATED.to_owned(),
            None => String::new(),
        };
        Self::new(entry.round, rating, entry.name)
    }
}
