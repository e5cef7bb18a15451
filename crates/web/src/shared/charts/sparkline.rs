//! The shape of a few values, beside a figure that says where they end.

use leptos::prelude::*;

const WIDTH: f64 = 100.0;
const HEIGHT: f64 = 40.0;
/// A smaller movement than this is not drawn at full height.
const LEAST_SPAN: f64 = 50.0;

/// Oldest first. Fewer than two draw nothing.
pub fn sparkline(values: &[u32]) -> AnyView {
    let (Some(low), Some(high), [_, .., last]) = (values.iter().min(), values.iter().max(), values)
    else {
        return ().into_any();
    };
    let (middle, span) = (f64::from(low + high) / 2.0, f64::from(high - low).max(LEAST_SPAN));
    let top = |value: u32| words::whole(HEIGHT * (0.5 - (f64::from(value) - middle) / span));
    let step = WIDTH / (values.len() - 1) as f64;
    let point = |(index, value): (usize, &u32)| {
        format!("{},{} ", words::whole(index as f64 * step), top(*value))
    };
    let points: String = values.iter().enumerate().map(point).collect();
    view! {
        <svg class="sparkline" viewBox="0 0 100 40" aria-hidden="true">
            <polyline points=points />
            <circle cx="100" cy=top(*last) r="3" />
        </svg>
    }
    .into_any()
}
