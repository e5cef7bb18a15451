//! A page's tabs. The open one is in the address, and changing it adds no history entry.

use leptos::prelude::*;
use links::{Key, Setting};

use super::fields::{Opt, Options};
use crate::link::use_link;

/// The open tab.
pub fn use_tab<T: Copy + PartialEq + Send + Sync>(tabs: Setting<T>) -> Memo<T> {
    let link = use_link();
    Memo::new(move |_| link.value(tabs))
}

#[component]
pub fn Tabs(
    #[prop(into)] of: Options,
    /// The open tab's value, where a blank does not always stand for the same one.
    #[prop(optional, into)]
    open: Option<Signal<&'static str>>,
    /// Parameters that belong to one tab, and would mislead another.
    #[prop(optional, into)]
    clears: Signal<&'static [Key]>,
) -> impl IntoView {
    let link = use_link();
    let Options { key, options, default } = of;
    let values: Vec<String> = options.iter().map(|option| option.value.clone()).collect();
    let open = Memo::new(move |_| {
        let asked =
            open.map_or_else(|| link.get(key).trim().to_lowercase(), |open| open.get().to_owned());
        if values.contains(&asked) { asked } else { default.to_owned() }
    });
    let tab = move |Opt { value, label }| {
        let written = if value == default { String::new() } else { value.clone() };
        let is_open = move || (*open.read() == value).to_string();
        let turn = move |_| {
            let keys = clears.get_untracked();
            link.edit(|address| {
                address.clear(keys);
                address.set(key, &written);
            });
        };
        view! {
            <button type="button" aria-current=is_open on:click=turn>
                {label}
            </button>
        }
        .into_any()
    };
    let tabs: Vec<AnyView> = options.into_iter().map(tab).collect();
    view! {
        <nav class="tabs" aria-label="Tabs" tabindex="-1">
            {tabs}
        </nav>
    }
}
