//! A reader's questions, faults and skipped lines.

use leptos::prelude::*;
use ratings::review::{Question, Remark, Review};

use super::pasted::Pasted;
use crate::components::{Fold, Opt, Select, figure};
use words::{counted, grouped};

/// Only this many lines of a kind are listed.
const LISTED: usize = 30;

/// The doubts of every paste box on the page, for the page's one `doubts` figure.
#[derive(Clone, Copy)]
pub struct Doubts(RwSignal<Vec<Memo<Option<usize>>>>);

impl Doubts {
    pub fn provide() -> Self {
        let doubts = Self(RwSignal::new(Vec::new()));
        provide_context(doubts);
        doubts
    }

    /// Counts a box for as long as it is on the page. A text too long to read is one doubt.
    pub(super) fn count(pasted: Pasted, review: Memo<Option<Review<String>>>) {
        let own = Memo::new(move |_| {
            let has_text = !pasted.text.read().trim().is_empty();
            has_text.then(|| review.read().as_ref().map_or(1, Review::doubts))
        });
        let Self(boxes) = expect_context();
        boxes.update(|boxes| boxes.push(own));
        on_cleanup(move || boxes.update(|boxes| boxes.retain(|other| *other != own)));
    }

    /// `None` while no box has any text.
    fn total(self) -> Option<usize> {
        self.0.read().iter().filter_map(|own| own.try_get().flatten()).reduce(|a, b| a + b)
    }

    /// For programs. People see the doubts themselves, in each box.
    pub fn view(self) -> AnyView {
        let count =
            move || self.total().map(|count| figure("doubts", count as f64, count.to_string()));
        view! { <p hidden>{count}</p> }.into_any()
    }
}

pub fn fault_text(fault: &Remark<String>) -> String {
    let words: Vec<&str> = fault.text.split_whitespace().take(16).collect();
    format!("Line {}, “{}”: {}.", fault.line, words.join(" "), fault.why)
}

fn and_more(count: usize, listed: usize) -> Option<AnyView> {
    (count > listed)
        .then(|| view! { <li>{format!("And {} more.", count - listed)}</li> }.into_any())
}

fn question(pasted: Pasted, question: &Question, waiting: usize) -> AnyView {
    let key = question.key;
    let option = |(index, label): (usize, &String)| {
        view! {
            <button type="button" on:click=move |_| pasted.answer(key, index)>
                {label.clone()}
            </button>
        }
    };
    let more =
        (waiting > 0).then(|| format!("{} after this one.", counted(waiting, "more question")));
    let place = (question.line > 1).then(|| format!("See line {}. ", question.line));
    view! {
        <fieldset class="notice warning question">
            <legend>{question.text.clone()}</legend>
            <div class="row">{question.options.iter().enumerate().map(option).collect_view()}</div>
            <p class="hint">{place}"Or correct the text above. "{more}</p>
        </fieldset>
    }
    .into_any()
}

/// The faults after the first, which the box itself shows.
pub fn later_faults(review: Memo<Option<Review<String>>>) -> AnyView {
    let faults = move || {
        let review = review.read();
        let faults = review.as_ref()?.faults.get(1..).filter(|faults| !faults.is_empty())?;
        let one = |fault| view! { <li>{fault_text(fault)}</li> };
        let listed = faults.iter().take(LISTED).map(one).collect_view();
        Some(view! { <ul class="plain problem">{listed}{and_more(faults.len(), LISTED)}</ul> })
    };
    faults.into_any()
}

pub fn open_question(pasted: Pasted, review: Memo<Option<Review<String>>>) -> AnyView {
    let open = move || {
        let review = review.read();
        let mut open = review.as_ref()?.open_questions();
        let first = open.next()?;
        Some(question(pasted, first, open.count()))
    };
    view! {
        <div class="stack" aria-live="polite">
            {open}
        </div>
    }
    .into_any()
}

/// The reader's notes, the answers so far, which can be changed, and the lines that it skipped.
pub fn settled(pasted: Pasted, review: Memo<Option<Review<String>>>) -> AnyView {
    let notes = move || {
        let notes = review.read().as_ref().map(|review| review.notes.clone()).unwrap_or_default();
        notes.into_iter().map(|note| view! { <p class="hint">{note}</p> }).collect_view()
    };
    let answered = Memo::new(move |_| {
        let review = review.read();
        let questions = review.iter().flat_map(|review| &review.questions);
        questions.filter(|question| question.answer.is_some()).cloned().collect::<Vec<_>>()
    });
    let answer = move |question: Question| {
        let options =
            question.options.iter().enumerate().map(|(at, label)| Opt::new(at, label)).collect();
        let value = question.answer.unwrap_or_default().to_string();
        let set = move |index: String| pasted.answer(question.key, index.parse().unwrap_or(0));
        view! { <Select label=question.text options value set /> }
    };
    let skipped =
        Memo::new(move |_| review.read().as_ref().map_or(0, |review| review.skipped.len()));
    let lines = move || {
        let review = review.read();
        let skipped = &review.as_ref()?.skipped;
        let one = |line: &Remark<&str>| {
            view! {
                <li>
                    {format!("Line {}, “{}”: ", line.line, line.text)}
                    <span class="muted">{line.why.to_owned()}"."</span>
                </li>
            }
        };
        let listed = skipped.iter().take(LISTED).map(one).collect_view();
        Some(view! { <ul class="plain skipped">{listed}{and_more(skipped.len(), LISTED)}</ul> })
    };
    let title = Signal::derive(move || format!("What was skipped ({})", grouped(skipped.get())));
    view! {
        {notes}
        <div hidden=move || answered.read().is_empty()>
            <Fold title="Change an answer">
                {move || answered.get().into_iter().map(answer).collect_view()}
            </Fold>
        </div>
        <div hidden=move || skipped.get() == 0>
            <Fold title>{lines}</Fold>
        </div>
    }
    .into_any()
}
