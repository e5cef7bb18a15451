//! The rounds played so far, between the field's rows and the event's players.

use tournament::chart::{Chart, Contradiction};
use tournament::{Event, Slot};

use super::field::{self, Column, FieldRow};
use super::form::Setup;
use crate::form::Form;
use crate::link::Link;

/// Gives each player of `event` their rounds. `people` are their rows, by which a chart names them.
pub fn read(form: &mut Form<'_>, rows: &[FieldRow], people: &[usize], event: &mut Event) {
    let line = |(index, row): (usize, &FieldRow)| {
        let text = if people.contains(&index) { row.get(Column::Chart) } else { "" };
        form.check(&Column::Chart.field(index), Chart::read_line(text)).unwrap_or_default()
    };
    let mut chart = Chart(rows.iter().enumerate().map(line).collect());
    if chart.0.iter().all(Vec::is_empty) {
        return;
    }
    let mut faults = chart.reconcile();
    for (player, row) in people.iter().enumerate() {
        faults.extend(
            (chart.0[*row]
                .iter()
                .skip(event.games())
                .any(|slot| matches!(slot, Slot::Game { .. })))
            .then_some((*row, Contradiction::TooManyRounds)),
        );
        for (game, slot) in chart.0[*row].iter().enumerate() {
            match slot.renumbered(|opponent| people.binary_search(&opponent).ok()) {
                Ok(slot) => event.players[player].set_slot(game, slot),
                Err(opponent) => faults.push((*row, Contradiction::NoSuchOpponent(game, opponent))),
            }
        }
    }
    faults.extend(
        event
            .off_schedule()
            .map(|(player, game)| (people[player], Contradiction::OffSchedule(game))),
    );
    faults.into_iter().for_each(|(row, fault)| form.refuse(&Column::Chart.field(row), fault));
}

/// Changes the chart, with players counted as in `setup`.
pub fn change(link: Link, setup: &Setup, change: impl FnOnce(&mut Chart)) {
    field::change(link, |rows| {
        let to_player = |row: usize| setup.people.iter().position(|(other, ..)| *other == row);
        let read = |(row, ..): &(usize, _, _)| {
            let slots = Chart::read_line(rows[*row].get(Column::Chart)).unwrap_or_default();
            slots.iter().map(|slot| slot.renumbered(to_player).unwrap_or_default()).collect()
        };
        let mut chart = Chart(setup.people.iter().map(read).collect());
        chart.reconcile();
        change(&mut chart);
        for (slots, (row, ..)) in chart.0.iter().zip(&setup.people) {
            let slots: Vec<Slot> = slots
                .iter()
                .map(|slot| {
                    slot.renumbered(|player| Some(setup.people.get(player)?.0)).unwrap_or_default()
                })
                .collect();
            rows[*row].set(Column::Chart, Chart::write_line(&slots));
        }
    });
}
