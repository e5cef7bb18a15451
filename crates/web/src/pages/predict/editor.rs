//! The field: adding to it, and correcting it.

use leptos::prelude::*;
use tournament::chart::Chart;
use tournament::entries::Entry;
use tournament::{EventError, MAX_PLAYERS, Slot, Turn};

use super::field::{self, Column, FieldRow, UNKNOWN_ID};
use super::form::Reading;
use super::{clubs, loading};
use crate::components::{Cell, Dialog, Fold, ListBox, Row, Table, TextBox, crosstable};
use crate::form::Problems;
use crate::link::use_link;

const EDITED: [(Column, &str, &str); 10] = [
    (Column::Name, "Name", ""),
    (Column::Id, "US Chess ID", ""),
    (Column::Rating, "Official rating", "1450, 1450/12 or Unr."),
    (Column::Live, "Live rating", "Or an unrated player’s strength."),
    (Column::Floor, "Floor", ""),
    (Column::Byes, "Half-point byes", "Rounds, such as 1 3."),
    (Column::Team, "Team", "Kept apart below plus-two."),
    (Column::Family, "Family", "Always kept apart."),
    (Column::Section, "Section", ""),
    (Column::Chart, "Rounds so far", "Such as W12 L3 H, by row number."),
];

pub fn field(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let take = move |entries: Vec<Entry>| {
        let rows = field::read(&link.address());
        let known = |row: &FieldRow| {
            let same = |other: &FieldRow, column| row.get(column) == other.get(column);
            let key = if row.get(Column::Id).is_empty() { Column::Name } else { Column::Id };
            !row.get(key).is_empty()
                && rows.iter().any(|other| {
                    same(other, key)
                        && same(other, Column::Section)
                        && (key == Column::Id || same(other, Column::Rating))
                })
        };
        let Reading { section, setup, .. } = reading.get_untracked();
        let missed = setup.map_or(0, |setup| setup.event.games_closed());
        let joining = |entry: Entry| {
            let unplaced = entry.section.is_empty();
            let mut row = FieldRow::from(entry);
            if unplaced {
                row.set(Column::Section, &section);
            }
            if row.is_in(&section) {
                row.set(Column::Chart, Chart::write_line(&vec![Slot::Unplayed(Turn::Out); missed]));
            }
            row
        };
        let (repeats, new): (Vec<FieldRow>, Vec<FieldRow>) =
            entries.into_iter().map(joining).partition(known);
        if rows.len() + new.len() > MAX_PLAYERS {
            return Err(EventError::TooManyPlayers.to_string());
        }
        let late = new.iter().filter(|row| !row.get(Column::Chart).is_empty()).map(|row| {
            format!("{} gets no points for the rounds already entered. To give a bye, change that round under “Between rounds”.", row.name(0))
        });
        let again = repeats.iter().map(|row| format!("{} is already in the field.", row.name(0)));
        let taken = (new.len(), again.chain(late).collect());
        field::change(link, |rows| rows.extend(new));
        Ok(taken)
    };
    let table = Table::new("The field", "~Player|#Official|#Live|#Row|Notes")
        .paged(10)
        .live("field", move || rows(&reading.read()));
    let empty = move || reading.read().rows.is_empty();
    let clear = move |_| {
        link.go(link
            .address()
            .with("players", "")
            .with("#field", "")
            .with("me", "")
            .with("listed", "")
            .with("date", ""))
    };
    view! {
        <p class="problem" role="alert">{move || Some(Problems::watch("field".into()).get()).filter(|text| !text.is_empty())}</p>
        <div class="stack" hidden=empty>
            {loading::status(reading)}
            {table}
            <div class="row spread"><p class="hint">"Tap a name to change it, or to add byes."</p><button on:click=clear>"Start over"</button></div>
        </div>
        <Fold title="Paste players" open=untrack(empty) || link.has_any(&["#paste"])>
            <ListBox label="Entry list" hint="Names with ratings, US Chess IDs, or a table copied from a club’s page." take />
        </Fold>
        <Fold title="Load a club’s event">{clubs::chooser()}</Fold>
        {dialog(reading)}
    }
    .into_any()
}

