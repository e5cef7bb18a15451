//! Each page's notes. Their figures are computed by the code that the page itself runs.

pub mod analysis;
pub mod elo;
pub mod fide;
pub mod predict;
pub mod prizes;
pub mod us_chess;

use links::Page;

use crate::note::Note;

pub fn of(page: Page) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some(listing) = &page.info().listing {
        notes.push(Note::new("How do I use this page?", listing.how_to_use));
    }
    notes.extend(match page {
        Page::UsChess => us_chess::notes(),
        Page::Fide => fide::notes(),
        Page::Elo => elo::notes(),
        Page::Predict => predict::notes(),
        Page::Prizes => prizes::notes(),
        Page::ChessCom | Page::Lichess | Page::Games => analysis::notes(),
        _ => Vec::new(),
    });
    notes
}
