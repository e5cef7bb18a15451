//! A handle on one row of the list of rounds.

use leptos::prelude::*;
use links::calculator::draft::Draft;
use links::calculator::rounds::Rounds;
use links::{Detail, RowAt, Spot};

use crate::link::{Link, problem_at};

/// What a page adds to the list.
#[derive(Clone, Copy)]
pub struct Extras {
    /// The rating points that a game gave.
    pub points: Callback<RowAt, Option<f64>>,
    /// What an event gave besides its games' points.
    pub event_note: Option<Callback<usize, Option<String>>>,
    /// The page's own fields for an opponent, shown under a row's options.
    pub details: Option<Callback<Editor, AnyView>>,
    /// The words of the button that adds an event, on a page that rates several.
    pub add_event: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub link: Link,
    pub at: RowAt,
    pub draft: Memo<Draft>,
}

/// One detail of an opponent, as a control takes it.
pub struct Bound {
    pub value: Signal<String>,
    pub set: Callback<String>,
    pub problem: Signal<String>,
}

impl Editor {
    pub fn change(self, change: impl FnOnce(&mut Draft)) {
        self.link
            .edit(|address| Rounds::edit(address, |rounds| rounds.change_row(self.at, change)));
    }

    pub fn bind(self, detail: Detail) -> Bound {
        Bound {
            value: Signal::derive(move || self.draft.read().detail(detail).to_owned()),
            set: Callback::new(move |text| self.change(|row| row.set_detail(detail, text))),
            problem: problem_at(Spot::Detail(self.at, detail)),
        }
    }
}

/// "Round 2", or "Event 2, round 1".
pub fn row_name(at: RowAt) -> String {
    match at.event {
        0 => format!("Round {}", at.round + 1),
        event => format!("Event {}, round {}", event + 1, at.round + 1),
    }
}

/// The ID of a row's rating field.
pub fn field_id(at: RowAt) -> String {
    format!("round-{}-{}", at.event + 1, at.round + 1)
}
