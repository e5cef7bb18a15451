//! What a table is made of.

use chrono::Datelike;
use leptos::prelude::*;
use links::{Address, Key, Step};
use ratings::{Date, Outcome, Range, Score, Tally};

use crate::components::figures::{FoldedFigure, figure, folded_figures};
use crate::components::step::StepButton;
use crate::components::toast::use_toast;
use crate::link::use_link;

const BLANK: &str = "—";

/// What a tap on a cell does.
#[derive(Clone, Debug, Default, PartialEq)]
enum Tap {
    #[default]
    Nothing,
    Opens(String),
    Steps(Step),
    Sets {
        key: Key,
        value: String,
        /// What to say beside an Undo, if one is offered.
        receipt: Option<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub(super) text: String,
    /// Sorts the cell, in place of its text.
    pub(super) value: Option<f64>,
    class: &'static str,
    tap: Tap,
    range: Option<Range>,
    /// A share from 0 to 1, drawn before the text.
    bar: Option<f64>,
    /// A number in a list, put before the text.
    rank: Option<usize>,
    /// What a screen reader calls its button, where the text alone is not enough.
    spoken: Option<String>,
    /// For programs, beside the figure of its column.
    pub(super) figures: Vec<FoldedFigure>,
    /// What a CSV file gets, where that is not the text.
    pub(super) export: Option<String>,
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
        let class = words::outcome_tag(outcome);
        Self::valued(outcome.score().points(), words::outcome(outcome).to_owned()).class(class)
    }

    pub fn none() -> Self {
        Self { export: Some(String::new()), ..Self::text(BLANK).class("muted") }
    }

    pub fn date(date: Date) -> Self {
        let value = date.num_days_from_ce().into();
        Self { export: Some(date.to_string()), ..Self::valued(value, words::date(date)) }
    }

    pub fn score(score: Score) -> Self {
        Self {
            export: Some(score.points().to_string()),
            ..Self::valued(score.points(), score.to_string())
        }
    }

    /// Its value is in dollars.
    pub fn money(cents: f64) -> Self {
        Self {
            export: Some(format!("{:.2}", cents / 100.0)),
            ..Self::valued(cents / 100.0, words::dollars(cents))
        }
    }

    /// What a CSV file gets in place of both lines.
    pub fn exported(self, text: &str) -> Self {
        Self { export: Some(text.to_owned()), ..self }
    }

    /// Both lines as one.
    pub fn plain(&self) -> String {
        format!("{} {}", self.text, self.note).trim_end().to_owned()
    }

    pub fn tally(tally: Tally) -> Self {
        Self::valued(
            tally.games().into(),
            format!("{}–{}–{}", tally.wins, tally.draws, tally.losses),
        )
    }

    /// The share of the points, with its 95% range as a bar.
    pub fn range(tally: Tally) -> Self {
        let Some(range) = Range::of(tally) else { return Self::none() };
        let note = format!("{} to {}", words::percent(range.low), words::percent(range.high));
        Self { range: Some(range), note, ..Self::percent(range.share) }
    }

    /// A chance from 0 to 1, with a bar.
    pub fn chance(share: f64) -> Self {
        Self { bar: Some(share), ..Self::percent(share) }
    }

    pub fn ranked(self, rank: usize) -> Self {
        Self { rank: Some(rank), ..self }
    }

    pub fn spoken(self, label: String) -> Self {
        Self { spoken: Some(label), ..self }
    }

    pub fn sorted_by(self, value: f64) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn link(self, address: Address) -> Self {
        Self { tap: Tap::Opens(address.to_string()), ..self }
    }

    /// Makes the cell a button that goes to another part of the page.
    pub fn steps(self, step: Step) -> Self {
        Self { tap: Tap::Steps(step), ..self }
    }

    /// Makes the cell a button that gives this parameter this value.
    pub fn sets(self, key: impl Into<Key>, value: String) -> Self {
        Self { tap: Tap::Sets { key: key.into(), value, receipt: None }, ..self }
    }

