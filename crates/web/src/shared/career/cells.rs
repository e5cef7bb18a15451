//! The cells of a table of games.

use links::Lens;
use uschess::{Game, MemberId};

use crate::components::Cell;

/// A name, which leads to the player's page if they have an ID.
pub fn person_cell(name: &str, id: Option<MemberId>, lens: Lens) -> Cell {
    match id {
        Some(id) => Cell::text(name).link(lens.player(id)),
        None => Cell::text(name),
    }
}

/// It opens on `player`, whose game it is.
pub fn event_cell(game: &Game, player: MemberId, lens: Lens) -> Cell {
    Cell::text(&game.event_name).link(lens.section(game.key, Some(player)))
}

pub fn color_cell(game: &Game) -> Cell {
    game.color.map(|color| color.name()).into()
}
