//! Decides which of the splitter's pieces travel together.
//!
//! The splitter makes a piece for every set of parts that shares some code, which is hundreds. A
//! file costs a request and compresses worse alone, so a small piece is cheaper in a larger file,
//! even though some pages then download code that they never run.

use std::collections::BTreeSet;

use links::Page;

/// What one more file costs, in bytes of a piece before it is optimized and compressed.
const COST_OF_A_FILE: i64 = 8_000;
/// The pages with the tightest budgets.
const LIGHTEST: [Page; 4] = [Page::Home, Page::UsChess, Page::Fide, Page::Elo];

pub struct Piece {
    pub name: String,
    pub size: u64,
    /// The parts of the app that need it.
    pub parts: BTreeSet<String>,
}

/// Pieces that become one file.
pub struct Group {
    pub pieces: Vec<String>,
    pub parts: BTreeSet<String>,
    size: i64,
}

impl Group {
    pub fn name(&self) -> &str {
        self.pieces.first().map_or("", String::as_str)
    }

    /// The bytes that first loads save if this and `other` are one file. It can be negative.
    fn gain_with(&self, other: &Self) -> i64 {
        let both: i64 = self.parts.intersection(&other.parts).map(|part| weight(part)).sum();
        let only_this: i64 = self.parts.difference(&other.parts).map(|part| weight(part)).sum();
        let only_other: i64 = other.parts.difference(&self.parts).map(|part| weight(part)).sum();
        both * COST_OF_A_FILE - only_this * other.size - only_other * self.size
    }

    fn absorb(&mut self, other: Self) {
        self.pieces.extend(other.pieces);
        self.parts.extend(other.parts);
        self.size += other.size;
    }
}

/// How much a part's download matters. One that draws no page loads after the answer.
fn weight(part: &str) -> i64 {
    match Page::ALL.iter().find(|page| page.info().part == part) {
        Some(page) if LIGHTEST.contains(page) => 40,
        Some(_) => 8,
        None => 1,
    }
}

/// A part's own piece stays a file of its own, under its name. The shared ones are merged,
/// smallest first, for as long as that saves anything.
pub fn group(pieces: Vec<Piece>) -> Vec<Group> {
    let alone =
        |Piece { name, size, parts }| Group { pieces: vec![name], parts, size: size as i64 };
    let (mut done, mut open): (Vec<Group>, Vec<Group>) =
        pieces.into_iter().map(alone).partition(|group| group.parts.len() == 1);
    while let Some(smallest) = (0..open.len()).min_by_key(|index| open[*index].size) {
        let group = open.remove(smallest);
        match open.iter_mut().max_by_key(|other| group.gain_with(other)) {
            Some(best) if group.gain_with(best) > 0 => best.absorb(group),
            _ => done.push(group),
        }
    }
    done
}

#[cfg(test)]
mod tests {
    use super::*;

    fn piece(name: &str, size: u64, parts: &[&str]) -> Piece {
        let parts = parts.iter().map(|part| part.to_string()).collect();
        Piece { name: name.to_owned(), size, parts }
    }

    #[test]
    fn a_small_piece_joins_a_file_and_a_large_one_is_not_forced_on_a_page() {
        let groups = group(vec![
            piece("own", 10, &["elo"]),
            piece("small", 100, &["elo", "fide"]),
            piece("forms", 90_000, &["elo", "fide", "predict"]),
            piece("tables", 90_000, &["predict", "prizes"]),
        ]);
        let mut files: Vec<String> = groups.iter().map(|group| group.pieces.join("+")).collect();
        files.sort();
        assert_eq!(files, ["forms+small", "own", "tables"]);
    }
}
