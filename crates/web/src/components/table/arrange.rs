//! Searching and sorting a table's rows.

use std::cmp::Ordering;
use std::fmt;

use uschess::name::fold;

use super::cell::Cell;
use super::grid::Grid;

/// In an address it is the column counted from 1, negative for descending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sort {
    pub column: usize,
    pub is_descending: bool,
}

impl Sort {
    pub fn parse(text: &str) -> Option<Self> {
        let number: isize = text.parse().ok()?;
        Some(Self { column: number.unsigned_abs().checked_sub(1)?, is_descending: number < 0 })
    }

    /// Cells with a value come before those without, whichever way the column is sorted.
    fn order(self, a: &Cell, b: &Cell) -> Ordering {
        let ascending = match (a.value, b.value) {
            (Some(a), Some(b)) => a.total_cmp(&b),
            (None, None) => a.text.to_lowercase().cmp(&b.text.to_lowercase()),
            (Some(_), None) => return Ordering::Less,
            (None, Some(_)) => return Ordering::Greater,
        };
        if self.is_descending { ascending.reverse() } else { ascending }
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_descending { "-" } else { "" }, self.column + 1)
    }
}

/// The rows that hold every word of `search`, in order.
pub fn arranged(grid: &Grid, search: &str, sort: Option<Sort>) -> Vec<usize> {
    let (mut rows, search) = (grid.all_rows(), fold(search));
    if !search.trim().is_empty() {
        rows.retain(|row| {
            let texts: Vec<String> = grid.data(*row).iter().map(Cell::plain).collect();
            let text = fold(&texts.join(" "));
            search.split_whitespace().all(|word| text.contains(word))
        });
    }
    if let Some(sort) = sort.filter(|sort| sort.column < grid.columns.len()) {
        let cell = |row| grid.source.cell(row, sort.column);
        let cells: Vec<Cell> = grid.all_rows().into_iter().map(cell).collect();
        rows.sort_by(|a, b| sort.order(&cells[*a], &cells[*b]));
    }
    rows
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::super::rows::Rows;
    use super::*;

    #[test]
    fn blanks_sort_last_either_way_and_a_search_ignores_accents() {
        let players = vec![("Zoë", Some(900)), ("Al", None), ("Bo", Some(1500))];
        let grid = Rows::of(players).text("Name", |p| p.0).number("Rating", |p| p.1).into_grid();
        assert_eq!(arranged(&grid, "", Sort::parse("2")), [0, 2, 1]);
        assert_eq!(arranged(&grid, "", Sort::parse("-2")), [2, 0, 1]);
        assert_eq!(arranged(&grid, "", Sort::parse("9")), [0, 1, 2]);
        assert_eq!(arranged(&grid, "zoe 900", None), [0]);
    }

    #[test]
    fn only_the_rows_on_show_and_the_sorted_column_are_formatted() {
        static FORMATTED: AtomicUsize = AtomicUsize::new(0);
        let counted = |number: &u32| {
            FORMATTED.fetch_add(1, Ordering::Relaxed);
            *number
        };
        let numbers: Vec<u32> = (0..1000).collect();
        let grid = Rows::of(numbers).number("A", |n| *n).number("B", counted).into_grid();
        let rows = arranged(&grid, "", Sort::parse("-1"));
        assert_eq!(grid.line(rows[0]).cells[1].text, "999");
        assert_eq!(FORMATTED.load(Ordering::Relaxed), 1);
    }
}
