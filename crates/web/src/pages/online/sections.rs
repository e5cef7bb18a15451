//! The sections of the report under its filters.

use games::report::{Group, RatingLine, Report};
use leptos::prelude::*;
use links::analysis::{self, Breakdown, ReportRow, date_of};
use ratings::{Color, Outcome, Tally};
use words::{counted, signed};

use super::scores::{opener, scores};
use super::wording;
use crate::components::{Card, Cell, Fact, LiveTable, Rows, facts};
use crate::shared::charts::{Chart, Point, Series};

const FIRST_ROWS: usize = 7;
const MOST_LINES: usize = 6;

struct Words {
    title: &'static str,
    /// Of the first column.
    heading: &'static str,
    hint: Option<&'static str>,
}

const fn words_for(breakdown: Breakdown) -> Words {
    match breakdown {
        Breakdown::Colors => Words { title: "Overall and by color", heading: "Games", hint: None },
        Breakdown::Speeds => Words { title: "By time control", heading: "Speed", hint: None },
        Breakdown::Openings(Color::White) => Words {
            title: "Openings as White",
            heading: "Opening",
            hint: Some("An opening opens into its variations."),
        },
        Breakdown::Openings(Color::Black) => {
            Words { title: "Openings as Black", heading: "Opening", hint: None }
        }
        Breakdown::Gaps => Words {
            title: "Against stronger and weaker opponents",
            heading: "Opponent",
            hint: Some("Here the expected score matters more than 50%."),
        },
        Breakdown::Hours => Words {
            title: "By time of day",
            heading: "Started",
            hint: Some("In this device’s time zone. Daily games are left out."),
        },
        Breakdown::Weekdays => Words { title: "By weekday", heading: "Day", hint: None },
        Breakdown::AfterAGame => Words {
            title: "After a win or a loss",
            heading: "Game",
            hint: Some("Games begun within an hour of the one before."),
        },
        Breakdown::TimeTrouble => Words {
            title: "Time trouble",
            heading: "Clock",
            hint: Some(
                "Under a tenth of the starting time, at any point. Bad positions cause it too.",
            ),
        },
    }
}

/// Hidden while it has no rows.
pub fn breakdown(breakdown: Breakdown, report: RwSignal<Report>) -> AnyView {
    let Words { title, heading, hint } = words_for(breakdown);
    let rows = Memo::new(move |_| breakdown.rows(&report.read()));
    let table = LiveTable::new(title, breakdown.table())
        .paged(FIRST_ROWS)
        .show(move || scores(heading, wording::label, rows.get()));
    view! {
        <div class="stack" hidden=move || rows.read().is_empty()>
            <Card title>
                <p class="hint">{hint}</p>
                {table}
            </Card>
        </div>
    }
    .into_any()
}

pub fn rating_lines(lines: &[RatingLine]) -> Option<AnyView> {
    let first_owner = &lines.first()?.owner;
    let has_several_owners = lines.iter().any(|line| line.owner != *first_owner);
    let name = |line: &RatingLine| {
        let name = format!("{} {}", line.site.name(), line.pace.name());
        if has_several_owners { format!("{name} ({})", line.owner) } else { name }
    };
    let moves = facts("facts", lines.iter().filter_map(|line| moved(&name(line), line)).collect());
    let series = lines.iter().take(MOST_LINES).map(|line| series(name(line), line)).collect();
    let chart = Chart::ratings("Rating by day", series).show();
    Some(view! { <Card title="How the rating moved">{moves} {chart}</Card> }.into_any())
}

fn moved(name: &str, line: &RatingLine) -> Option<Fact> {
    let (first, last) = line.ends()?;
    let hint =
        format!("{} over {}.", signed((last - first).into(), 0), counted(line.games, "game"));
    Some(Fact::new(name, format!("{first} → {last}")).hint(hint))
}

fn series(name: String, line: &RatingLine) -> Series {
    let point = |(day, rating): &(i64, i32)| Some(Point::dated(date_of(*day)?, *rating));
    Series { name, points: line.points.iter().filter_map(point).collect() }
}

pub fn endings(report: &Report) -> Option<AnyView> {
    let overall = report.record(&Group::Overall).all;
    if overall.games() == 0 {
        return None;
    }
    let table = |outcome| endings_of(outcome, analysis::endings(report, outcome), overall);
    let tables = Vec::from(Outcome::ALL.map(table));
    Some(
        view! {
            <Card title="How games ended">
                <div class="endings">{tables}</div>
            </Card>
        }
        .into_any(),
    )
}

fn endings_of(outcome: Outcome, rows: Vec<ReportRow>, overall: Tally) -> AnyView {
    let heading = wording::outcomes(outcome);
    let plural = heading.to_lowercase();
    Rows::of(rows)
        .text(heading, |row| opener(wording::label(&row.group), &row.group))
        .number("Games", ReportRow::games)
        .number("Share", move |row| row.record.all.share_of(overall, outcome).map(Cell::percent))
        .show_or(&format!("How {plural} ended"), &format!("No {plural}."))
}
