//! What was understood of a flyer: its prizes, as lines that can be changed.

use leptos::prelude::*;
use tournament::flyer::{Flyer, Line};

use super::pasted::Pasted;
use crate::browser;
use crate::components::{Undo, figure};
use words::{counted, dollars};

const NO_PRIZES: &str = "No cash prizes were found. Write them like “1st $400” or “U1800 \
                         $100-50”. Percentages need a line like “Prize fund $500”.";

/// "5 cash prizes in 2 sections, $900.00 in all."
fn summary(flyer: &Flyer) -> String {
    let count: usize = flyer.purses.iter().map(|purse| purse.offers.len()).sum();
    let cents: u64 = flyer.purses.iter().map(|purse| purse.cents()).sum();
    let sections = match flyer.purses.len() {
        0 if flyer.has_trophies() => return "It has trophies, and no cash.".to_owned(),
        0 => return NO_PRIZES.to_owned(),
        1 => String::new(),
        several => format!(" in {several} sections"),
    };
    let check = if flyer.total_cents == Some(cents) { ", as the flyer says" } else { "" };
    format!("{}{sections}, {} in all{check}.", counted(count, "cash prize"), dollars(cents as f64))
}

/// Changing a line puts all the lines in the box in place of the flyer, which can be undone.
pub fn prize_lines(pasted: Pasted, flyer: Memo<Option<Flyer>>) -> AnyView {
    let lines = Memo::new(move |_| flyer.read().as_ref().map(Flyer::lines).unwrap_or_default());
    let (editing, undo) = (RwSignal::new(None::<usize>), Undo::new());
    let id = StoredValue::new(browser::fresh_id());
    let rewrite = move |index: usize, text: String| {
        let mut texts: Vec<String> =
            lines.get_untracked().into_iter().map(|line| line.text).collect();
        editing.set(None);
        if let Some(own) = texts.get_mut(index).filter(|own| **own != text) {
            *own = text;
            texts.extend(flyer.read_untracked().iter().flat_map(Flyer::trophy_lines));
            texts.retain(|text| !text.trim().is_empty());
            undo.change("The box now holds these lines.", |address| {
                pasted.put(address, &texts.join("\n"))
            });
        }
    };
    let editor = move |index: usize, line: Line| {
        let draft = RwSignal::new(line.text);
        request_animation_frame(move || browser::focus(&id.try_get_value().unwrap_or_default()));
        let save = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            rewrite(index, draft.get_untracked());
        };
        view! {
            <form class="row" on:submit=save>
                <input
                    id=id.get_value()
                    type="text"
                    aria-label=line.label
                    autocomplete="off"
                    prop:value=draft
                    on:input=move |event| draft.set(event_target_value(&event))
                />
                <button class="primary">"Save"</button>
                <button type="button" on:click=move |_| rewrite(index, String::new())>
                    "Remove"
                </button>
            </form>
        }
        .into_any()
    };
    let row = move |(index, line): (usize, Line)| {
        let amount = line
            .cents
            .map(|cents| figure("read-prize", cents as f64 / 100.0, dollars(cents as f64)));
        let content = if editing.get() == Some(index) {
            editor(index, line)
        } else {
            view! {
                <button
                    type="button"
                    class:term=line.cents.is_none()
                    on:click=move |_| editing.set(Some(index))
                >
                    <span>{line.label}</span>
                    <strong>{amount}</strong>
                </button>
            }
            .into_any()
        };
        view! { <li>{content}</li> }
    };
    view! {
        <div class="stack read" hidden=move || flyer.read().is_none()>
            <p class="summary" role="status">
                {move || flyer.read().as_ref().map(summary)}
            </p>
            <ul class="read-prizes">
                {move || lines.get().into_iter().enumerate().map(row).collect_view()}
            </ul>
            <p class="hint no-print" hidden=move || lines.read().is_empty()>
                "Tap a line to change it."
            </p>
        </div>
        {undo.view()}
    }
    .into_any()
}
