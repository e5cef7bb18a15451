//! Pasting a wall chart.

use leptos::prelude::*;
use tournament::Slot;
use tournament::chart::{Chart, read_wall_chart};

use super::field::{self, Column, FieldRow};
use super::form::Reading;
use crate::address::Address;
use crate::components::{Field, Fold, Keyboard};
use crate::link::use_link;

/// Replaces the field when the chart names its players, and otherwise fills in the rows in order.
/// A player who was in the field keeps what was known of them, and is still followed.
fn applied(mut address: Address, reading: Reading) -> Result<Address, String> {
    let lines = read_wall_chart(address.get("#wall"))?;
    let Reading { mut rows, section, setup, .. } = reading;
    let mut own: Vec<usize> = (0..rows.len()).filter(|row| rows[*row].is_in(&section)).collect();
    let named: Option<Vec<FieldRow>> =
        lines.iter().map(|(entry, _)| entry.clone().map(FieldRow::from)).collect();
    if let Some(named) = named.filter(|named| !named.is_empty()) {
        let me = setup.and_then(|setup| Some(&rows[setup.people[setup.me?].0]));
        let me = me.and_then(|me| named.iter().position(|row| row.is_same_person(me)));
        address = address.with_some("me", me.map(|row| row + 1));
        let merged = |new: FieldRow| {
            let mut known = rows.iter().filter(|old| old.is_same_person(&new));
            let (Some(old), None) = (known.next(), known.next()) else { return new };
            let kept = [
                Column::Id,
                Column::Live,
                Column::Floor,
                Column::Byes,
                Column::Team,
                Column::Family,
            ];
            kept.into_iter().fold(new, |new, column| {
                if new.get(column).is_empty() { new.with(column, old.get(column)) } else { new }
            })
        };
        (own, rows) = ((0..named.len()).collect(), named.into_iter().map(merged).collect());
    } else if lines.len() != own.len() {
        return Err(format!(
            "That has {} lines of rounds for {} players. Give every player a line, or put a rating on each line.",
            lines.len(),
            own.len()
        ));
    }
    for ((_, slots), row) in lines.iter().zip(&own) {
        let by_row = |slot: &Slot| slot.renumbered(|at| own.get(at).copied()).unwrap_or_default();
        rows[*row]
            .set(Column::Chart, Chart::write_line(&slots.iter().map(by_row).collect::<Vec<_>>()));
    }
    field::write(&mut address, &rows);
    Ok(address.with("#wall", "").with("round", ""))
}

pub fn fold(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let problem = RwSignal::new(None::<String>);
    let apply = move |_| match untrack(|| applied(link.address(), reading.get())) {
        Ok(address) => link.go(address),
        Err(why) => problem.set(Some(why)),
    };
    view! {
        <Fold title="Paste a wall chart" open=link.has_any(&["#wall"])>
            <Field label="Wall chart" param="#wall" keyboard=Keyboard::Lines placeholder="1 Ann Lee 1850 W12 L3 D7 H---"
                hint="A line a player. With names and ratings it replaces the field; Back undoes that." />
            <button on:click=apply>"Use this wall chart"</button>
            <p class="problem" role="alert">{move || problem.get()}</p>
        </Fold>
    }
    .into_any()
}
