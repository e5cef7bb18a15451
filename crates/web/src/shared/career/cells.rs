//! The cells of a table of games.

use ratings::us_chess::Pool;
use uschess::{Game, MemberId};

use crate::components::Cell;

/// A name, which leads to the player's page if they have an ID.
pub fn person_cell(name: &str, id: Option<MemberId>, pool: Pool) -> Cell {
    match id {
        Some(id) => Cell::text(name).link(links::player::address(id, pool)),
        None => Cell::text(name),
    }
}

pub fn event_cell(game: &Game, pool: Pool) -> Cell {
    Cell::text(&game.event_name).link(links::section::address(game.key, pool, None))
}

pub fn color_cell(game: &Game) -> Cell {
    game.color.map(|color| color.name()).into()
}
