//! The tables by opening and by variation, whose rows lead to the board.

use leptos::prelude::*;
use links::analysis::VARIATIONS_TABLE;
use links::analysis::steps::{to_games, to_line};
use study::{Breakdown, Node, Overview, Repertoire, Row};

use super::super::scores::{FIRST_ROWS, in_a_card, scores_leading};
use super::super::wording;
use crate::components::{LiveTable, Rows};

fn leading_to_the_board(heading: &str, rows: Vec<Row>, repertoire: &Repertoire) -> Rows<Row> {
    let (color, leads) = (repertoire.color, repertoire.leads.clone());
    let lead = move |row: &Row| match leads.iter().find(|lead| Some(&lead.group) == row.group()) {
        Some(lead) => to_line(color, &lead.moves),
        None => to_games(&row.games),
    };
    scores_leading(heading, wording::label, rows, Box::new(lead))
}

pub fn openings(overview: RwSignal<Overview>, repertoire: Memo<Repertoire>) -> AnyView {
    let color = Memo::new(move |_| repertoire.read().color);
    let table = move |table: Breakdown| {
        let rows = Memo::new(move |_| overview.read().table(table));
        let columns = move || leading_to_the_board("Opening", rows.get(), &repertoire.read());
        in_a_card(table, Signal::derive(move || rows.read().is_empty()), columns)
    };
    let of_the_color = move || {
        let color = color.get();
        untrack(|| table(Breakdown::Openings(color)))
    };
    of_the_color.into_any()
}

/// Those of the opening that is on the board.
pub fn variations(
    overview: RwSignal<Overview>,
    repertoire: Memo<Repertoire>,
    node: Memo<Node>,
) -> AnyView {
    let family = Memo::new(move |_| node.read().family().unwrap_or_default().to_owned());
    let rows =
        Memo::new(move |_| overview.read().variations(repertoire.read().color, &family.read()));
    let table = LiveTable::new("Variations", VARIATIONS_TABLE)
        .paged(FIRST_ROWS)
        .show(move || leading_to_the_board("Variation", rows.get(), &repertoire.read()));
    view! {
        <section class="card scores" hidden=move || rows.read().is_empty()>
            <h2>{move || format!("{}, by variation", family.read())}</h2>
            {table}
        </section>
    }
    .into_any()
}
