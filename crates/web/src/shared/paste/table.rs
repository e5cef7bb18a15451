//! What was understood of a table: its players, and what each column was taken for.

use leptos::prelude::*;
use ratings::Rating;
use ratings::review::Key;
use tournament::Slot;
use tournament::chart::Chart;
use tournament::entries::Listed;
use tournament::table::{Column, Games, Meaning, Row, Section, Table};

use super::pasted::Pasted;
use crate::components::{Fold, FoldedFigure, Opt, Select, figure, folded_figures};
use words::counted;

/// The rows of a section that are shown at first.
const FIRST_ROWS: usize = 5;

const KEY: &str = "W4 is a win against number 4, ?4 a game still on, and w or b the color. \
                   H and B are byes, X and F forfeits, and U is no game.";

/// "12 players in 2 sections, with 3 rounds."
fn summary(table: &Table) -> String {
    let players = counted(table.rows().count(), "player");
    let sections = match &table.sections[..] {
        [] => return "No players were found. Each needs a rating or a US Chess ID.".to_owned(),
        [only] if only.name.is_empty() => String::new(),
        [only] => format!(" in {}", only.name),
        several => format!(" in {} sections", several.len()),
    };
    let played = |section: &Section| {
        let last_game = |row: &Row| row.slots.iter().rposition(|slot| slot.opponent().is_some());
        section.rows.iter().filter_map(last_game).max().map(|last| last + 1)
    };
    let rounds = table.sections.iter().filter_map(played).max();
    let games = match (table.sections[0].games, rounds) {
        (Games::Grid { .. }, _) => ", all playing each other".to_owned(),
        (Games::Boards { numbered: true }, Some(round)) => format!(", paired for round {round}"),
        (Games::Boards { .. }, _) => ", paired for one round".to_owned(),
        (_, Some(rounds)) => format!(", with {}", counted(rounds, "round")),
        _ if table.has_scores() => ", with their scores".to_owned(),
        _ => String::new(),
    };
    format!("{players}{sections}{games}.")
}

/// 0 for a player who has none.
fn rating_value(row: &Row) -> f64 {
    row.entry.rating.and_then(Listed::rating).map_or(0.0, Rating::get)
}

fn chip(slot: &Slot) -> AnyView {
    let class = match slot {
        Slot::Game { outcome: Some(outcome), .. } => words::outcome_tag(*outcome),
        _ => "tag",
    };
    let text = if *slot == Slot::Open { "·".to_owned() } else { Chart::write_line(&[*slot]) };
    view! { <span class=class>{text}</span> }.into_any()
}

fn player(section: &Section, number: usize, row: &Row) -> AnyView {
    let entry = &row.entry;
    let rating = match section.rating_of(row) {
        Some(Listed::Rated(rating, _)) => words::whole(rating.get()),
        Some(Listed::Unrated) => "Unrated".to_owned(),
        None => String::new(),
    };
    let byes: Vec<String> = entry.byes.iter().map(usize::to_string).collect();
    let id = entry.id.as_ref().map(|id| format!("ID {id}"));
    let name = if entry.name.is_empty() { id.clone() } else { Some(entry.name.clone()) };
    let details = [
        id.clone().filter(|_| !entry.name.is_empty()),
        (!byes.is_empty()).then(|| format!("Bye in round {}", byes.join(", "))),
        (!entry.team.is_empty()).then(|| entry.team.clone()),
        entry.withdrawn.then(|| "Withdrawn".to_owned()),
    ];
    let details: Vec<String> = details.into_iter().flatten().collect();
    let played = row.slots.iter().rposition(|slot| *slot != Slot::Open).map_or(0, |last| last + 1);
    view! {
        <li>
            <span class="number">{number}</span>
            <div>
                <p>
                    <strong>{name}</strong>
                    " "
                    <span class="muted">{figure("read-rating", rating_value(row), rating)}</span>
                </p>
                <p class="chips">
                    {row.slots[..played].iter().map(chip).collect_view()}
                    <span class="hint">{details.join(" · ")}</span>
                </p>
            </div>
            <strong>
                {row.score.map(|score| figure("read-score", score.points(), score.to_string()))}
            </strong>
        </li>
    }
    .into_any()
}

