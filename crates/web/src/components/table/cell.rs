//! What a table is made of.

use leptos::prelude::*;
use ratings::{Outcome, Reach, Score};

use crate::address::Address;
use crate::components::figure;
use crate::words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub(super) text: String,
    /// Sorts the cell, in place of its text.
    pub(super) value: Option<f64>,
    class: &'static str,
    href: Option<String>,
    figure: Option<&'static str>,
    /// A second, smaller line.
    pub(super) note: String,
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    /// `value`, printed as `text`.
    pub fn valued(value: f64, text: String) -> Self {
        Self { text, value: Some(value), ..Self::default() }
    }

    pub fn number(value: impl Into<f64>, decimals: usize) -> Self {
        let value = value.into();
        Self::valued(value, words::fixed(value, decimals))
    }

    /// A signed and colored change.
    pub fn change(value: f64, decimals: usize) -> Self {
        let text = words::signed(value, decimals);
        Self { class: words::trend(&text), ..Self::valued(value, text) }
    }

    /// A share from 0 to 1.
    pub fn percent(share: f64) -> Self {
        Self::valued(share, words::percent(share))
    }

    pub fn outcome(outcome: Outcome) -> Self {
        let class = ["tag down", "tag", "tag up"][outcome as usize];
        Self::valued(outcome.score().points(), words::outcome(outcome).to_owned()).class(class)
    }

    /// A possible final score, and what it would take.
    pub fn reach(score: Score, reach: Reach) -> Self {
        Self::text(score).note(match reach {
            Reach::Actual => "Your score".to_owned(),
            Reach::Needs(more) => format!("{more} more"),
            Reach::RuledOut => String::new(),
        })
    }

    pub fn none() -> Self {
        Self::text("—").class("muted")
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn link(self, address: Address) -> Self {
        Self { href: Some(address.to_string()), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(super) fn view(self) -> AnyView {
        let text = match self.figure.zip(self.value) {
            Some((name, value)) => figure(name, value, self.text),
            None => self.text.into_any(),
        };
        let main = match self.href {
            Some(href) => view! { <a class=self.class href=href>{text}</a> }.into_any(),
            None if self.class.is_empty() => text,
            None => view! { <span class=self.class>{text}</span> }.into_any(),
        };
        if self.note.is_empty() {
            main
        } else {
            view! { {main}<small>{self.note}</small> }.into_any()
        }
    }
}

/// A row. Its first cell is its heading, and stays in view when the table scrolls sideways.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub(super) cells: Vec<Cell>,
    pub(super) class: &'static str,
}

impl Row {
    pub const fn new(cells: Vec<Cell>) -> Self {
        Self { cells, class: "" }
    }

    /// Highlights the row.
    pub fn marked(self, marked: bool) -> Self {
        if marked { Self { class: "marked", ..self } } else { self }
    }

    pub fn faded(self, faded: bool) -> Self {
        if faded { Self { class: "faded", ..self } } else { self }
    }
}
