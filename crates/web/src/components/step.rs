//! A button that goes to another part of the same page.

use leptos::prelude::*;
use links::Step;

use crate::link::use_link;

#[component]
pub fn StepButton(step: Step, class: &'static str, children: Children) -> impl IntoView {
    let link = use_link();
    view! {
        <button type="button" class=class on:click=move |_| link.step(&step)>
            {children()}
        </button>
    }
}
