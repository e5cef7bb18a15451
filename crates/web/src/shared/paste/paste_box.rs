//! The box itself.

use leptos::prelude::*;
use links::Keyboard;
use ratings::pasted::{MAX_BYTES, TooLong};
use ratings::review::Review;

use super::pasted::Pasted;
use super::review::{self, Doubts, fault_text};
use crate::browser;
use crate::components::{FileButton, TOO_LONG_FOR_THE_LINK, TextBox, Undo};
use crate::link::use_typing;
use crate::load::Task;

/// The box, then the one open question, then `children`, which show the reading and apply it.
#[component]
pub fn PasteBox(
    #[prop(into)] label: String,
    pasted: Pasted,
    /// `None` while there is no reading.
    #[prop(into)]
    review: Signal<Option<Review<String>>>,
    #[prop(optional)] hint: &'static str,
    #[prop(optional)] placeholder: &'static str,
    children: Children,
) -> impl IntoView {
    let review = Memo::new(move |_| review.get());
    Doubts::count(pasted, review);
    let (task, file_problem) = (Task::new(), RwSignal::new(None::<String>));
    let typing = use_typing();
    // Typing never brings a fault on show, though it may mend one.
    let fault = Memo::new(move |shown: Option<&String>| {
        let now = review.read().as_ref().and_then(|review| review.faults.first().map(fault_text));
        let is_held = shown.is_some_and(String::is_empty) && typing.is_going_on();
        now.filter(|_| !is_held).unwrap_or_default()
    });
    let problem = Signal::derive(move || match pasted.text.read().len() {
        length if length > MAX_BYTES => TooLong.to_string(),
        _ if pasted.is_left_out() => TOO_LONG_FOR_THE_LINK.to_owned(),
        _ => file_problem.get().unwrap_or_else(|| fault.get()),
    });
    let undo = Undo::new();
    let set = move |text: String| {
        undo.forget();
        file_problem.set(None);
        pasted.set(&text);
    };
    let open = move |file: web_sys::File| {
        task.start(async move {
            match browser::files::text_of(&file).await {
                Ok(text) if pasted.text.read_untracked().trim().is_empty() => set(text),
                Ok(text) => {
                    file_problem.set(None);
                    undo.change("The file took the place of what was here.", |address| {
                        pasted.put(address, &text)
                    });
                }
                Err(why) => file_problem.set(Some(why.to_string())),
            }
        });
    };
    let paste = move |event: web_sys::ClipboardEvent| pasted.take_tables(&event);
    let clear = move |_| undo.change("The box was cleared.", |address| pasted.put(address, ""));
    let is_empty = move || pasted.text.read().is_empty();
    let hint_while_empty = Signal::derive(move || if is_empty() { hint } else { "" }.to_owned());
    view! {
        <div class="stack paste">
            <div class="stack">
                <div class="stack tight" on:paste=paste>
                    <TextBox
                        label
                        value=pasted.text
                        set
                        keyboard=Keyboard::Lines
                        hint=hint_while_empty
                        placeholder
                        problem
                    />
                    {review::later_faults(review)}
                </div>
                <div class="row no-print">
                    <FileButton label="Open a file" take=open single=true />
                    <button type="button" class="quiet" hidden=is_empty on:click=clear>
                        "Clear"
                    </button>
                    {undo.view()}
                </div>
            </div>
            <div class="stack">
                {review::open_question(pasted, review)} {children()}
                {review::settled(pasted, review)}
            </div>
        </div>
    }
}

pub fn has_open_question(review: Signal<Option<Review<String>>>) -> bool {
    review.read().as_ref().is_some_and(|review| review.open_questions().next().is_some())
}

/// The button that applies a reading. It waits until the questions are answered.
pub fn apply_button(
    label: &'static str,
    review: Signal<Option<Review<String>>>,
    apply: impl Fn() + 'static,
) -> AnyView {
    let waits = Memo::new(move |_| has_open_question(review));
    // The second tap of a double tap would apply what the first one left.
    let tap = move |click: leptos::ev::MouseEvent| {
        if click.detail() <= 1 {
            apply();
        }
    };
    view! {
        <div class="row no-print" hidden=move || review.read().is_none()>
            <button type="button" class="primary" disabled=waits on:click=tap>
                {label}
            </button>
            <span class="hint">
                {move || waits.get().then_some("Answer the question above first.")}
            </span>
        </div>
    }
    .into_any()
}
