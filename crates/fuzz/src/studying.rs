//! The games worker's whole job, with no browser.

use games::Owner;
use study::sources::Export;
use study::{Format, ListWish, PgnReader, Showing, Study, Wish};

/// The tree's moves add up, and every listed game can be opened and saved.
pub fn every_tab(text: &str) {
    let (mut reader, mut study) = (PgnReader::default(), Study::new(|_| -21_600));
    study.games.add(0, &Owner::Chosen, reader.feed(text));
    study.games.add(0, &Owner::Chosen, reader.finish());
    let wish = |showing: Showing| Wish { showing, ..Wish::default() };
    let line = text.split_whitespace().rev().take(3).map(str::to_owned).collect();
    for moves in [Vec::new(), line] {
        let Some(node) = study.answer(&wish(Showing::Openings(moves))).node else { continue };
        let onward: u32 = node.branches.iter().map(|branch| branch.record.all.games()).sum();
        assert_eq!(onward + node.rest.all.games(), node.record.all.games());
    }
    study.answer(&wish(Showing::Habits));
    let list = wish(Showing::List(ListWish { rows: 3, ..ListWish::default() }));
    for row in study.answer(&list).list.into_iter().flat_map(|list| list.rows) {
        assert!(study.answer(&wish(Showing::Game(row.id))).game.flatten().is_some());
    }
    study.download(&list, Format::Pgn);
}

/// `input` is both Lichess's answer and the browser's copy. Reading comes to an end.
pub fn kept_export(input: &[u8]) {
    let mut export = Export::new(1_800_000_000, None, 200, Some(input));
    for _ in 0..=200 {
        if export.next_call("ann").is_none() {
            break;
        }
        export.feed(input);
        if !export.end_call() {
            return;
        }
    }
    assert!(export.next_call("ann").is_none() && export.games().len() <= 200);
    export.to_keep();
}
