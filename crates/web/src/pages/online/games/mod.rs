//! The Games tab: all the games to search, or one of them on the board.

mod list;
mod moves;
mod viewer;

use leptos::prelude::*;
use study::Showing;

use super::session::Session;

pub fn tab(session: Session) -> AnyView {
    let game = Memo::new(move |_| match session.reading.read().wish.showing {
        Showing::Game(id) => Some(id),
        _ => None,
    });
    let content = move || match game.get() {
        Some(id) => untrack(|| viewer::view(session, id)),
        None => untrack(|| list::view(session)),
    };
    content.into_any()
}
