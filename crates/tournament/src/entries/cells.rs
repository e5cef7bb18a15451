//! Cuts a list into lines and cells, whatever parts them.

use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// The separator of a line: the first kind that it has. Commas come last, since names hold them.
fn separator(line: &str) -> Option<u8> {
    let outside: String = line.split('"').step_by(2).collect();
    [b'\t', b';', b'|', b','].into_iter().find(|separator| outside.contains(char::from(*separator)))
}

fn split(line: &str, reader: &mut csv_core::Reader) -> Vec<String> {
    let (mut input, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut cells, mut filled) = (Vec::new(), 0);
    reader.reset();
    loop {
        let (result, read, written) = reader.read_field(input, &mut output[filled..]);
        (input, filled) = (&input[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => cells.push(
                String::from_utf8_lossy(&output[..std::mem::take(&mut filled)])
                    .trim()
                    .trim_matches('"')
                    .to_owned(),
            ),
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}

/// Each line that holds anything: its number from 1, its text, and its cells.
pub fn rows(text: &str) -> Vec<(usize, String, Vec<String>)> {
    // A reader is slow to build, so each is built when its separator first appears.
    let mut readers = BTreeMap::new();
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}'], "");
    let row = |(line, number): (&str, usize)| {
        let line = if line.trim_start().starts_with('"') {
            line.trim_start().replace(", \"", ",\"")
        } else {
            line.replace(", \"", ",\"")
        };
        let cells = match separator(&line) {
            Some(byte) => {
                let build = || Box::new(ReaderBuilder::new().delimiter(byte).build());
                split(&line, readers.entry(byte).or_insert_with(build))
            }
            None => vec![line.trim().trim_matches('"').to_owned()],
        };
        // Rules drawn with dashes, and Excel's `sep=;`, hold nothing.
        let empty = !line.contains(char::is_alphanumeric) || line.starts_with("sep=");
        (!empty).then(|| (number, line.trim().to_owned(), cells))
    };
    text.split(['\n', '\r']).zip(1..).filter_map(row).collect()
}
