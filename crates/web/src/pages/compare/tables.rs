//! Two members' games with each other, and the opponents that both have faced.

use leptos::prelude::*;
use links::Lens;
use links::compare::{SHARED_TABLE, Side, meetings};
use ratings::Tally;
use uschess::career::Played;
use uschess::compare::{Meetings, Shared};
use words::counted;

use super::pair::{Pair, muted};
use crate::components::{Cell, LiveTable, Rows};
use crate::shared::career::{color_cell, event_cell, person_cell};

const FIRST_ROWS: usize = 25;
const NOT_YET: &str = "This comes with the lists of games.";

/// As the first member had them.
pub fn head_to_head(pair: Pair) -> AnyView {
    let (played, second) = (*Side::First.of(&pair.played), Side::Second.of(&pair.careers).found.id);
    let met = Memo::new(move |_| Some(meetings(&played.get()?, second)));
    let drawn = move || {
        pair.lens.track();
        met.get().map_or_else(|| muted(NOT_YET), |games| their_games(games, pair))
    };
    drawn.into_any()
}

fn their_games(games: Vec<Played>, pair: Pair) -> AnyView {
    let (id, lens) = (Side::First.of(&pair.careers).found.id, pair.lens.get());
    let Tally { wins, draws, losses } = games.iter().map(|played| played.outcome).collect();
    let summary = format!(
        "{} won {wins}, drew {draws} and lost {losses}.",
        Side::First.of(&pair.names.read_value())
    );
    let summary = (!games.is_empty()).then(|| view! { <p>{summary}</p> });
    let table = Rows::of(games)
        .text("Event", move |Played { game, .. }| {
            event_cell(game, id, lens).note(words::date(game.date))
        })
        .chip("Result", |played| played.outcome)
        .chip("Color", |played| color_cell(&played.game))
        .show_or("Their games", "They have not met in this rating and period.");
    view! { <div class="stack narrow">{summary}{table}</div> }.into_any()
}

pub fn shared_opponents(pair: Pair) -> AnyView {
    let shared = Memo::new(move |_| pair.found.get().map(|found| found.shared).unwrap_or_default());
    let table = LiveTable::new("Shared opponents", SHARED_TABLE)
        .paged(FIRST_ROWS)
        .searchable()
        .downloadable()
        .show(move || shared_rows(shared.get(), &pair.names.read_value(), pair.lens.get()));
    let nothing = move || match &*pair.found.read() {
        None => Some(muted(NOT_YET)),
        Some(found) => found.shared.is_empty().then(|| muted("None in this rating and period.")),
    };
    view! {
        {nothing}
        <div class="stack" hidden=move || shared.read().is_empty()>
            {table}
            {pair.ratings.status()}
        </div>
    }
    .into_any()
}

fn shared_rows(shared: Vec<Shared>, names: &[String; 2], lens: Lens) -> Rows<Shared> {
    let mut rows =
        Rows::of(shared).text("Opponent", move |one| person_cell(&one.name, Some(one.id), lens));
    for side in Side::BOTH {
        let name = side.of(names);
        rows = rows.text(&format!("{name}, W–D–L"), move |one| results(side.of(&one.sides)));
    }
    for side in Side::BOTH {
        let heading = format!("Rating when facing {}", side.of(names));
        rows = rows.number(&heading, move |one| ratings_then(side.of(&one.sides)));
    }
    rows
}

fn results(Meetings { tally, .. }: &Meetings) -> Cell {
    Cell::tally(*tally).note(format!("in {}", counted(tally.games() as usize, "game")))
}

fn ratings_then(meetings: &Meetings) -> Cell {
    match meetings.ratings {
        Some((low, high)) if low < high => Cell::valued(high.into(), format!("{low}–{high}")),
        Some((rating, _)) => rating.into(),
        None => Cell::none(),
    }
}
