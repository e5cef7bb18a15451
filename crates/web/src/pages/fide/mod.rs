//! The FIDE estimator: `/fide`.

mod answer;
mod form;
mod lookup;
mod needs;
mod norms;
mod picker;
mod working;

use leptos::prelude::*;
use links::Page;
use links::fide::{self, Month, TAB, Tab};

use crate::browser;
use crate::components::{Tabs, lazy, page_head, part, use_tab};
use crate::link::use_form;
use crate::shared::calculator::Calculator;

type DrawTab = fn(Memo<Option<Month>>) -> AnyView;

part!(fide_needs: DrawTab = needs::tab);
part!(fide_norms: DrawTab = norms::tab);
part!(fide_working: DrawTab = working::tab);

pub fn page() -> AnyView {
    let reading = use_form(|form| fide::read(form, browser::today()));
    let month = Memo::new(move |_| reading.read().inputs.clone().map(Month::of));
    let open = use_tab(TAB);
    let tab = move || match open.get() {
        Tab::Games => ().into_any(),
        Tab::Needs => lazy(fide_needs, move |draw| draw(month)),
        Tab::Norms => lazy(fide_norms, move |draw| draw(month)),
        Tab::Working => lazy(fide_working, move |draw| draw(month)),
    };
    let history = RwSignal::new(None);
    view! {
        {page_head(Page::Fide, true)}
        <Tabs of=TAB />
        <Calculator
            answer=answer::answer(reading, month)
            ticker=Signal::derive(move || answer::ticker(month.read().as_ref()))
            status=lookup::status(history)
            form=form::form(month, history)
            tab=tab.into_any()
            is_on_form=Signal::derive(move || open.get() == Tab::Games)
        />
    }
    .into_any()
}
