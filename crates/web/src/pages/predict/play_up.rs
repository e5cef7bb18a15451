//! "Should I play up?": one player in two sections, with and without a first-round bye.

use leptos::prelude::*;
use ratings::us_chess::norm::Level;
use tournament::entries::Entry;
use tournament::forecast::Forecast;
use tournament::{EventError, MAX_PLAYERS};

use super::field::{self, Column, FieldRow};
use super::form::{self, Reading, Setup};
use super::results::{change_cell, norm_heading};
use super::runner::Runner;
use crate::address::Address;
use crate::components::{Cell, Field, Keyboard, ListBox, Row, Select, Table};
use crate::form::Form;
use crate::link::use_link;
use crate::words::heading;

const OTHER: &str = "Other section";

fn other_section(address: &Address, reading: &Reading) -> Option<String> {
    let others = || reading.sections.iter().filter(|name| **name != reading.section);
    others().find(|name| *name == address.get("#up")).or(others().next()).cloned()
}

/// The four cases, or why there are none. The player is listed first in each, which gives them the
/// same luck in each.
fn cases(address: &Address, reading: &Reading) -> Result<Vec<Setup>, String> {
    let own = reading
        .setup
        .as_ref()
        .and_then(|setup| Some(setup.people[setup.me?].0))
        .ok_or("Choose yourself under “Follow”, at the top, first.")?;
    let other = other_section(address, reading).ok_or("Add the other section’s entries.")?;
    let case = |section: &str, prizes: &str, byes: &str| {
        let me = reading.rows[own].clone().with(Column::Section, section).with(Column::Byes, byes);
        let is_me = |(index, row): &(usize, &FieldRow)| {
            *index == own
                || (!row.get(Column::Id).is_empty() && row.get(Column::Id) == me.get(Column::Id))
        };
        let rest = reading
            .rows
            .iter()
            .enumerate()
            .filter(|entry| !is_me(entry))
            .map(|(_, row)| row.clone());
        let rows: Vec<FieldRow> =
            [me.clone()].into_iter().chain(rest).map(|row| row.with(Column::Chart, "")).collect();
        let address =
            address.clone().with("me", 1).with("listed", "").with("#prizes", address.get(prizes));
        let mut form = Form::new(&address);
        let setup = form::setup(&mut form, &rows, reading.rules, section);
        setup.ok_or_else(|| {
            format!(
                "{section}: {}",
                form.problems
                    .first()
                    .unwrap_or("choose it as the section to predict once, to load its ratings.")
            )
        })
    };
    let swiss = reading.setup.as_ref().is_some_and(|setup| setup.event.is_swiss());
    let byes = ["", "1"].into_iter().take(1 + usize::from(swiss));
    byes.flat_map(|byes| {
        [case(&reading.section, "#prizes", byes), case(&other, "#up-prizes", byes)]
    })
    .collect()
}

pub fn comparison(reading: Memo<Reading>) -> AnyView {
    let link = use_link();
    let found = Memo::new(move |_| cases(&link.address(), &reading.read()));
    let runner = Runner::new(Memo::new(move |_| found.get().unwrap_or_default()));
    let other = Memo::new(move |_| other_section(&link.address(), &reading.read()));
    let others = Memo::new(move |_| {
        reading
            .read()
            .sections
            .iter()
            .filter(|name| **name != reading.read().section)
            .map(|name| (name.clone(), name.clone()))
            .collect::<Vec<_>>()
    });
    let take = move |entries: Vec<Entry>| {
        let count = entries.len();
        if reading.read_untracked().rows.len() + count > MAX_PLAYERS {
            return Err(EventError::TooManyPlayers.to_string());
        }
        field::change(link, |rows| {
            rows.extend(
                entries.into_iter().map(|entry| FieldRow::from(entry).with(Column::Section, OTHER)),
            )
        });
        link.set("#up", OTHER);
        Ok((count, Vec::new()))
    };
    let tables = move || {
        let (results, own) = (
            runner.results.get()?,
            Some(reading.read().section.clone())
                .filter(|name| !name.is_empty())
                .unwrap_or("This section".to_owned()),
        );
        let columns = format!("#{}|#{}", heading(&own), heading(&other.get()?));
        let level = Forecast::norm_to_compare(results.iter().map(|(_, forecast)| forecast));
        let one = |(pair, title): (&[(Setup, Forecast)], &str)| {
            Table::new(title, &format!("~{title}|{columns}")).show(rows(pair, level))
        };
        Some(
            view! { <div class="columns">{results.chunks(2).zip(["Playing every round", "With a bye in round 1"]).map(one).collect_view()}</div> },
        )
    };
    view! {
        <p class="muted">{move || found.get().err()}</p>
        {move || (others.read().len() > 1).then(|| view! {
            <Select label="Compare with" options=others.get() value=Signal::derive(move || other.get().unwrap_or_default()) set=move |name: String| link.set("#up", &name) />
        })}
        {runner.status()}
        {tables}
        <p class="hint">"Every case uses the same random numbers, so the differences are not luck. A norm takes four games played, so a bye can \
            rule it out; in an odd field the lowest-rated player gets one in round 1."</p>
        <div class="columns">
            <div class="stack"><ListBox label="The other section’s entries" hint="Not needed if the field has a section column." param="#up-paste" take /></div>
            <Field label="The other section’s prizes" param="#up-prizes" keyboard=Keyboard::Lines hint="Optional." />
        </div>
    }
    .into_any()
}

fn rows(pair: &[(Setup, Forecast)], level: Option<Level>) -> Vec<Row> {
    let row = |label: &str, cell: &dyn Fn(&Setup, &Forecast) -> Option<Cell>| {
        Row::new(
            [Cell::text(label)]
                .into_iter()
                .chain(
                    pair.iter()
                        .map(|(setup, forecast)| cell(setup, forecast).unwrap_or_else(Cell::none)),
                )
                .collect(),
        )
    };

    vec![
        row("Expected score", &|_, f| Some(Cell::number(f.players[0].score, 1))),
        row("Average opponent", &|_, f| f.average_opponent.map(|rating| Cell::number(rating, 0))),
        row("Games played", &|_, f| Some(Cell::number(f.games_played(), 1))),
        row("Rating change", &|setup, f| Some(change_cell(setup, f, 0))),
        row(&norm_heading(level), &|_, f| Some(Cell::percent(f.norm_chance(level)))),
        row("Top three", &|_, f| Some(Cell::percent(f.players[0].top_three))),
        row("A prize", &|setup, f| {
            setup.event.fund.as_ref().map(|_| Cell::percent(f.players[0].prize))
        }),
        row("Expected winnings", &|setup, f| {
            setup.event.fund.as_ref().map(|_| Cell::money(f.players[0].cents))
        }),
    ]
}
