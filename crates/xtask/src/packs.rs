//! Decides which of the splitter's pieces travel together.
//!
//! The splitter makes a piece for every set of parts that shares some code, which is hundreds. A
//! file costs a request and compresses worse alone, so a small piece is cheaper in a larger file,
//! even though some parts then download code that they never run.

use std::collections::{BTreeMap, BTreeSet};

use links::Page;

/// What one more file costs, in bytes of a piece before it is optimized and compressed.
const COST_OF_A_FILE: i64 = 12_000;
/// No file mixes pieces that one of these pages needs with pieces that it does not. So their tabs
/// never download again what came with the page.
const LIGHTEST: [Page; 5] = [Page::UsChess, Page::Fide, Page::Elo, Page::Predict, Page::Player];

pub struct Piece {
    pub name: String,
    pub size: u64,
    /// The parts of the app that need it.
    pub parts: BTreeSet<String>,
}

/// Pieces that become one file.
pub struct Group {
    pub pieces: Vec<String>,
    /// The parts that need any of them.
    pub parts: BTreeSet<String>,
    /// The parts that need all of them.
    pub whole_for: BTreeSet<String>,
    size: i64,
}

impl Group {
    pub fn name(&self) -> &str {
        self.pieces.first().map_or("", String::as_str)
    }

    /// The bytes that all the parts together save if this and `other` are one file.
    fn gain_with(&self, other: &Self) -> i64 {
        let both = self.parts.intersection(&other.parts).count() as i64;
        let only_this = self.parts.len() as i64 - both;
        let only_other = other.parts.len() as i64 - both;
        both * COST_OF_A_FILE - only_this * other.size - only_other * self.size
    }

    fn absorb(&mut self, other: Self) {
        self.pieces.extend(other.pieces);
        self.parts.extend(other.parts);
        self.whole_for.retain(|part| other.whole_for.contains(part));
        self.size += other.size;
    }
}

/// Merges groups, smallest first, for as long as that saves anything.
fn merged(mut open: Vec<Group>) -> Vec<Group> {
    let mut done = Vec::new();
    while let Some(smallest) = (0..open.len()).min_by_key(|index| open[*index].size) {
        let group = open.remove(smallest);
        match open.iter_mut().max_by_key(|other| group.gain_with(other)) {
            Some(best) if group.gain_with(best) > 0 => best.absorb(group),
            _ => done.push(group),
        }
    }
    done
}

/// A part's own piece stays a file of its own, under its name.
pub fn group(pieces: Vec<Piece>) -> Vec<Group> {
    let mut own = Vec::new();
    let mut alike: BTreeMap<_, Vec<Group>> = BTreeMap::new();
    for Piece { name, size, parts } in pieces {
        let needed_by = LIGHTEST.map(|page| parts.contains(page.info().part));
        let list = if parts.len() == 1 { &mut own } else { alike.entry(needed_by).or_default() };
        list.push(Group { pieces: vec![name], whole_for: parts.clone(), parts, size: size as i64 });
    }
    own.extend(alike.into_values().flat_map(merged));
    own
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
            piece("own", 10, &["roster"]),
            piece("small", 100, &["roster", "paste"]),
            piece("forms", 90_000, &["roster", "paste", "compare"]),
            piece("tables", 90_000, &["compare", "prizes"]),
            piece("elo's", 100, &["elo", "roster", "paste"]),
        ]);
        let mut files: Vec<String> = groups.iter().map(|group| group.pieces.join("+")).collect();
        files.sort();
        assert_eq!(files, ["elo's", "forms+small", "own", "tables"]);
        let forms = groups.iter().find(|group| group.name() == "forms").unwrap();
        assert_eq!(Vec::from_iter(&forms.whole_for), ["paste", "roster"]);
    }
}
