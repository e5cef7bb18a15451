//! The field: who is entered, and the ways to add to them.

mod adding;
mod clubs;
mod entrant;

use std::collections::BTreeMap;

use leptos::prelude::*;
use links::predict::entrants::{self, Row};
use links::predict::{self, EDITING, FIELD, FIELD_TABLE, Tab, lookup};
use ratings::Tally;
use ratings::us_chess::Pool;
use tournament::entries::Listed;
use tournament::field::Detail;
use uschess::MemberId;

use super::event::Event;
use super::history::PastGames;
use super::receipt::Details;
use super::{folds, who};
use crate::components::{Cell, Fold, LiveTable, Notice, Rows, Tone, lazy, part};
use crate::link::problem_at;

const FIRST_ROWS: usize = 30;
/// The details that go in a row's notes, each after its words.
const NOTED: [(Detail, &str); 3] =
    [(Detail::Byes, "Bye in "), (Detail::Team, ""), (Detail::Family, "Family ")];

part!(predict_clubs: fn() -> AnyView = clubs::chooser);
part!(predict_adding: fn(Event) -> AnyView = adding::form);

pub fn tab(event: Event) -> AnyView {
    let is_empty = Memo::new(move |_| event.reading.read().is_empty());
    let member = Memo::new(move |_| {
        let field = &event.reading.read().field;
        field.get(field.followed()?)?.member_id()?.parse::<MemberId>().ok()
    });
    let list = move || {
        let member = member.get();
        (!is_empty.get()).then(|| untrack(|| list(event, member.map(PastGames::load))))
    };
    let problem = problem_at(FIELD);
    let is_ready = move || event.setup.read().is_some() && event.receipt.is_on_show();
    view! {
        {who::bar(event, true)}
        <p class="problem" role="alert">
            {move || Some(problem.get()).filter(|text| !text.is_empty())}
        </p>
        {who::question(event)}
        <div class="row" hidden=move || !is_ready()>
            {folds::to_tab(event, Tab::Forecast, "See the forecast")}
        </div>
        {list}
        <div class="folds no-print">
            {folds::entry_list(event, is_empty.get_untracked())}
            <Fold title="Load a club’s event">{lazy(predict_clubs, |draw| draw())}</Fold>
            {folds::chess_roster(event)}
            <Fold title="Add one player">{lazy(predict_adding, move |draw| draw(event))}</Fold>
            {folds::details(event, false)} {folds::prizes_if_wrong(event)} {folds::saved(event)}
        </div>
        {entrant::dialog(event)}
    }
    .into_any()
}

fn list(event: Event, past_games: Option<PastGames>) -> AnyView {
    let Event { link, reading, receipt, .. } = event;
    let rows = move || {
        let rows = link.read(|address| entrants::rows(address, &reading.read()));
        let record = |row: &Row| Some((row.member?, past_games?.against(row.member?)?));
        let records = rows.iter().filter_map(record).collect();
        let followed =
            link.read(|address| predict::following::everyone(address, &reading.read().field));
        columns(rows, records, reading.read().rules.pool())
            .marked(move |row| followed.contains(&row.entrant.id()))
    };
    let clear = move |_| {
        let mut address = link.now();
        predict::field::clear(&mut address);
        receipt.change_to(address, "The field was cleared.", Details::default());
    };
    let doubt = move || {
        reading
            .read()
            .doubt_about_ratings()
            .map(|text| view! { <Notice tone=Tone::Warning>{text}</Notice> })
    };
    view! {
        {doubt}
        <div class="ranking entrants">
            {LiveTable::new("The field", FIELD_TABLE).paged(FIRST_ROWS).searchable().show(rows)}
        </div>
        {past_games.map(PastGames::status)}
        <div class="row no-print">
            <button
                type="button"
                hidden=move || !lookup::may_lack_live(&reading.read())
                on:click=move |_| event.wants_live.set(true)
            >
                "Check IDs and load live ratings"
            </button>
            <button type="button" class="quiet" on:click=clear>
                "Clear the field"
            </button>
        </div>
    }
    .into_any()
}

/// `records` are the followed player's against each member, once they have loaded.
fn columns(rows: Vec<Row>, records: BTreeMap<MemberId, Tally>, pool: Pool) -> Rows<Row> {
    let name = move |row: &Row| {
        let cell =
            Cell::text(&row.name).ranked(row.seed).note(row.warning.clone().unwrap_or_default());
        match row.member {
            Some(member) => cell.link(links::Lens::from(pool).prepare(member)),
            None => cell,
        }
    };
    let edit = |row: &Row| {
        Cell::text("Edit")
            .sets(EDITING, row.entrant.id().to_string())
            .spoken(format!("Edit {}", row.name))
    };
    let record = move |row: &Row| records.get(&row.member?).copied().filter(|own| own.games() > 0);
    let has_games =
        rows.iter().any(|row| !row.entrant.seats().is_empty() && row.number != row.seed);
    let rows = Rows::of(rows)
        .text("Player", name)
        .lead("Change", edit)
        .labelled("")
        .number("Official", |row| rating_cell(row.entrant.text(Detail::Rating)))
        .number("Live", |row| rating_cell(row.entrant.text(Detail::Live)))
        .number("Your W–D–L", record)
        .text("Notes", notes)
        .labelled("");
    // "Rounds so far" names opponents by row.
    let rows = if has_games { rows.number("Row", |row| row.number) } else { rows };
    rows.wrong(|row| row.warning.is_some()).faded(|row| row.entrant.is_withdrawn())
}

/// As it was typed. What is not a rating sorts below every rating.
fn rating_cell(text: &str) -> Cell {
    if text.is_empty() {
        return Cell::none();
    }
    let rating = Listed::read(text).and_then(Listed::rating);
    Cell::text(text).sorted_by(rating.map_or(0.0, |rating| rating.get()))
}

fn notes(Row { entrant, .. }: &Row) -> String {
    let noted = NOTED.into_iter().filter(|(detail, _)| entrant.has(*detail));
    let mut notes: Vec<String> =
        noted.map(|(detail, words)| format!("{words}{}", entrant.text(detail))).collect();
    notes.extend(entrant.is_withdrawn().then(|| "Withdrawn".to_owned()));
    notes.join(" · ")
}
