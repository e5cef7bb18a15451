//! A table as CSV (RFC 4180), safe to open in a spreadsheet.

use super::{Cell, Row};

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
pub fn csv<'a>(headings: impl Iterator<Item = &'a str>, rows: &[Row]) -> String {
    let mut lines = vec![headings.map(text).collect::<Vec<_>>().join(",")];
    lines.extend(rows.iter().map(|row| row.cells.iter().map(field).collect::<Vec<_>>().join(",")));
    format!("\u{feff}{}\r\n", lines.join("\r\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let row = Row::new(vec![
            Cell::text("=1+1"),
            Cell::text("-2"),
            Cell::text("a \"b\", c"),
            Cell::change(-2.0, 0),
            Cell::none(),
        ]);
        assert_eq!(
            csv(["A"].into_iter(), &[row]),
            "\u{feff}\"A\"\r\n\"'=1+1\",\"'-2\",\"a \"\"b\"\", c\",-2,\"\"\r\n"
        );
    }
}
