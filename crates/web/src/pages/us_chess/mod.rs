//! The US Chess estimator: `/us-chess`.

mod answer;
mod form;
mod needs;
mod norms;
mod working;

use leptos::prelude::*;
use links::Page;
use links::us_chess::{self, Chain, TAB, Tab};

use crate::browser;
use crate::components::{Tabs, lazy, page_head, part, use_tab};
use crate::link::use_form;
use crate::shared::calculator::Calculator;
use crate::shared::estimator::OthersReader;

type DrawTab = fn(Memo<Option<Chain>>) -> AnyView;

part!(us_chess_needs: DrawTab = needs::tab);
part!(us_chess_norms: DrawTab = norms::tab);
part!(us_chess_working: DrawTab = working::tab);

pub fn page() -> AnyView {
    let others = OthersReader::new();
    let reading = use_form(move |form| us_chess::read_with(form, browser::today(), others.get()));
    let chain = Memo::new(move |_| reading.read().inputs.clone().map(Chain::of));
    let open = use_tab(TAB);
    let tab = move || match open.get() {
        Tab::Games => ().into_any(),
        Tab::Needs => lazy(us_chess_needs, move |draw| draw(chain)),
        Tab::Norms => lazy(us_chess_norms, move |draw| draw(chain)),
        Tab::Working => lazy(us_chess_working, move |draw| draw(chain)),
    };
    view! {
        {page_head(Page::UsChess, true)}
        <Tabs of=TAB />
        <Calculator
            answer=answer::answer(reading, chain)
            ticker=Signal::derive(move || answer::ticker(chain.read().as_ref()))
            status=vec![form::ESTIMATOR.look_ups(), others.status()].into_any()
            form=form::form(reading, chain, others)
            tab=tab.into_any()
            is_on_form=Signal::derive(move || open.get() == Tab::Games)
        />
    }
    .into_any()
}
