//! The field: its table, and the ways to add to it.

use leptos::prelude::*;
use links::common::PASTE;
use links::predict::entrants::{self, Row};
use links::predict::{self, EDITING, FIELD, FIELD_TABLE, Reading};
use tournament::entries::Listed;
use tournament::field::Detail;
use tournament::{Slot, Turn};

use super::pasting::TableBox;
use super::receipt::{Details, Receipt};
use super::{clubs, entrant, look_ups};
use crate::components::{Cell, Fold, LiveTable, Rows};
use crate::link::{problem_at, use_link};
use crate::shared::crosstable;

const ENTRIES_BOX: TableBox = TableBox {
    label: "Entry list",
    hint: "Names with ratings, US Chess IDs, or any table copied from the event’s page.",
    button: "Add these players",
    params: PASTE,
    section: None,
};
/// The details that go in a row's notes, each after its words.
const NOTED: [(Detail, &str); 3] =
    [(Detail::Byes, "Bye in "), (Detail::Team, ""), (Detail::Family, "Family ")];

pub fn editor(reading: Memo<Reading>, receipt: Receipt) -> AnyView {
    let (link, problem) = (use_link(), problem_at(FIELD));
    let table = LiveTable::new("The field", FIELD_TABLE).paged(10);
    let is_empty = move || reading.read().is_empty();
    let start_over = move |_| {
        let mut address = link.now();
        predict::field::clear(&mut address);
        receipt.change_to(address, "The field was cleared.", Details::default());
    };
    view! {
        <p class="problem" role="alert">
            {move || Some(problem.get()).filter(|text| !text.is_empty())}
        </p>
        <div class="stack" hidden=is_empty>
            {look_ups::view(reading)}
            {table.show(move || columns(entrants::rows(&reading.read())))}
            <div class="row spread">
                <p class="hint">"Tap a name to change it, or to add byes."</p>
                <button type="button" on:click=start_over>
                    "Start over"
                </button>
            </div>
        </div>
        <Fold title="Paste players" open=untrack(is_empty) holds=vec![PASTE.text.key()]>
            {ENTRIES_BOX.view(receipt)}
        </Fold>
        <Fold title="Load a club’s event">{clubs::chooser()}</Fold>
        {entrant::dialog(reading, receipt)}
    }
    .into_any()
}

fn columns(rows: Vec<Row>) -> Rows<Row> {
    Rows::of(rows)
        .text("Player", name_cell)
        .lead("Official", |row| rating_cell(row.entrant.text(Detail::Rating)))
        .number("Live", |row| rating_cell(row.entrant.text(Detail::Live)))
        .number("Row", |row| row.number)
        .text("Notes", notes)
        .labelled("")
        .wrong(|row| row.warning.is_some())
        .faded(|row| row.entrant.is_withdrawn())
}

fn name_cell(row: &Row) -> Cell {
    let warning = row.warning.clone().unwrap_or_default();
    Cell::text(&row.name).sets(EDITING, row.entrant.id().to_string()).note(warning)
}

/// As it was typed. What is not a rating sorts below every rating.
fn rating_cell(text: &str) -> Cell {
    if text.is_empty() {
        return Cell::none();
    }
    let rating = Listed::read(text).and_then(Listed::rating);
    Cell::text(text).sorted_by(rating.map_or(0.0, |rating| rating.get()))
}

/// "Beat 3" or "Playing 7", with opponents by row.
fn round_in_words(slot: &Slot) -> String {
    match *slot {
        Slot::Open => "Not entered".to_owned(),
        Slot::Game { opponent, outcome: None, .. } => format!("Playing {}", opponent + 1),
        Slot::Game { opponent, outcome: Some(outcome), .. } => {
            crosstable::turn(Turn::Played { opponent, color: None, outcome }).plain()
        }
        Slot::Unplayed(turn) => crosstable::turn(turn).plain(),
    }
}

fn notes(Row { entrant, rounds, .. }: &Row) -> String {
    let mut notes = Vec::new();
    for (detail, words) in NOTED {
        if entrant.has(detail) {
            notes.push(format!("{words}{}", entrant.text(detail)));
        }
    }
    if !rounds.is_empty() {
        notes.push(rounds.iter().map(round_in_words).collect::<Vec<_>>().join(", "));
    }
    if entrant.is_withdrawn() {
        notes.push("Withdrawn".to_owned());
    }
    notes.join(" · ")
}
