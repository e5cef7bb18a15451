//! The prizes that a flyer offers one section.

use tournament::flyer::{self, Flyer, Purse, TrophyList};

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
    pub trophies: TrophyList,
    /// The name of the section whose prizes are used, where that could be in doubt.
    pub chosen_section: Option<String>,
}

/// What is typed under a flyer.
struct Figures {
    based_on: Option<u32>,
    /// In dollars.
    unrated_limit: Option<f64>,
}

impl Figures {
    fn read(form: &mut Form<'_>) -> Self {
        Self { based_on: form.get(BASED_ON), unrated_limit: form.get(UNRATED_LIMIT) }
    }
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
        let Figures { based_on, unrated_limit } = Figures::read(form);
        let address = form.address;
        if !address.has(pasted.text) {
            return Self::default();
        }
        let read = flyer::read(address.get(pasted.text), top_rating, &pasted.answers_in(address));
        let Some(mut flyer) = form.check(pasted.text, read) else { return Self::default() };
        let (chosen, sections) = (flyer.choose_section(section), flyer.sections());
        let mut purse = chosen.and_then(|chosen| flyer.purses.get(chosen).cloned());
        if let Some(Purse { terms, .. }) = &mut purse {
            if based_on.is_some() {
                terms.based_on = based_on;
                terms.counts_all_sections = false;
            }
            if let Some(dollars) = unrated_limit {
                terms.unrated_cents = Some((dollars * 100.0).round() as u64);
            }
        }
        let is_in_doubt = sections.len() > 1 || !(section.is_empty() || flyer.has_section(section));
        let name = chosen.and_then(|chosen| sections.get(chosen));
        Self {
            trophies: flyer.trophies(chosen),
            chosen_section: name.filter(|name| is_in_doubt && !name.is_empty()).cloned(),
            flyer: Some(flyer),
            purse,
        }
    }

    /// No prizes: there is no flyer, or its reader has not come. What is typed under it is still checked.
    pub(crate) fn unread(form: &mut Form<'_>) -> Self {
        Figures::read(form);
        Self::default()
    }

    pub fn doubts(&self) -> usize {
        self.flyer.as_ref().map_or(0, |flyer| flyer.review.doubts())
    }
}
