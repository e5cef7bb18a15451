//! Controls that are tied to a parameter, so that the reader and the widget cannot disagree.

use leptos::prelude::*;
use links::common::CONTROL;
use links::{Key, Keyboard, Param, Setting};
use ratings::ControlReading;
use ratings::pasted::{MAX_BYTES, TooLong};

use super::controls::{Opt, Segments, Select, TextBox, TickBox};
use crate::link::{problem_at, use_link};

pub const TOO_LONG_FOR_THE_LINK: &str = "This is too long for the link, so a reload would lose it.";

/// What a text box needs to know of its parameter.
pub struct Typed {
    key: Key,
    keyboard: Keyboard,
}

impl<T> From<Param<T>> for Typed {
    fn from(param: Param<T>) -> Self {
        Self { key: param.key(), keyboard: param.keyboard() }
    }
}

impl<T> From<Setting<T>> for Typed {
    fn from(setting: Setting<T>) -> Self {
        setting.param.into()
    }
}

#[component]
pub fn Field(
    #[prop(into)] of: Typed,
    #[prop(into)] label: String,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional, into)] hint: Signal<String>,
    /// Takes the typed text, where more than the parameter must change.
    #[prop(optional, into)]
    set: Option<Callback<String>>,
) -> impl IntoView {
    let (link, Typed { key, keyboard }) = (use_link(), of);
    let set = set.unwrap_or_else(|| Callback::new(move |text: String| link.set(key, &text)));
    let (value, found) = (link.watch(key), problem_at(key));
    let problem = Signal::derive(move || {
        if value.read().len() > MAX_BYTES {
            TooLong.to_string()
        } else if !value.read().is_empty() && link.read(|address| address.leaves_out(key)) {
            format!("{} {TOO_LONG_FOR_THE_LINK}", found.get())
        } else {
            found.get()
        }
    });
    view! { <TextBox label value set keyboard placeholder hint problem /> }
}

/// The time control, with how it was read under it.
#[component]
pub fn ControlField(label: &'static str) -> impl IntoView {
    let text = use_link().watch(CONTROL);
    let hint = Signal::derive(move || match text.read().parse::<ControlReading>() {
        Ok(reading) => format!("Read as {reading}."),
        Err(_) => "Like G/60;d5 or 15+10.".to_owned(),
    });
    view! { <Field of=CONTROL label hint /> }
}

/// A parameter's choices.
pub struct Options {
    pub key: Key,
    pub options: Vec<Opt>,
    /// The value that a blank stands for.
    pub default: &'static str,
}

impl Options {
    /// For choices that are not known ahead. A blank is the option whose value is empty.
    pub fn new(key: impl Into<Key>, options: Vec<Opt>) -> Self {
        Self { key: key.into(), options, default: "" }
    }
}

impl<T> From<Param<T>> for Options {
    fn from(param: Param<T>) -> Self {
        let option = |choice: &links::Choice<T>| Opt::new(choice.value, choice.label);
        Self::new(param, param.choices().iter().map(option).collect())
    }
}

impl<T: PartialEq> From<Setting<T>> for Options {
    fn from(setting: Setting<T>) -> Self {
        Self { default: setting.param.spelling(&setting.default), ..setting.param.into() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    DropDown,
    Buttons,
}

#[component]
pub fn Choice(
    #[prop(into)] of: Options,
    #[prop(into)] label: String,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] hint: Signal<String>,
) -> impl IntoView {
    let (link, Options { key, options, default }) = (use_link(), of);
    let value = Memo::new(move |_| match link.get(key).trim() {
        "" => default.to_owned(),
        chosen => chosen.to_owned(),
    });
    let (set, problem) = (move |value: String| link.set(key, &value), problem_at(key));
    match look {
        Look::Buttons => view! { <Segments label options value set problem /> }.into_any(),
        Look::DropDown => view! { <Select label options value set hint problem /> }.into_any(),
    }
}

#[component]
pub fn Check(of: Setting<bool>, label: &'static str) -> impl IntoView {
    let link = use_link();
    let is_ticked = Signal::derive(move || link.value(of));
    let set = move |is_ticked: bool| link.edit(|address| address.choose(of, is_ticked));
    view! { <TickBox label is_ticked set problem=problem_at(of) /> }
}
