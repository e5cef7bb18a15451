//! What the text is, and what it says.

use ratings::pasted::{self, Message, TooLong};
use ratings::review::{Answers, Review};
use tournament::flyer::{self, Flyer};
use tournament::paste::{self, Kind};
use tournament::table::{self, Table};

use super::params::{READ_AS, TEXT};
use crate::address::Address;

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Table(Table),
    Prizes(Flyer),
    Results(Message),
    TimeControl,
    Pgn,
    /// The text is blank, too long, or of no known kind.
    Nothing,
}

impl Reading {
    /// A kind that is none of the choices overrules nothing.
    pub fn of(address: &Address) -> Self {
        if !address.has(TEXT.text) {
            return Self::Nothing;
        }
        let (text, answers) = (address.get(TEXT.text), TEXT.answers_in(address));
        if let Ok(chosen) = READ_AS.read(address.get(READ_AS)) {
            return Self::as_kind(chosen, text, &answers).unwrap_or(Self::Nothing);
        }
        let unanswered = table::read(text, &Answers::default()).ok();
        match (paste::kind_given(text, unanswered.as_ref()), unanswered) {
            (Some(Kind::Table), Some(table)) if answers == Answers::default() => Self::Table(table),
            (Some(kind), _) => Self::as_kind(kind, text, &answers).unwrap_or(Self::Nothing),
            (None, _) => Self::Nothing,
        }
    }

    fn as_kind(kind: Kind, text: &str, answers: &Answers) -> Result<Self, TooLong> {
        Ok(match kind {
            Kind::Table => Self::Table(table::read(text, answers)?),
            Kind::Prizes => Self::Prizes(flyer::read(text, None, answers)?),
            Kind::Results => Self::Results(pasted::read_message(text, answers)?),
            Kind::TimeControl => Self::TimeControl,
            Kind::Pgn => Self::Pgn,
            _ => Self::Nothing,
        })
    }

    pub const fn kind(&self) -> Option<Kind> {
        match self {
            Self::Table(_) => Some(Kind::Table),
            Self::Prizes(_) => Some(Kind::Prizes),
            Self::Results(_) => Some(Kind::Results),
            Self::TimeControl => Some(Kind::TimeControl),
            Self::Pgn => Some(Kind::Pgn),
            Self::Nothing => None,
        }
    }

    pub fn review(&self) -> Option<Review<String>> {
        match self {
            Self::Table(table) => Some(table.review.worded()),
            Self::Prizes(flyer) => Some(flyer.review.worded()),
            Self::Results(message) => Some(message.review.worded()),
            Self::TimeControl | Self::Pgn => Some(Review::new(&Answers::default())),
            Self::Nothing => None,
        }
    }

    pub const fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub const fn flyer(&self) -> Option<&Flyer> {
        if let Self::Prizes(flyer) = self { Some(flyer) } else { None }
    }

    pub const fn message(&self) -> Option<&Message> {
        if let Self::Results(message) = self { Some(message) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::super::params::{EXAMPLES, address};
    use super::*;

    #[test]
    fn each_example_is_read_as_what_it_is_with_no_doubts() {
        for (example, kind) in EXAMPLES.iter().zip([Kind::Table, Kind::Prizes, Kind::Results]) {
            let reading = Reading::of(&address(example.text));
            assert_eq!((reading.kind(), reading.review().unwrap().doubts()), (Some(kind), 0));
        }
    }

    #[test]
    fn a_chosen_kind_overrules_the_likeliest() {
        let kind = |text, chosen| Reading::of(&address(text).with(READ_AS, chosen)).kind();
        assert_eq!(kind(EXAMPLES[0].text, "prizes"), Some(Kind::Prizes));
        assert_eq!(kind(EXAMPLES[0].text, "poem"), Some(Kind::Table));
        assert_eq!(kind(" ", "prizes"), None);
    }
}
