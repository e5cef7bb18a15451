//! The prize list of the splitter and the predictor.

use leptos::prelude::*;
use links::common::PasteParams;
use links::prizes::{BASED_ON, Offered, PRIZES, UNRATED_LIMIT};
use tournament::flyer::{Trophy, TrophyList};

use super::paste_box::PasteBox;
use super::pasted::Pasted;
use super::prizes::prize_lines;
use crate::components::Field;
use crate::link::problem_at;

fn trophies_read(list: &TrophyList) -> Option<String> {
    let names: Vec<String> = list.trophies.iter().map(Trophy::name).collect();
    (!names.is_empty()).then(|| format!("Trophies: {}.", names.join(", ")))
}

/// The box for a flyer in `params`, with what was read from it.
pub fn prize_box(label: &'static str, params: PasteParams, offered: Memo<Offered>) -> AnyView {
    let pasted = Pasted::new(params);
    let flyer = Memo::new(move |_| offered.read().flyer.clone());
    let review = Signal::derive(move || flyer.read().as_ref().map(|flyer| flyer.review.worded()));
    let chosen = move || {
        let offered = offered.read();
        offered
            .chosen_section
            .as_ref()
            .map(|name| format!("The prizes of “{name}” are the ones used."))
    };
    view! {
        <PasteBox
            label
            pasted
            review
            placeholder="$400-200-100\nU1800 $100-50\nClass C $60"
            hint="Paste the announcement as it is, or type the prizes."
        >
            {prize_lines(pasted, flyer)}
            <p class="hint">{chosen}</p>
            <p class="hint">{move || trophies_read(&offered.read().trophies)}</p>
        </PasteBox>
    }
    .into_any()
}

/// The prize list, and the figures that go before its own.
pub fn fund_fields(offered: Memo<Offered>) -> AnyView {
    let problem = problem_at(PRIZES.text);
    // The box itself says why a text could not be read.
    let why_not_split = move || {
        (offered.read().flyer.is_some() && !problem.read().is_empty()).then(|| problem.get())
    };
    view! {
        {prize_box("Prize list", PRIZES, offered)}
        <p class="problem" role="alert">
            {why_not_split}
        </p>
        <div class="fields">
            <Field of=BASED_ON label="Based on entries" hint="Blank goes by the list." />
            <Field of=UNRATED_LIMIT label="Unrated limit, $" hint="Blank goes by the list." />
        </div>
    }
    .into_any()
}
