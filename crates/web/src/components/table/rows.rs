//! Describing a table's columns. A cell is formatted only when it is shown, sorted on or saved.

use std::sync::Arc;

use leptos::prelude::*;

use super::cell::Cell;
use super::grid::{Column, Emphasis, Grid, Kind, Source};
use super::{csv, view};

/// A table with more columns than this becomes two-line rows on a phone.
const PHONE_COLUMNS: usize = 3;

type Of<T, U> = Box<dyn Fn(&T) -> U + Send + Sync>;

struct Data<T> {
    items: Arc<Vec<T>>,
    cells: Vec<Of<T, Cell>>,
    /// The first that is not `None` counts.
    emphases: Vec<Of<T, Emphasis>>,
}

impl<T: Send + Sync> Source for Data<T> {
    fn count(&self) -> usize {
        self.items.len()
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.cells[column](&self.items[row])
    }

    fn emphasis(&self, row: usize) -> Emphasis {
        let mut all = self.emphases.iter().map(|emphasis| emphasis(&self.items[row]));
        all.find(|emphasis| *emphasis != Emphasis::None).unwrap_or_default()
    }
}

/// Rows of any type, and their columns. The first column is each row's heading.
pub struct Rows<T> {
    data: Data<T>,
    columns: Vec<Column>,
    is_narrow: bool,
}

impl<T: Send + Sync + 'static> Rows<T> {
    pub fn of(items: impl Into<Arc<Vec<T>>>) -> Self {
        let data = Data { items: items.into(), cells: Vec::new(), emphases: Vec::new() };
        Self { data, columns: Vec::new(), is_narrow: false }
    }

    fn column(mut self, kind: Kind, heading: &str, cell: Of<T, Cell>) -> Self {
        let label = if matches!(kind, Kind::Chip | Kind::Action) { "" } else { heading }.to_owned();
        self.columns.push(Column {
            heading: heading.to_owned(),
            kind,
            label,
            figure: None,
            is_wide_only: false,
        });
        self.data.cells.push(cell);
        self
    }

    /// Words, which may wrap.
    pub fn text<C: Into<Cell>>(
        self,
        heading: &str,
        cell: impl Fn(&T) -> C + Send + Sync + 'static,
    ) -> Self {
        self.column(Kind::Text, heading, Box::new(move |item| cell(item).into()))
    }

    /// Something short that is plain without its heading, like a date or a result.
    pub fn chip<C: Into<Cell>>(
        self,
        heading: &str,
        cell: impl Fn(&T) -> C + Send + Sync + 'static,
    ) -> Self {
        self.column(Kind::Chip, heading, Box::new(move |item| cell(item).into()))
    }

    pub fn number<C: Into<Cell>>(
        self,
        heading: &str,
        cell: impl Fn(&T) -> C + Send + Sync + 'static,
    ) -> Self {
        self.column(Kind::Number, heading, Box::new(move |item| cell(item).into()))
    }

    /// The number that matters most. On a phone it stays beside the row's heading.
    pub fn lead<C: Into<Cell>>(
        self,
        heading: &str,
        cell: impl Fn(&T) -> C + Send + Sync + 'static,
    ) -> Self {
        self.column(Kind::Lead, heading, Box::new(move |item| cell(item).into()))
    }

    /// A button. Only a screen reader gets its heading.
    pub fn action(self, heading: &str, cell: impl Fn(&T) -> Cell + Send + Sync + 'static) -> Self {
        self.column(Kind::Action, heading, Box::new(cell))
    }

    /// One game of an event. A phone does not offer to sort by it.
    pub fn round(self, heading: &str, cell: impl Fn(&T) -> Cell + Send + Sync + 'static) -> Self {
        self.column(Kind::Round, heading, Box::new(cell))
    }

    /// Gives the last column a shorter label for a phone's rows, or none.
    pub fn labelled(mut self, label: &str) -> Self {
        if let Some(column) = self.columns.last_mut() {
            label.clone_into(&mut column.label);
        }
        self
    }

    /// Marks up the last column's values as a named figure, in folded rows too.
    pub fn figure(mut self, name: &'static str) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.figure = Some(name);
        }
        self
    }

    /// Keeps the last column for wide screens, print and CSV.
    pub fn wide_only(mut self) -> Self {
        if let Some(column) = self.columns.last_mut() {
            column.is_wide_only = true;
        }
        self
    }

    /// Keeps it a table on a phone, for a few short columns.
    pub fn narrow(self) -> Self {
        Self { is_narrow: true, ..self }
    }

    fn emphasize(mut self, emphasis: Emphasis, test: Of<T, bool>) -> Self {
        let of = move |item: &T| if test(item) { emphasis } else { Emphasis::None };
        self.data.emphases.push(Box::new(of));
        self
    }

    /// Highlights some rows.
    pub fn marked(self, test: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.emphasize(Emphasis::Marked, Box::new(test))
    }

    pub fn faded(self, test: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.emphasize(Emphasis::Faded, Box::new(test))
    }

    /// Shows some rows' notes as problems.
    pub fn wrong(self, test: impl Fn(&T) -> bool + Send + Sync + 'static) -> Self {
        self.emphasize(Emphasis::Wrong, Box::new(test))
    }

    pub(super) fn into_grid(self) -> Grid {
        let fits_a_phone = self.is_narrow || self.columns.len() <= PHONE_COLUMNS;
        Grid { columns: self.columns, fits_a_phone, source: Arc::new(self.data) }
    }

    /// All the rows, in the order given. For a table that sorts and pages, see `LiveTable`.
    pub fn show(self, caption: &str) -> AnyView {
        view::whole(caption, &self.into_grid())
    }

    /// The table, or `message` when it has no rows.
    pub fn show_or(self, caption: &str, message: &str) -> AnyView {
        if self.data.items.is_empty() {
            return view! { <p class="muted">{message.to_owned()}</p> }.into_any();
        }
        self.show(caption)
    }

    /// Saves the rows as `NAME.csv`, without showing them.
    pub fn download(self, name: &str) {
        let grid = self.into_grid();
        csv::save(name, &grid, &grid.all_rows());
    }
}
