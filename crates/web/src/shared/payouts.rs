//! How prize money was split, on the splitter and in an event's standings.

use leptos::prelude::*;
use links::prizes::{Payouts, Step};

use crate::components::{Notice, Tone};

const PAID_IN_FULL: &str = "The prizes are based on the entries of all sections. They are paid in \
                            full here until you fill in “Paid entries”.";

/// What somebody who hands out the money must not miss.
pub fn cautions(payouts: &Payouts) -> AnyView {
    let left_over = |text: String| view! { <Notice tone=Tone::Warning>{text}</Notice> };
    view! {
        {payouts.still_to_award().map(left_over)}
        {payouts.needs_entries.then(|| view! { <Notice>{PAID_IN_FULL}</Notice> })}
    }
    .into_any()
}

pub fn working(payouts: &Payouts) -> AnyView {
    let step = |Step { score, who, what }| {
        view! { <li>{format!("On {score}: ")}<strong>{who}</strong>" "{what}</li> }
    };
    view! {
        {payouts.reduction().map(|text| view! { <p>{text}</p> })}
        <ol class="steps">{payouts.steps().into_iter().map(step).collect_view()}</ol>
    }
    .into_any()
}
