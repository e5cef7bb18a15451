//! The measurements, which take the constants that the code was built with.

pub mod events;
pub mod games;
pub mod pairings;
pub mod ratings;
mod rounding;
mod sections;
mod tenths;

use std::path::Path;

use anyhow::Result;
use evidence::Figures;

use crate::corpus::Corpus;

/// `folder` is the corpus's.
///
/// # Errors
/// When a section cannot be played, or the newer games cannot be read.
pub fn all(corpus: &Corpus, folder: &Path) -> Result<Figures> {
    let sections = &corpus.held_out;
    Ok(Figures {
        sections_fitted: corpus.to_fit.len(),
        sections_held_out: sections.len(),
        games: games::measure(sections),
        newer_games: games::measure_newer(folder)?,
        events: events::measure(sections)?,
        pairings: pairings::measure(sections)?,
        ratings: ratings::measure(sections),
    })
}
