//! The prizes that a flyer offers one section.

use tournament::flyer::{self, Flyer, Purse};

use super::params::{BASED_ON, UNRATED_LIMIT};
use crate::common::PasteParams;
use crate::form::Form;

/// [`Offered::read`], which a page may download only once it has a flyer.
pub type Reader = fn(&mut Form<'_>, PasteParams, &str, Option<i32>) -> Offered;

/// A flyer, and the prizes in it for one section.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offered {
    /// `None` when there is no text, or too much.
    pub flyer: Option<Flyer>,
    pub purse: Option<Purse>,
}

impl Offered {
    /// The flyer in `pasted`, for the section called `section` whose highest rating is
    /// `top_rating`. The figures typed under it go before the flyer's own.
    pub fn read(
        form: &mut Form<'_>,
        pasted: PasteParams,
        section: &str,
        top_rating: Option<i32>,
    ) -> Self {
        let (based_on, unrated_limit) = (form.get(BASED_ON), form.get(UNRATED_LIMIT));
        let address = form.address;
        if !address.has(pasted.text) {
            return Self::default();
        }
        let read = flyer::read(address.get(pasted.text), top_rating, &pasted.answers_in(address));
        let mut flyer = form.check(pasted.text, read);
        let mut purse = flyer.as_mut().and_then(|flyer| flyer.choose(section));
        if let Some(Purse { terms, .. }) = &mut purse {
            if based_on.is_some() {
                terms.based_on = based_on;
                terms.counts_all_sections = false;
            }
            if let Some(dollars) = unrated_limit {
                terms.unrated_cents = Some((dollars * 100.0).round() as u64);
            }
        }
        Self { flyer, purse }
    }

    pub fn doubts(&self) -> usize {
        self.flyer.as_ref().map_or(0, |flyer| flyer.review.doubts())
    }

    /// The name of the section whose prizes are used, where the flyer has several.
    pub fn chosen_section(&self) -> Option<&str> {
        let name = self.purse.as_ref()?.name.as_str();
        let is_one_of_several = self.flyer.as_ref()?.purses.len() > 1;
        (is_one_of_several && !name.is_empty()).then_some(name)
    }
}
