//! The tables of scores.

use leptos::prelude::*;
use links::Step;
use links::analysis::params_of;
use links::analysis::steps::to_games;
use ratings::{Color, Record};
use study::{Breakdown, Overview, Part, Row, Selection, Verdict};
use words::{counted, percent};

use super::wording;
use crate::components::{Card, Cell, LiveTable, Rows};

pub const FIRST_ROWS: usize = 8;
/// A row that needs more games than this to settle is too near even to say how many.
const MOST_GAMES_TO_GO: u32 = 2000;

pub struct Words {
    pub title: &'static str,
    /// Of the first column.
    pub heading: &'static str,
    pub hint: &'static str,
}

pub const fn words_for(breakdown: Breakdown) -> Words {
    let (title, heading, hint) = match breakdown {
        Breakdown::Colors => {
            ("Overall and by color", "Color", "Tap a row’s name to see its games.")
        }
        Breakdown::Speeds => ("By time control", "Speed", ""),
        Breakdown::Openings(Color::White) => ("Openings as White", "Opening", TO_THE_BOARD),
        Breakdown::Openings(Color::Black) => ("Openings as Black", "Opening", TO_THE_BOARD),
        Breakdown::Gaps => (
            "Against stronger and weaker opponents",
            "Opponent",
            "Here the expected score matters more than 50%.",
        ),
        Breakdown::Hours => ("By time of day", "Started", "In this device’s time zone."),
        Breakdown::Weekdays => ("By weekday", "Day", ""),
        Breakdown::AfterAGame => {
            ("After a win or a loss", "Game", "Games begun within an hour of the one before.")
        }
        Breakdown::TimeTrouble => (
            "Time trouble",
            "Clock",
            "Under a tenth of the starting time, at any point. Bad positions cause it too.",
        ),
    };
    Words { title, heading, hint }
}

const TO_THE_BOARD: &str = "Tap an opening to put it on the board, where the games that went on to other openings count too.";

/// One table, whose rows lead to their games.
pub fn breakdown(breakdown: Breakdown, overview: RwSignal<Overview>) -> AnyView {
    let rows = Memo::new(move |_| overview.read().table(breakdown));
    let heading = words_for(breakdown).heading;
    let table = move || scores(heading, wording::label, rows.get());
    in_a_card(breakdown, Signal::derive(move || rows.read().is_empty()), table)
}

pub fn in_a_card(
    breakdown: Breakdown,
    is_empty: Signal<bool>,
    rows: impl Fn() -> Rows<Row> + Send + Sync + 'static,
) -> AnyView {
    let Words { title, hint, .. } = words_for(breakdown);
    let table = LiveTable::new(title, params_of(breakdown)).paged(FIRST_ROWS).show(rows);
    view! {
        <div class="stack scores" hidden=move || is_empty.get()>
            <Card title>
                {(!hint.is_empty()).then(|| view! { <p class="hint">{hint}</p> })} {table}
            </Card>
        </div>
    }
    .into_any()
}

/// `name` words each row's heading.
pub fn scores(heading: &str, name: fn(&Selection) -> String, rows: Vec<Row>) -> Rows<Row> {
    scores_leading(heading, name, rows, Box::new(|row| to_games(&row.games)))
}

/// A tap on a row's heading takes the step that `lead` gives.
pub fn scores_leading(
    heading: &str,
    name: fn(&Selection) -> String,
    rows: Vec<Row>,
    lead: Box<dyn Fn(&Row) -> Step + Send + Sync>,
) -> Rows<Row> {
    Rows::of(rows)
        .text(heading, move |row| Cell::text(name(&row.games)).steps(lead(row)))
        .lead("Games", games)
        .labelled("")
        .chip("Score, 95% range", range)
        .number("Expected", |row| expected(row.record))
        .number("Difference", |row| row.record.surplus().map(difference))
        .wide_only()
        .chip("W–D–L", |row| row.record.all)
        .chip("Verdict", |row| verdict(row.verdict))
}

fn games(row: &Row) -> Cell {
    let count = row.count() as usize;
    let cell = Cell::valued(count as f64, counted(count, "game")).exported(&count.to_string());
    cell.steps(to_games(&row.games))
}

fn range(row: &Row) -> Cell {
    Cell::range(row.record.all).class(match row.verdict {
        Verdict::Edge => "up",
        Verdict::Weakness => "down",
        _ => "",
    })
}

fn expected(record: Record) -> Option<Cell> {
    let cell = Cell::percent(record.expected()?);
    let Some(Part { games, score }) = Part::with_ratings(record) else { return Some(cell) };
    Some(cell.note(format!(
        "(scored {} in the {} with ratings)",
        percent(score),
        counted(games, "game")
    )))
}

fn verdict(verdict: Verdict) -> Cell {
    let plain = |text: &str| Cell::text(text).class("muted");
    match verdict {
        Verdict::Edge => Cell::text("Edge").class("tag up"),
        Verdict::Weakness => Cell::text("Weak spot").class("tag down"),
        Verdict::Overlaps => plain("Shares games with a finding"),
        Verdict::CouldBeLuck => Cell::text("Could be luck").class("tag maybe"),
        Verdict::AboveExpected => plain("Above expected"),
        Verdict::BelowExpected => plain("Below expected"),
        Verdict::AsExpected => plain("As expected"),
        Verdict::TooFewGames => plain("Too few to judge"),
        Verdict::AboveHalf => plain("Over 50%"),
        Verdict::BelowHalf => plain("Under 50%"),
        Verdict::NotSettled(Some(more)) if more <= MOST_GAMES_TO_GO => {
            plain("Not settled").note(format!("about {}", counted(more as usize, "more game")))
        }
        Verdict::NotSettled(_) => plain("Not settled").note("too near even"),
    }
}

/// Without color, since most differences are luck.
fn difference(surplus: f64) -> Cell {
    Cell::change(surplus * 100.0, 0).class("")
}