    /// Like [`sets`](Self::sets), and then shows `receipt` with an Undo.
    pub fn changes(self, key: impl Into<Key>, value: String, receipt: String) -> Self {
        Self { tap: Tap::Sets { key: key.into(), value, receipt: Some(receipt) }, ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Only in a column that is a [figure](super::Rows::figure).
    pub fn with_figures(self, figures: Vec<FoldedFigure>) -> Self {
        Self { figures, ..self }
    }

    /// Adds to the second line.
    pub fn and_note(self, more: &str) -> Self {
        Self { note: format!("{} · {more}", self.note), ..self }
    }

    pub(super) fn is_blank(&self) -> bool {
        (self.text.is_empty() || self.text == BLANK) && self.note.is_empty()
    }

    pub(super) fn view(self, column_figure: Option<&'static str>) -> AnyView {
        if let Some(range) = self.range {
            return self.range_bar(range);
        }
        let text = match column_figure.zip(self.value) {
            Some((name, value)) => figure(name, value, self.text),
            None => self.text.into_any(),
        };
        let text = match column_figure.filter(|_| !self.figures.is_empty()) {
            Some(_) => vec![text, folded_figures(&self.figures)].into_any(),
            None => text,
        };
        let class = self.class;
        let main = match self.tap {
            Tap::Nothing if class.is_empty() => text,
            Tap::Nothing => view! { <span class=class>{text}</span> }.into_any(),
            Tap::Opens(href) => view! {
                <a class=class href=href>
                    {text}
                </a>
            }
            .into_any(),
            Tap::Steps(step) => view! {
                <span>
                    <StepButton step class="opens">
                        {text}
                    </StepButton>
                </span>
            }
            .into_any(),
            Tap::Sets { key, value, receipt } => {
                let (link, undo) = (use_link(), use_toast().undo);
                let set = move |click: leptos::ev::MouseEvent| match &receipt {
                    // A double click's second half lands on the row that has moved up.
                    Some(_) if click.detail() > 1 => {}
                    Some(receipt) => undo.change(receipt, |address| address.set(key, &value)),
                    None => link.set(key, &value),
                };
                view! {
                    <span class=class>
                        <button class="opens" aria-label=self.spoken on:click=set>
                            {text}
                        </button>
                    </span>
                }
                .into_any()
            }
        };
        let main = match (self.rank, self.bar) {
            (Some(rank), _) => view! {
                <span class="rank">{rank}</span>
                {main}
            }
            .into_any(),
            (_, Some(share)) => {
                let width = words::fixed(share * 100.0, 1) + "%";
                view! {
                    <svg class="bar" aria-hidden="true">
                        <rect width=width height="100%" rx="3" />
                    </svg>
                    {main}
                }
                .into_any()
            }
            _ => main,
        };
        if self.note.is_empty() {
            main
        } else {
            view! {
                {main}
                <small>{self.note}</small>
            }
            .into_any()
        }
    }

    fn range_bar(self, range: Range) -> AnyView {
        let at = |share: f64| words::fixed(share * 100.0, 1) + "%";
        view! {
            <div class=format!(
                "range {}",
                self.class,
            )>
                {self.text} <svg aria-hidden="true">
                    <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
                    <line class="spread" x1=at(range.low) x2=at(range.high) y1="50%" y2="50%" />
                    <line class="middle" x1="50%" x2="50%" y1="0" y2="100%" />
                    <circle cx=at(range.share) cy="50%" r="4" />
                </svg> <small>{self.note}</small>
            </div>
        }
        .into_any()
    }
}

/// Lets a column give a plain value. Numbers are shown whole.
macro_rules! cells_from {
    ($($type:ty => $cell:expr,)*) => {
        $(impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                $cell(value)
            }
        })*
    };
}

cells_from! {
    &str => Cell::text,
    String => Cell::text,
    f64 => |value| Cell::number(value, 0),
    i32 => |value| Cell::number(value, 0),
    u32 => |value| Cell::number(value, 0),
    usize => |value| Cell::number(value as f64, 0),
    Date => Cell::date,
    Outcome => Cell::outcome,
    Score => Cell::score,
    Tally => Cell::tally,
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(Self::none, Into::into)
    }
}
