//! What the sections of the page are built from.

use evidence::{Calibration, Tenth};
use maud::{Markup, html};
use words::{fixed, grouped, percent};

use super::chart::{Axis, Chart, Line, Point, Role};

const QUARTERS: &[f64] = &[0.0, 0.25, 0.5, 0.75, 1.0];

pub fn section(heading: &str, body: &Markup) -> Markup {
    html! { section { h2 { (heading) } (body) } }
}

/// The first cell of each row is its heading.
pub fn table(caption: &str, headings: &[&str], rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            caption.unseen { (caption) }
            thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
            tbody {
                @for row in rows {
                    tr {
                        @for (column, cell) in row.iter().enumerate() {
                            @if column == 0 { th scope="row" { (cell) } } @else { td { (cell) } }
                        }
                    }
                }
            }
        }
    }
}

pub fn folded(body: &Markup) -> Markup {
    html! { div.guide-notes { details { summary { "The numbers" } div { (body) } } } }
}

pub fn to_a_tenth(share: f64) -> String {
    fixed(100.0 * share, 1) + "%"
}

/// In percentage points.
pub fn largest_miss(calibration: &Calibration) -> String {
    fixed(100.0 * calibration.largest_miss(), 1)
}

fn line(role: Role, name: &'static str, calibration: &Calibration) -> Line {
    let point = |tenth: &Tenth| Point { x: tenth.said, y: tenth.happened };
    Line { role, name, points: calibration.0.iter().map(point).collect() }
}

pub fn said_against_happened(
    what: &str,
    ours: &Calibration,
    ordinary: Option<&Calibration>,
) -> Markup {
    let diagonal = vec![Point { x: 0.0, y: 0.0 }, Point { x: 1.0, y: 1.0 }];
    let mut lines = vec![Line { role: Role::Ideal, name: "Perfect", points: diagonal }];
    lines.extend(ordinary.map(|ordinary| line(Role::Ordinary, "Ordinary curve", ordinary)));
    lines.push(line(Role::Ours, "Ours", ours));
    let chart = Chart {
        x: Axis { title: "The chance that was given", ticks: QUARTERS, label: percent },
        y: Axis { title: "How often it happened", ticks: QUARTERS, label: percent },
        lines,
    };
    let spoken = format!(
        "{what}: what happened is within {} percentage points of what we said. The numbers follow.",
        largest_miss(ours)
    );
    html! { (chart.draw(&spoken)) }
}

pub fn tenths(what: &str, calibration: &Calibration) -> Markup {
    let row = |tenth: &Tenth| {
        let luck = format!("±{}", fixed(100.0 * tenth.luck(), 1));
        vec![to_a_tenth(tenth.said), to_a_tenth(tenth.happened), luck, grouped(tenth.cases)]
    };
    let rows: Vec<Vec<String>> = calibration.0.iter().map(row).collect();
    table(what, &["We said", "Happened", "Luck", "Cases"], &rows)
}
