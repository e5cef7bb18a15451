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
pub use trophies::{Trophy, TrophyList, trophies, trophy_winners, typed_trophies};

/// What an announcement offers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flyer {
    /// One for each section that has cash prizes.
    pub purses: Vec<Purse>,
    /// The whole fund, as stated.
    pub total_cents: Option<u64>,
    pub review: Review<Fault>,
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

impl Flyer {
    /// The prizes for the section called `name`. If there are several and none has that name, it asks.
    pub fn choose(&mut self, name: &str) -> Option<Purse> {
        let named = self.purses.iter().position(|purse| purse.is_for(name));
        let names: Vec<&str> = self.purses.iter().map(|purse| purse.name.as_str()).collect();
        let chosen = named.or_else(|| {
            crate::table::ask_which("Which section’s prizes?", &names, &mut self.review)
        })?;
        self.purses.get(chosen).cloned()
    }

    /// The prizes and their terms, one a line, in a form that [`read`] reads back the same.
    pub fn lines(&self) -> Vec<Line> {
        self.purses.iter().flat_map(|purse| purse.lines(self.purses.len() > 1)).collect()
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
    let found = statements::read(&tokens::sentences(text), &mut review);
    let (purses, total_cents) = assembly::assemble(&found, top_rating, &mut review);
    review.faults.sort_by_key(|fault| fault.line);
    Ok(Flyer { purses, total_cents, review })
}
