//! The tables in what was copied from a web page or a spreadsheet.
//!
//! The plain text of such a copy loses empty cells and breaks rows, so the cells are taken from its
//! HTML. The browser parses that into a document of its own, which runs no script, loads nothing,
//! and is never put in the page.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DomParser, Element, Node, SupportedType};

/// Larger HTML than this holds more than can be read anyway.
const MOST_HTML_BYTES: usize = 40_000_000;
const DEEPEST: usize = 200;
const WIDEST_SPAN: usize = 60;
const BLOCKS: [&str; 16] = [
    "BR", "P", "DIV", "LI", "H1", "H2", "H3", "H4", "H5", "H6", "PRE", "TABLE", "TR", "TD", "TH",
    "CAPTION",
];
const UNSEEN: [&str; 5] = ["SCRIPT", "NOFRAMES", "TEMPLATE", "SELECT", "NOSCRIPT"];

/// What was pasted, with a tab between cells and a line for each row. `None` when it has no table.
pub fn with_tables(event: &ClipboardEvent) -> Option<String> {
    let html = event.clipboard_data()?.get_data("text/html").ok()?;
    let has_table = html.contains("<table") || html.contains("<TABLE");
    if !has_table || html.len() > MOST_HTML_BYTES {
        return None;
    }
    let html = without_styles_and_handlers(&html);
    let document = DomParser::new().ok()?.parse_from_string(&html, SupportedType::TextHtml).ok()?;
    let mut text = String::new();
    write(&document.body()?.into(), &mut text, 0);
    Some(text.trim_matches(['\n', ' ']).to_owned()).filter(|text| !text.trim().is_empty())
}

/// Renames them. They could do nothing in the parsed document, but it has this page's content
/// policy, and would log each as a violation.
fn without_styles_and_handlers(html: &str) -> String {
    let is_reported = |name: &str| {
        name == "style" || (name.starts_with("on") && name.bytes().all(|c| c.is_ascii_lowercase()))
    };
    let mut renamed = String::with_capacity(html.len());
    for word in html.split_inclusive(' ') {
        if word.split_once("=\"").is_some_and(|(name, _)| is_reported(name)) {
            renamed += "data-";
        }
        renamed += word;
    }
    renamed.replace("<style", "<noframes").replace("</style", "</noframes")
}

fn children(element: &Element) -> impl Iterator<Item = Element> {
    std::iter::successors(element.first_element_child(), Element::next_element_sibling)
}

fn end_line(text: &mut String) {
    text.truncate(text.trim_end_matches(' ').len());
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}

/// Adds words as a browser shows them, with any run of spaces as one.
fn write_words(words: &str, text: &mut String) {
    for c in words.chars() {
        if !c.is_ascii_whitespace() {
            text.push(c);
        } else if !text.is_empty() && !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
    }
}

fn write(element: &Element, text: &mut String, depth: usize) {
    let tag = element.tag_name();
    if depth > DEEPEST || UNSEEN.contains(&tag.as_str()) || element.has_attribute("hidden") {
        return;
    }
    let is_block = BLOCKS.contains(&tag.as_str());
    if is_block {
        end_line(text);
    }
    // A table that holds another, or preformatted text, only lays out the page.
    if tag == "TABLE" && matches!(element.query_selector("table, pre"), Ok(None)) {
        write_table(element, text);
    } else if tag == "PRE" {
        *text += &element.text_content().unwrap_or_default();
    } else {
        for node in std::iter::successors(element.first_child(), Node::next_sibling) {
            match node.dyn_ref::<Element>() {
                Some(child) => write(child, text, depth + 1),
                None if node.node_type() == Node::TEXT_NODE => {
                    write_words(&node.node_value().unwrap_or_default(), text)
                }
                None => {}
            }
        }
    }
    if is_block {
        end_line(text);
    }
}

fn span(cell: &Element, attribute: &str) -> usize {
    cell.get_attribute(attribute)
        .and_then(|span| span.parse().ok())
        .unwrap_or(1)
        .clamp(1, WIDEST_SPAN)
}

fn write_table(table: &Element, text: &mut String) {
    // For each column, how many more rows a cell above reaches down over.
    let mut covered: Vec<usize> = Vec::new();
    for part in children(table) {
        if part.tag_name() == "CAPTION" {
            write(&part, text, 0);
        }
        for row in children(&part).filter(|row| row.tag_name() == "TR") {
            let cells = cells_of(&row, &mut covered);
            let is_alone = cells.iter().filter(|cell| !cell.is_empty()).count() == 1;
            let as_csv = |cell: &String| match cell.contains(['\n', '"']) && !is_alone {
                true => format!("\"{}\"", cell.replace('"', "\"\"")),
                false => cell.clone(),
            };
            *text += &cells.iter().map(as_csv).collect::<Vec<_>>().join("\t");
            text.push('\n');
        }
    }
}

/// A row's cells, with an empty one for each column that another cell spans.
fn cells_of(row: &Element, covered: &mut Vec<usize>) -> Vec<String> {
    let mut cells = Vec::new();
    for cell in children(row) {
        while covered.get(cells.len()).is_some_and(|rows| *rows > 0) {
            cells.push(String::new());
        }
        let (start, mut text) = (cells.len(), String::new());
        write(&cell, &mut text, 0);
        cells.push(text.trim().to_owned());
        cells.resize(start + span(&cell, "colspan"), String::new());
        covered.resize(covered.len().max(cells.len()), 0);
        covered[start..cells.len()].fill(span(&cell, "rowspan"));
    }
    covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
    cells
}
