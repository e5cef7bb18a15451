//! A table as CSV (RFC 4180), safe to open in a spreadsheet.

use super::cell::Cell;
use super::grid::{Grid, Kind};
use crate::browser;

/// Text that a spreadsheet would run as a formula gets a leading apostrophe.
fn text(text: &str) -> String {
    let guard =
        if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) {
            "'"
        } else {
            ""
        };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn field(cell: &Cell) -> String {
    let number = cell.text.replace('−', "-").replace(['+', ','], "");
    match &cell.export {
        Some(plain) => text(plain),
        None if cell.value.is_some() && number.parse::<f64>().is_ok() && cell.note.is_empty() => {
            number
        }
        None if cell.note.is_empty() => text(&cell.text),
        None => text(&format!("{} ({})", cell.text, cell.note)),
    }
}

/// Starts with a byte-order mark, without which Excel misreads accents.
fn csv(grid: &Grid, rows: &[usize]) -> String {
    let columns = grid.columns.iter().filter(|column| column.kind != Kind::Action);
    let headings: Vec<String> = columns.map(|column| text(&column.heading)).collect();
    let mut file = format!("\u{feff}{}\r\n", headings.join(","));
    for row in rows {
        let fields: Vec<String> = grid.data(*row).iter().map(field).collect();
        file += &(fields.join(",") + "\r\n");
    }
    file
}

pub fn save(name: &str, grid: &Grid, rows: &[usize]) {
    browser::download(&format!("{name}.csv"), "text/csv", &csv(grid, rows));
}

#[cfg(test)]
mod tests {
    use super::super::rows::Rows;
    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let cells = vec![
            Cell::text("=1+1"),
            Cell::text("-2"),
            Cell::text("a \"b\", c"),
            Cell::change(-2.0, 0),
            Cell::none(),
        ];
        let grid = Rows::of(cells).text("A", Cell::clone).into_grid();
        let lines = [r#""A""#, r#""'=1+1""#, r#""'-2""#, r#""a ""b"", c""#, "-2", r#""""#];
        assert_eq!(csv(&grid, &grid.all_rows()), format!("\u{feff}{}\r\n", lines.join("\r\n")));
    }
}
