//! Moving about the move tree.

use leptos::prelude::*;
use links::analysis::steps::to_line;
use study::Node;

use crate::link::Link;

/// The position on the board, and the way to another.
#[derive(Clone, Copy)]
pub struct Tree {
    pub link: Link,
    pub node: Memo<Node>,
}

impl Tree {
    /// It adds no history entry, so that Back leaves the board in one step.
    pub fn show(self, moves: &[String]) {
        let color = self.node.read_untracked().color;
        self.link.edit(|address| to_line(color, moves).apply(address));
    }

    pub fn play(self, san: &str) {
        let mut moves = self.node.read_untracked().moves.clone();
        moves.push(san.to_owned());
        self.show(&moves);
    }

    pub fn go_back_to(self, plies: usize) {
        let mut moves = self.node.read_untracked().moves.clone();
        moves.truncate(plies);
        self.show(&moves);
    }
}