/// "Beat 3, Playing 7", with opponents by row.
fn rounds_in_words(chart: &str) -> Option<String> {
    let words = |slot: &Slot| match *slot {
        Slot::Open => "Not entered".to_owned(),
        Slot::Game { opponent, outcome: None, .. } => format!("Playing {}", opponent + 1),
        Slot::Game { opponent, outcome: Some(outcome), .. } => {
            crosstable::turn(Turn::Played { opponent, color: None, outcome }).plain()
        }
        Slot::Unplayed(turn) => crosstable::turn(turn).plain(),
    };
    let slots = Chart::read_line(chart).ok().filter(|slots| !slots.is_empty())?;
    Some(slots.iter().map(words).collect::<Vec<_>>().join(", "))
}

/// The chosen section's rows, those with a problem first.
fn rows(reading: &Reading) -> Vec<Row> {
    let row = |(index, row): (usize, &FieldRow)| {
        let problem =
            EDITED.iter().find_map(|(column, ..)| reading.problems.get(&column.field(index)));
        let unknown = (row.get(Column::Source) == UNKNOWN_ID).then_some(
            if row.get(Column::Rating).is_empty() {
                "Unknown ID: left out until a rating is entered."
            } else {
                "Unknown ID."
            },
        );
        let labelled = [(Column::Byes, "Bye in "), (Column::Team, ""), (Column::Family, "Family ")];
        let mut notes: Vec<String> = labelled
            .iter()
            .filter(|(column, _)| !row.get(*column).is_empty())
            .map(|(column, label)| format!("{label}{}", row.get(*column)))
            .collect();
        notes.extend(rounds_in_words(row.get(Column::Chart)));
        notes.extend((!row.get(Column::Withdrawn).is_empty()).then(|| "Withdrawn".to_owned()));
        let text = |column| {
            Some(row.get(column)).filter(|text| !text.is_empty()).map_or_else(Cell::none, |text| {
                Cell::text(text)
                    .sorted_by(text.split('/').next().and_then(|r| r.parse().ok()).unwrap_or(0.0))
            })
        };
        let name = Cell::text(row.name(index))
            .sets("#edit", (index + 1).to_string())
            .note(problem.or(unknown).unwrap_or_default());
        let flagged = problem.or(unknown).is_some();
        (
            !flagged,
            Row::new(vec![
                name,
                text(Column::Rating),
                text(Column::Live),
                Cell::number(index as f64 + 1.0, 0),
                Cell::text(notes.join(" · ")),
            ])
            .faded(!row.get(Column::Withdrawn).is_empty())
            .wrong(flagged),
        )
    };
    let own = reading.rows.iter().enumerate().filter(|(_, row)| row.is_in(&reading.section));
    let mut rows: Vec<_> = own.map(row).collect();
    rows.sort_by_key(|(fine, _)| *fine);
    rows.into_iter().map(|(_, row)| row).collect()
}

fn dialog(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let index = Memo::new(move |_| {
        link.get("#edit")
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|index| *index < reading.read().rows.len())
    });
    let form = move |index: usize| {
        let value = move |column| {
            Signal::derive(move || {
                reading
                    .read()
                    .rows
                    .get(index)
                    .map(|row| row.get(column).to_owned())
                    .unwrap_or_default()
            })
        };
        let set = move |column, text: String| {
            field::change(link, |rows| {
                rows[index].set(column, text);
                // What was loaded no longer stands behind an ID or rating that is typed over.
                if matches!(column, Column::Id | Column::Rating) {
                    rows[index].set(Column::Source, "");
                }
            });
        };
        let cell = |(column, label, hint): (Column, &'static str, &'static str)| {
            view! { <TextBox label value=value(column) set=move |text| set(column, text) hint problem=Problems::watch(column.field(index)) /> }
        };
        let withdrawn = move || !value(Column::Withdrawn).get().is_empty();
        view! {
            <h2>"Change this player"</h2>
            <div class="fields">{EDITED.into_iter().map(cell).collect_view()}</div>
            <label class="check">
                <input type="checkbox" prop:checked=withdrawn on:change=move |_| set(Column::Withdrawn, if withdrawn() { "" } else { "1" }.to_owned()) />
                "Leave out of the event"
            </label>
        }
    };
    view! {
        <Dialog label="Change a player" open=Signal::derive(move || index.get().is_some()) close=move |()| link.set("#edit", "")>
            {move || index.get().map(|index| untrack(|| form(index)))}
        </Dialog>
    }
    .into_any()
}
