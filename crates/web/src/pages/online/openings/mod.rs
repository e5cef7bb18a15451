//! The Openings tab: a board with the move tree, the lines that matter, and the table by opening.

mod branches;
mod explorer;
mod lines;
mod tables;
mod tree;

use leptos::prelude::*;
use study::{Node, Repertoire};

use super::session::Session;
use crate::components::Later;

pub fn tab(session: Session) -> AnyView {
    let latest = session.latest;
    let has_come = Memo::new(move |_| latest.node.read().is_some());
    let content = move || {
        let node: Memo<Node> = kept(latest.node)?;
        let repertoire: Memo<Repertoire> = kept(latest.repertoire)?;
        let content = view! {
            {explorer::view(node)}
            <Later>{tables::variations(latest.overview, repertoire, node)}</Later>
            <Later>{move || lines::all(&repertoire.read())}</Later>
            <Later>{tables::openings(latest.overview, repertoire)}</Later>
        };
        Some(content)
    };
    (move || has_come.get().then(|| untrack(content))).into_any()
}

/// An answer that has come, from now on. The worker never takes one back.
fn kept<T: Clone + PartialEq + Send + Sync + 'static>(
    answer: RwSignal<Option<T>>,
) -> Option<Memo<T>> {
    let first = answer.get()?;
    Some(Memo::new(move |_| answer.get().unwrap_or_else(|| first.clone())))
}
