//! Choosing which rating and which period to look at.

use leptos::prelude::*;
use links::common::POOL;
use links::player::MONTHS;
use uschess::career::Scope;

use crate::browser;
use crate::components::Choice;
use crate::link::use_form;

pub fn use_scope() -> Memo<Scope> {
    use_form(|form| links::player::scope(form, browser::today()))
}

pub fn filters() -> AnyView {
    view! {
        <div class="fields filters">
            <Choice of=POOL label="Rating" />
            <Choice of=MONTHS label="Period" />
        </div>
    }
    .into_any()
}