fn section(section: &Section, is_one_of_several: bool, shows_all: bool) -> AnyView {
    let shown = if shows_all || section.rows.len() <= FIRST_ROWS + 1 {
        section.rows.len()
    } else {
        FIRST_ROWS
    };
    let (rows, folded) = section.rows.split_at(shown);
    let name = if section.name.is_empty() { "No section" } else { &section.name };
    let heading =
        is_one_of_several.then(|| format!("{name}: {}", counted(section.rows.len(), "player")));
    let players =
        rows.iter().zip(1..).map(|(row, number)| player(section, number, row)).collect_view();
    let mut figures = Vec::new();
    for row in folded {
        figures.push(FoldedFigure { name: "read-rating", value: rating_value(row) });
        if let Some(score) = row.score {
            figures.push(FoldedFigure { name: "read-score", value: score.points() });
        }
    }
    view! {
        {heading.map(|heading| view! { <p class="eyebrow">{heading}</p> })}
        <ol class="read-rows">{players}</ol>
        {folded_figures(&figures)}
    }
    .into_any()
}

fn column_label(column: &Column) -> String {
    // A heading such as "Rtg (Pre->Post)" is cut in two, brackets and all.
    let heading = column.heading.replace(['(', ')'], "");
    match (heading.trim(), column.sample.as_str()) {
        ("", "") => "An empty column".to_owned(),
        ("", sample) => format!("“{sample}”"),
        (heading, "") => heading.to_owned(),
        (heading, sample) => format!("{heading}: “{sample}”"),
    }
}

fn column_chooser(pasted: Pasted, table: Memo<Option<Table>>) -> AnyView {
    let columns = Memo::new(move |_| {
        table
            .read()
            .iter()
            .flat_map(|table| table.layouts.iter().flatten())
            .cloned()
            .collect::<Vec<Column>>()
    });
    let chooser = move |key: Key, label: String| {
        let options =
            Meaning::ALL.iter().enumerate().map(|(at, meaning)| Opt::new(at, meaning.label()));
        let value = Signal::derive(move || {
            let meaning =
                columns.read().iter().find(|column| column.key == key).map(|column| column.meaning);
            Meaning::ALL.iter().position(|known| Some(*known) == meaning).unwrap_or(0).to_string()
        });
        let set = move |index: String| pasted.answer(key, index.parse().unwrap_or(0));
        view! { <Select label options=options.collect() value set /> }
    };
    // Only new headings or values make new drop-downs, so a choice leaves the focus where it is.
    let labelled = Memo::new(move |_| {
        columns.read().iter().map(|column| (column.key, column_label(column))).collect::<Vec<_>>()
    });
    let choosers =
        move || labelled.get().into_iter().map(|(key, label)| chooser(key, label)).collect_view();
    view! {
        <div hidden=move || labelled.read().is_empty()>
            <Fold title="What each column means">
                <div class="fields columns-read">{choosers}</div>
            </Fold>
        </div>
    }
    .into_any()
}

/// The summary and the rows, then `actions`, then the columns.
pub fn table_preview(pasted: Pasted, table: Memo<Option<Table>>, actions: AnyView) -> AnyView {
    let shows_all = RwSignal::new(false);
    let rows = move || {
        let table = table.read();
        let sections = &table.as_ref()?.sections;
        Some(
            sections
                .iter()
                .map(|own| section(own, sections.len() > 1, shows_all.get()))
                .collect_view(),
        )
    };
    let has_more = move || {
        table
            .read()
            .iter()
            .flat_map(|table| &table.sections)
            .any(|section| section.rows.len() > FIRST_ROWS + 1)
    };
    let has_games = move || table.read().as_ref().is_some_and(Table::has_games);
    let toggle = move || match table.read().as_ref().map(|table| table.rows().count()) {
        Some(count) if !shows_all.get() => format!("Show all {}", words::grouped(count)),
        _ => "Show fewer".to_owned(),
    };
    view! {
        <div class="stack read" hidden=move || table.read().is_none()>
            <p class="summary" role="status">
                {move || table.read().as_ref().map(summary)}
            </p>
            {rows}
            <p class="hint" hidden=move || !has_games()>
                {KEY}
            </p>
            <button
                type="button"
                class="quiet"
                hidden=move || !has_more()
                on:click=move |_| shows_all.update(|all| *all = !*all)
            >
                {toggle}
            </button>
        </div>
        {actions}
        {column_chooser(pasted, table)}
    }
    .into_any()
}
