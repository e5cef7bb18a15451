//! The one path on which every favorite wins.

use std::sync::Arc;

use leptos::prelude::*;
use links::predict::{PATH_TABLE, Setup};
use ratings::shown_change;
use tournament::tiebreak::Placing;
use tournament::{Path, if_ratings_hold};

use crate::components::{Card, Cell, Fold, LiveTable, Rows};
use crate::shared::crosstable;

const ONE_PATH: &str = "Every open game goes to the higher rating. This is one path, not a \
    forecast. Opponents are given by number.";

struct Played {
    setup: Setup,
    path: Path,
}

impl Played {
    /// In the whole field, from 0.
    fn row_of(&self, player: usize) -> usize {
        self.setup.people[player].row
    }

    fn name_cell(&self, player: usize) -> Cell {
        Cell::text(self.setup.name(player)).note(format!("No. {}", self.row_of(player) + 1))
    }
}

struct Row {
    played: Arc<Played>,
    placing: Placing,
}

impl Row {
    fn rating_before(&self) -> f64 {
        self.played.setup.event.players[self.placing.player].prior.rating.get()
    }

    fn rating_cell(&self) -> Cell {
        let is_new = self.played.setup.event.players[self.placing.player].is_new();
        Cell::number(self.rating_before(), 0).note(if is_new { "assumed" } else { "" })
    }

    fn change_cell(&self) -> Cell {
        let after = self.played.path.ratings[self.placing.player];
        Cell::change(shown_change(self.rating_before(), after), 0)
    }

    fn game_cell(&self, game: usize) -> Cell {
        let (path, player) = (&self.played.path, self.placing.player);
        let Some(turn) = path.turns[player].get(game) else { return Cell::none() };
        let cell = crosstable::turn(turn.renumbered(|opponent| self.played.row_of(opponent)));
        if path.rematches.contains(&(game, player)) { cell.and_note("rematch") } else { cell }
    }
}

pub fn card(setup: Setup) -> Option<AnyView> {
    let played = Arc::new(Played { path: if_ratings_hold(&setup.event).ok()?, setup });
    let for_table = played.clone();
    let table = LiveTable::new("If ratings hold", PATH_TABLE).paged(25).downloadable();
    let card = view! {
        <Card title="If ratings hold">
            <p class="hint">{ONE_PATH}</p>
            {table.show(move || columns(&for_table))}
            <Fold title="Tiebreaks">{tiebreaks(&played)}</Fold>
        </Card>
    };
    Some(card.into_any())
}

fn columns(played: &Arc<Played>) -> Rows<Row> {
    let row = |placing: &Placing| Row { played: played.clone(), placing: placing.clone() };
    let mut rows = Rows::<Row>::of(played.path.placings.iter().map(row).collect::<Vec<_>>())
        .text("Player", |row| row.played.name_cell(row.placing.player))
        .lead("Score", |row| row.placing.score)
        .number("Rating", Row::rating_cell)
        .number("Change", Row::change_cell)
        .marked(|row| row.played.setup.me == Some(row.placing.player));
    for (game, name) in played.setup.game_names().iter().enumerate() {
        let round = game / played.setup.event.games_a_round() + 1;
        rows = rows.round(name, move |row| row.game_cell(game)).labelled(&format!("R{round}"));
    }
    rows
}

/// Quads and the Swiss that takes their last players have different tiebreaks, and so a table each.
fn tiebreaks(played: &Arc<Played>) -> Vec<AnyView> {
    let table = |placings: &[Placing]| {
        let played = played.clone();
        crosstable::tiebreaks(placings.to_vec(), move |player| played.name_cell(player))
    };
    let placings = &played.path.placings;
    placings.chunk_by(|a, b| a.tiebreaks.len() == b.tiebreaks.len()).map(table).collect()
}
