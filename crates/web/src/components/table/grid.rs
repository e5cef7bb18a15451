//! A table with its rows' type put away, so that sorting, drawing and saving exist once.

use std::sync::Arc;

use super::cell::Cell;

/// How a column is laid out. The first column is also each row's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// May wrap.
    Text,
    /// Short, and plain without its heading, like a date or a result.
    Chip,
    /// Like a chip, and one of many, so a phone does not offer to sort by it.
    Round,
    Number,
    /// The number that matters most. On a phone it stays beside the row's heading.
    Lead,
    /// A button. It is no data, so it is not searched, sorted by or saved.
    Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: String,
    pub kind: Kind,
    /// What a phone's row puts before the value.
    pub label: String,
    /// The name of the figure that each of its cells is.
    pub figure: Option<&'static str>,
    /// A phone's rows leave it out.
    pub is_wide_only: bool,
}

/// What sets a row apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    None,
    Marked,
    Faded,
    Wrong,
}

/// The rows of a table, by index.
pub trait Source: Send + Sync {
    fn count(&self) -> usize;
    fn cell(&self, row: usize, column: usize) -> Cell;
    fn emphasis(&self, row: usize) -> Emphasis;
}

#[derive(Clone)]
pub struct Grid {
    pub columns: Vec<Column>,
    /// It is narrow enough to stay a table on a phone.
    pub fits_a_phone: bool,
    pub source: Arc<dyn Source>,
}

/// One row, formatted.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub emphasis: Emphasis,
}

impl Grid {
    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.source.count()).collect()
    }

    /// A row's cells, without its buttons.
    pub fn data(&self, row: usize) -> Vec<Cell> {
        let columns = self.columns.iter().enumerate().filter(|(_, own)| own.kind != Kind::Action);
        columns.map(|(column, _)| self.source.cell(row, column)).collect()
    }

    pub fn line(&self, row: usize) -> Line {
        let cells = (0..self.columns.len()).map(|column| self.source.cell(row, column)).collect();
        Line { cells, emphasis: self.source.emphasis(row) }
    }
}
