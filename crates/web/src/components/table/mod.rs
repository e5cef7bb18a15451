//! The one table. It is fed plain rows, so every page's tables look and behave alike.

mod cell;
mod csv;
mod live;

use leptos::prelude::*;

pub use cell::{Cell, Row};

pub struct Table {
    caption: String,
    /// Each heading, and its cells' class.
    columns: Vec<(String, &'static str)>,
    page: usize,
    searchable: bool,
    downloadable: bool,
}

impl Table {
    /// `columns` are headings parted by `|`. One that starts with `#` holds numbers, and one that
    /// starts with `~` holds text that may wrap.
    pub fn new(caption: &str, columns: &str) -> Self {
        let column = |heading: &str| match heading.split_at_checked(1) {
            Some(("#", rest)) => (rest.to_owned(), "num"),
            Some(("~", rest)) => (rest.to_owned(), "wrap"),
            _ => (heading.to_owned(), ""),
        };
        Self {
            caption: caption.to_owned(),
            columns: columns.split('|').map(column).collect(),
            page: usize::MAX,
            searchable: false,
            downloadable: false,
        }
    }

    /// The table, or `message` when it has no rows.
    pub fn or_else(self, message: &str, rows: Vec<Row>) -> AnyView {
        if rows.is_empty() {
            view! { <p class="muted">{message.to_owned()}</p> }.into_any()
        } else {
            self.show(rows)
        }
    }

    pub fn show(self, rows: Vec<Row>) -> AnyView {
        let heading = |(label, class): &(String, &'static str)| view! { <th scope="col" class=*class>{label.clone()}</th> };
        let head = self.columns.iter().map(heading).collect_view().into_any();
        frame(self.caption, head, body(&self.columns, rows))
    }
}

fn frame(caption: String, head: AnyView, body: AnyView) -> AnyView {
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=caption.clone()>
            <table>
                <caption class="unseen">{caption.clone()}</caption>
                <thead><tr>{head}</tr></thead>
                <tbody>{body}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn body(columns: &[(String, &'static str)], rows: Vec<Row>) -> AnyView {
    let cell = |(index, cell): (usize, Cell)| {
        let class = columns.get(index).map_or("", |(_, class)| class);
        match index {
            0 => view! { <th scope="row" class=class>{cell.view()}</th> }.into_any(),
            _ => view! { <td class=class>{cell.view()}</td> }.into_any(),
        }
    };
    let row = |row: Row| view! { <tr class=row.class>{row.cells.into_iter().enumerate().map(cell).collect_view()}</tr> };
    rows.into_iter().map(row).collect_view().into_any()
}
