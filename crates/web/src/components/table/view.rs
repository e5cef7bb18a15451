//! A table's markup. The style sheet turns a wide one into two-line rows on a phone, which would
//! cost it its meaning for a screen reader, so each element states its role.

use leptos::prelude::*;

use super::cell::Cell;
use super::grid::{Column, Emphasis, Grid, Kind, Line};

pub const fn class_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Text => "wrap",
        Kind::Chip | Kind::Action => "short",
        Kind::Round => "short turn",
        Kind::Number => "num",
        Kind::Lead => "num key-figure",
    }
}

/// `headings` are the cells of the head's row, and `body` the rows.
pub fn frame(caption: &str, class: Signal<String>, headings: AnyView, body: AnyView) -> AnyView {
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=caption.to_owned()>
            <table role="table" class=move || class.get()>
                <caption class="unseen">{caption.to_owned()}</caption>
                <thead role="rowgroup">
                    <tr role="row">{headings}</tr>
                </thead>
                <tbody role="rowgroup">{body}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn table_class(grid: &Grid) -> String {
    if grid.fits_a_phone { "" } else { "stacked" }.to_owned()
}

pub fn whole(caption: &str, grid: &Grid) -> AnyView {
    let heading = |column: &Column| {
        let (class, text) = (class_of(column.kind), column.heading.clone());
        view! {
            <th role="columnheader" scope="col" class=class>
                {text}
            </th>
        }
        .into_any()
    };
    let headings: Vec<AnyView> = grid.columns.iter().map(heading).collect();
    let lines = grid.all_rows().into_iter().map(|row| grid.line(row)).collect();
    frame(caption, table_class(grid).into(), headings.into_any(), body(&grid.columns, lines))
}

pub fn body(columns: &[Column], lines: Vec<Line>) -> AnyView {
    lines.into_iter().map(|line| row(columns, line)).collect::<Vec<AnyView>>().into_any()
}

fn row(columns: &[Column], line: Line) -> AnyView {
    let class = match line.emphasis {
        Emphasis::None => "",
        Emphasis::Marked => "marked",
        Emphasis::Faded => "faded",
        Emphasis::Wrong => "wrong",
    };
    let mut cells = columns.iter().zip(line.cells);
    let heading = cells.next().map(|(column, cell)| {
        let content = cell.view(column.figure);
        view! {
            <th role="rowheader" scope="row" class=class_of(column.kind)>
                {content}
            </th>
        }
    });
    let rest: Vec<AnyView> = cells.map(|(column, cell)| data(column, cell)).collect();
    view! {
        <tr role="row" class=class>
            {heading}
            {rest}
        </tr>
    }
    .into_any()
}

fn data(column: &Column, cell: Cell) -> AnyView {
    let is_left_out = cell.is_blank() || column.is_wide_only;
    let class = format!("{}{}", class_of(column.kind), if is_left_out { " none" } else { "" });
    let (label, content) = (column.label.clone(), cell.view(column.figure));
    view! {
        <td role="cell" class=class data-label=label>
            {content}
        </td>
    }
    .into_any()
}
