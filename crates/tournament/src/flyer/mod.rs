//! Prize lists as announcements write them, on one line or many, among fees and schedules.
//!
//! `tokens` cuts the text into sentences, `amounts` finds the money in each, `labels` reads the words
//! around it, `statements` says what each amount is, and `assembly` sorts the prizes into sections and
//! places, and `checks` looks for signs of a misreading.
//!
//! ```
//! use ratings::review::Answers;
//!
//! let text = "EF: $40. $$900 b/40: $400-250, U1600 $150-100.";
//! let flyer = tournament::flyer::read(text, None, &Answers::default())?;
//! assert_eq!((flyer.purses[0].cents(), flyer.purses[0].terms.based_on), (90_000, Some(40)));
//! # Ok::<(), ratings::pasted::TooLong>(())
//! ```

mod amounts;
mod assembly;
mod checks;
mod labels;
mod purse;
mod statements;
mod terms;
mod tokens;
mod trophies;

use ratings::pasted::{MAX_BYTES, TooLong};
use ratings::review::{Answers, Review};

pub use purse::{Offer, Purse, Terms};
pub(crate) use statements::{A_FEE, A_TROPHY};
pub use trophies::{Trophy, TrophyList, trophy_winners, typed_trophies};

/// What an announcement offers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flyer {
    /// One for each section that has cash prizes.
    pub purses: Vec<Purse>,
    /// The whole fund, as stated.
    pub total_cents: Option<u64>,
    pub review: Review<Fault>,
    awards: Vec<trophies::Awards>,
}

/// Why a line's money was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum Fault {
    NoAmount,
    BadAmount,
    Uneven,
    PercentOfWhat,
    ByScore,
    StrayNumber,
    TooMany,
}

impl Fault {
    pub(crate) const fn why(self) -> &'static str {
        match self {
            Self::NoAmount => "it has no amount",
            Self::BadAmount => "write amounts like 400 or $37.50, up to a million",
            Self::Uneven => {
                "its places and amounts don’t pair up; give each an amount, or say “each”"
            }
            Self::PercentOfWhat => {
                "it is a percentage, and no total is given; add “Prize fund $500”"
            }
            Self::ByScore => {
                "it goes by score, and only prizes for places and classes are worked out here"
            }
            Self::StrayNumber => "a number in it is neither an amount nor a limit such as U1800",
            Self::TooMany => "a list can have at most 64 prizes",
        }
    }
}

/// One line of a flyer's plain form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub text: String,
    /// For a prize, its name; otherwise the text again.
    pub label: String,
    /// The amount, if the line is a prize.
    pub cents: Option<u64>,
}

/// What two spellings of a section's name have in common.
fn section_key(name: &str) -> String {
    name.to_lowercase().replace("under", "u").replace(|c: char| !c.is_alphanumeric(), "")
}

/// Which of `names` is `wanted`. "Reserve" is "Reserve (U1800)" if no other could be.
fn position_of(wanted: &str, names: &[String]) -> Option<usize> {
    let key = section_key(wanted);
    if key.is_empty() {
        return None;
    }
    let without_aside = |name: &str| section_key(name.split('(').next().unwrap_or_default());
    let is_near =
        |name: &str| without_aside(name) == key || section_key(name) == without_aside(wanted);
    let near: Vec<usize> =
        (0..names.len()).filter(|at| !names[*at].is_empty() && is_near(&names[*at])).collect();
    let same = names.iter().position(|name| section_key(name) == key);
    same.or(near.first().copied().filter(|_| near.len() == 1))
}

impl Flyer {
    /// The sections that have cash, and then those that have only trophies.
    pub fn sections(&self) -> Vec<String> {
        let mut names: Vec<String> = self.purses.iter().map(|purse| purse.name.clone()).collect();
        for name in self.awards.iter().filter_map(|awards| awards.section.as_ref()) {
            if position_of(name, &names).is_none() {
                names.push(name.clone());
            }
        }
        names
    }

    /// Whether one of its [`sections`](Self::sections) is called `name`.
    pub fn has_section(&self, name: &str) -> bool {
        position_of(name, &self.sections()).is_some()
    }

    /// Which of its [`sections`](Self::sections) is the one called `name`. If there are several and
    /// none has that name, it asks.
    pub fn choose_section(&mut self, name: &str) -> Option<usize> {
        let sections = self.sections();
        let names: Vec<&str> = sections.iter().map(String::as_str).collect();
        position_of(name, &sections).or_else(|| {
            crate::table::ask_which("Which section’s prizes?", &names, &mut self.review)
        })
    }

    /// The cash prizes for the section called `name`, as [`choose_section`](Self::choose_section) finds it.
    pub fn choose(&mut self, name: &str) -> Option<Purse> {
        let chosen = self.choose_section(name)?;
        self.purses.get(chosen).cloned()
    }

    pub fn has_trophies(&self) -> bool {
        self.awards.iter().any(|awards| !awards.list.trophies.is_empty())
    }

    /// The trophies of one of its [`sections`](Self::sections), with those that are for all: places
    /// first, and then classes from the highest.
    pub fn trophies(&self, section: Option<usize>) -> TrophyList {
        let sections = self.sections();
        let applies = |awards: &&trophies::Awards| {
            awards.section.as_ref().is_none_or(|name| position_of(name, &sections) == section)
        };
        TrophyList::joined(self.awards.iter().filter(applies).map(|awards| awards.list.clone()))
    }

    /// The prizes and their terms, one a line, in a form that [`read`] reads back the same.
    pub fn lines(&self) -> Vec<Line> {
        let is_named = self.purses.len() > 1 || self.awards.iter().any(|own| own.section.is_some());
        self.purses.iter().flat_map(|purse| purse.lines(is_named)).collect()
    }

    /// Its trophies, as lines to follow its [`lines`](Self::lines).
    pub fn trophy_lines(&self) -> Vec<String> {
        self.awards.iter().flat_map(trophies::Awards::lines).collect()
    }
}

/// Reads an announcement. `top_rating` is the highest in the section that the prizes are wanted for, if
/// that is known: it shows when "Under 1800" cannot be that section's name.
///
/// # Errors
/// Only when the text is over 1 MB. Whatever else is wrong is in the answer's review.
pub fn read(text: &str, top_rating: Option<i32>, answers: &Answers) -> Result<Flyer, TooLong> {
    if text.len() > MAX_BYTES {
        return Err(TooLong);
    }
    let mut review = Review::new(answers);
    let sentences = tokens::sentences(text);
    let found = statements::read(&sentences, &mut review);
    let (purses, total_cents) = assembly::assemble(&found, top_rating, &mut review);
    review.faults.sort_by_key(|fault| fault.line);
    let awards = trophies::read(&sentences, &purses);
    Ok(Flyer { purses, total_cents, review, awards })
}
