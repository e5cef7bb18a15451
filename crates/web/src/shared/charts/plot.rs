//! What every kind of chart has.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

pub fn percent(value: f64) -> String {
    format!("{value}%")
}

pub const HOW_TO_READ: &str = "Touch the chart, or use the arrow keys.";

/// A labelled line across the plot, `top` percent down.
pub fn rule(class: &'static str, top: f64, label: String) -> AnyView {
    let y = percent(top);
    view! {
        <g class=class>
            <line x1="0" x2="100%" y1=y.clone() y2=y.clone() />
            <text x="0" y=y.clone()>
                {label}
            </text>
        </g>
    }
    .into_any()
}

/// Moves `chosen` between 0 and `last` with the arrow keys.
pub fn stepper(chosen: RwSignal<Option<usize>>, last: usize) -> impl Fn(KeyboardEvent) {
    move |event| {
        let at = chosen.get().unwrap_or(last);
        chosen.set(Some(match event.key().as_str() {
            "ArrowLeft" => at.saturating_sub(1),
            "ArrowRight" => last.min(at + 1),
            "Home" => 0,
            "End" => last,
            _ => return,
        }));
        event.prevent_default();
    }
}
