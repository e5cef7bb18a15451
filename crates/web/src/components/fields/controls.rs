//! Controls that take any value.

use leptos::prelude::*;
use links::Keyboard;
use ratings::Outcome;

use crate::browser::{self, fresh_id};

/// One option of a drop-down or a row of buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opt {
    pub value: String,
    pub label: String,
}

impl Opt {
    pub fn new(value: impl ToString, label: impl ToString) -> Self {
        Self { value: value.to_string(), label: label.to_string() }
    }
}

/// A line of text that takes no room while it is empty.
fn line(text: Signal<String>) -> impl Fn() -> Option<String> {
    move || Some(text.get()).filter(|text| !text.is_empty())
}

fn is_invalid(problem: Signal<String>) -> impl Fn() -> String {
    move || (!problem.read().is_empty()).to_string()
}

/// What goes around a control.
struct Labels {
    id: String,
    label: String,
    hint: Signal<String>,
    problem: Signal<String>,
}

impl Labels {
    fn described_by(&self) -> String {
        format!("{0}-problem {0}-hint", self.id)
    }

    fn around(self, control: AnyView) -> AnyView {
        let Self { id, label, hint, problem } = self;
        view! {
            <div class="field">
                <label for=id.clone()>{label}</label>
                {control}
                <p class="problem" id=format!("{id}-problem") role="alert">
                    {line(problem)}
                </p>
                <p class="hint" id=format!("{id}-hint")>
                    {line(hint)}
                </p>
            </div>
        }
        .into_any()
    }
}

#[component]
pub fn TextBox(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
    #[prop(optional)] keyboard: Keyboard,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(optional, into)] problem: Signal<String>,
) -> impl IntoView {
    let labels = Labels { id: fresh_id(), label, hint, problem };
    let (id, described_by) = (labels.id.clone(), labels.described_by());
    let typed = move |event| set.run(event_target_value(&event));
    let mode = match keyboard {
        Keyboard::Whole => Some("numeric"),
        Keyboard::Decimal => Some("decimal"),
        _ => None,
    };
    let control = match keyboard {
        Keyboard::Lines => view! {
            <textarea
                id=id
                rows="5"
                placeholder=placeholder
                spellcheck="false"
                prop:value=move || value.get()
                aria-describedby=described_by
                aria-invalid=is_invalid(problem)
                on:input=typed
            ></textarea>
        }
        .into_any(),
        // A date control blanks itself when given a value mid-edit, so it is set only from outside.
        Keyboard::Date => view! {
            <input
                id=id
                type="date"
                max="9999-12-31"
                value=move || value.get()
                aria-describedby=described_by
                aria-invalid=is_invalid(problem)
                on:input=typed
            />
        }
        .into_any(),
        _ => view! {
            <input
                id=id
                type="text"
                inputmode=mode
                placeholder=placeholder
                autocomplete="off"
                spellcheck="false"
                prop:value=move || value.get()
                aria-describedby=described_by
                aria-invalid=is_invalid(problem)
                on:input=typed
            />
        }
        .into_any(),
    };
    labels.around(control)
}

/// A drop-down. A value that is none of its options shows as "Choose…".
#[component]
pub fn Select(
    #[prop(into)] label: String,
    options: Vec<Opt>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
    #[prop(optional, into)] hint: Signal<String>,
    #[prop(optional, into)] problem: Signal<String>,
) -> impl IntoView {
    let labels = Labels { id: fresh_id(), label, hint, problem };
    let values: Vec<String> = options.iter().map(|option| option.value.clone()).collect();
    let prompt = move || {
        let is_known = values.iter().any(|known| known.eq_ignore_ascii_case(&value.read()));
        (!is_known)
            .then(|| {
                view! {
                    <option disabled selected>
                        "Choose…"
                    </option>
                }
            })
            .into_any()
    };
    let option = |Opt { value: own, label }| {
        let written = own.clone();
        let is_chosen = move || own.eq_ignore_ascii_case(&value.read());
        view! {
            <option value=written prop:selected=is_chosen>
                {label}
            </option>
        }
        .into_any()
    };
    let control = view! {
        <select
            id=labels.id.clone()
            aria-describedby=labels.described_by()
            aria-invalid=is_invalid(problem)
            on:change=move |event| set.run(event_target_value(&event))
        >
            {prompt}
            {options.into_iter().map(option).collect::<Vec<AnyView>>()}
        </select>
    };
    labels.around(control.into_any())
}

/// A few joined buttons, one of which is pressed.
#[component]
pub fn Segments(
    #[prop(into)] label: String,
    options: Vec<Opt>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] set: Callback<String>,
    #[prop(optional, into)] problem: Signal<String>,
) -> impl IntoView {
    let button = |Opt { value: own, label }| {
        let written = own.clone();
        let is_pressed = move || own.eq_ignore_ascii_case(&value.read()).to_string();
        view! {
            <button
                type="button"
                aria-pressed=is_pressed
                on:click=move |_| set.run(written.clone())
            >
                {label}
            </button>
        }
        .into_any()
    };
    view! {
        <fieldset>
            <legend>{label}</legend>
            <div class="segments">{options.into_iter().map(button).collect::<Vec<AnyView>>()}</div>
            <p class="problem" role="alert">
                {line(problem)}
            </p>
        </fieldset>
    }
}

#[component]
pub fn TickBox(
    #[prop(into)] label: String,
    #[prop(into)] is_ticked: Signal<bool>,
    #[prop(into)] set: Callback<bool>,
    #[prop(optional, into)] problem: Signal<String>,
) -> impl IntoView {
    view! {
        <div>
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || is_ticked.get()
                    on:change=move |event| set.run(event_target_checked(&event))
                />
                {label}
            </label>
            <p class="problem" role="alert">
                {line(problem)}
            </p>
        </div>
    }
}

/// W, D and L in one tap. Tapping the pressed one takes the result back.
#[component]
pub fn OutcomeButtons(
    label: String,
    #[prop(into)] value: Signal<Option<Outcome>>,
    #[prop(into)] set: Callback<Option<Outcome>>,
) -> impl IntoView {
    let button = |outcome: Outcome| {
        let is_pressed = move || value.get() == Some(outcome);
        let word = words::outcome(outcome);
        view! {
            <button
                type="button"
                class=words::outcome_class(outcome)
                aria-label=word
                aria-pressed=move || is_pressed().to_string()
                on:click=move |_| set.run((!is_pressed()).then_some(outcome))
            >
                {&word[..1]}
            </button>
        }
        .into_any()
    };
    let buttons = Vec::from(Outcome::ALL.map(button));
    view! {
        <div class="segments" role="group" aria-label=label>
            {buttons}
        </div>
    }
}

/// A button that opens the file chooser.
#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(into)] take: UnsyncCallback<web_sys::File>,
    /// Only one file can be chosen at a time.
    #[prop(optional)]
    single: bool,
) -> impl IntoView {
    let chosen = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        browser::chosen_files(input.files()).for_each(|file| take.run(file));
        // So that choosing the same file again counts as a change.
        input.set_value("");
    };
    view! {
        <label class="button">
            {label}<input class="unseen" type="file" multiple=!single on:change=chosen />
        </label>
    }
}
