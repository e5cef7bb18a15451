//! Chances as bars.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::plot::{HOW_TO_READ, percent, rule, stepper};
use super::scale::Axis;
use crate::components::{Cell, Fold, Rows};

/// At most this many bars are labelled.
const LABELS: usize = 12;

/// Each bar is a label and a chance from 0 to 1. Those outside `likely` are paler.
pub fn bars(
    title: &'static str,
    x_label: &'static str,
    bars: Vec<(String, f64)>,
    likely: RangeInclusive<usize>,
) -> AnyView {
    let y = Axis::numbers(bars.iter().map(|(_, chance)| chance * 100.0).chain([0.0, 1.0]), "%");
    let (count, chosen) = (bars.len(), RwSignal::new(None::<usize>));
    let width = 100.0 / count.max(1) as f64;
    let grid = y
        .ticks
        .iter()
        .map(|(value, label)| rule("grid", 100.0 - y.percent(*value), label.clone()))
        .collect_view();
    let bar = |(index, (label, chance)): (usize, &(String, f64))| {
        let (left, height) = (index as f64 * width, y.percent(chance * 100.0));
        let label = index.is_multiple_of(count.div_ceil(LABELS)).then(|| label.clone());
        let usual = if likely.contains(&index) { "s0" } else { "s0 pale" };
        view! {
            <g on:pointerenter=move |_| chosen.set(Some(index))>
                <rect class="hit" x=percent(left) width=percent(width) height="100%" />
                <rect
                    class=move || if chosen.get() == Some(index) { "s1" } else { usual }
                    x=percent(left + width * 0.12)
                    width=percent(width * 0.76)
                    y=percent(100.0 - height)
                    height=percent(height)
                />
                <text class="x" x=percent(left + width / 2.0) y="100%" text-anchor="middle">
                    {label}
                </text>
            </g>
        }
    };
    let drawn = bars.iter().enumerate().map(bar).collect_view();
    let bars = StoredValue::new(bars);
    let readout = move || {
        chosen.get().and_then(|at| {
            bars.read_value()
                .get(at)
                .map(|(label, chance)| format!("{x_label} {label}: {}", words::percent(*chance)))
        })
    };
    let table = move || {
        Rows::of(bars.get_value())
            .chip(x_label, |(label, _)| label.clone())
            .number("Chance", |(_, chance)| Cell::percent(*chance))
            .show(title)
    };
    view! {
        <figure class="chart">
            <div
                class="plot"
                tabindex="0"
                role="img"
                aria-label=title
                on:keydown=stepper(chosen, count.saturating_sub(1))
                on:focus=move |_| chosen.update(|at| *at = at.or(Some(count / 2)))
            >
                <svg>{grid}{drawn}</svg>
            </div>
            <p class="hint x-label">{title}</p>
            <figcaption class="hint" aria-live="polite">
                {move || readout().unwrap_or(HOW_TO_READ.to_owned())}
            </figcaption>
        </figure>
        <Fold title="The chart as a table">{table()}</Fold>
    }
    .into_any()
}
