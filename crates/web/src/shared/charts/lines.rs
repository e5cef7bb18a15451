//! Values as lines, with a readout and a table.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use links::Address;
use ratings::Date;

use super::plot::{HOW_TO_READ, percent, rule, stepper};
use super::scale::{Axis, day_number};
use crate::components::{Cell, Fold, Rows};

/// Above this many, points are not dotted one by one.
const MOST_DOTS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    x: f64,
    y: f64,
    /// What `x` is, in words.
    label: String,
    /// More about the point, and where it leads.
    link: Option<(String, Address)>,
}

impl Point {
    pub const fn new(x: f64, y: f64, label: String) -> Self {
        Self { x, y, label, link: None }
    }

    pub fn link(self, text: String, to: Address) -> Self {
        Self { link: Some((text, to)), ..self }
    }

    pub fn dated(date: Date, y: impl Into<f64>) -> Self {
        Self::new(day_number(date), y.into(), words::date(date))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub title: String,
    /// Empty for dates.
    pub x_label: &'static str,
    pub y_label: &'static str,
    /// Put after each value.
    pub unit: &'static str,
    pub series: Vec<Series>,
    /// Labelled horizontal lines.
    pub guides: Vec<(&'static str, f64)>,
}

/// A point with its series and its place in the plot.
#[derive(Clone)]
struct Placed {
    series: usize,
    left: f64,
    top: f64,
    point: Point,
}

impl Chart {
    pub fn ratings(title: &str, series: Vec<Series>) -> Self {
        Self { title: title.to_owned(), y_label: "Rating", series, ..Self::default() }
    }

    fn points(&self) -> impl Iterator<Item = (usize, &Point)> {
        self.series
            .iter()
            .enumerate()
            .flat_map(|(index, series)| series.points.iter().map(move |point| (index, point)))
    }

    fn value(&self, point: &Point) -> String {
        words::whole(point.y) + self.unit
    }

    pub fn show(self) -> AnyView {
        let (figure, chart) = (self.clone().figure(), self);
        view! {
            {figure}
            <Fold title="The chart as a table">{chart.table()}</Fold>
        }
        .into_any()
    }

    /// The chart alone, for a page that lists its points anyway.
    pub fn figure(self) -> AnyView {
        let xs = self.points().map(|(_, point)| point.x);
        let x = if self.x_label.is_empty() { Axis::dates(xs) } else { Axis::numbers(xs, "") };
        let y = Axis::numbers(
            self.points().map(|(_, p)| p.y).chain(self.guides.iter().map(|(_, y)| *y)),
            self.unit,
        );
        let top = |value: f64| 100.0 - y.percent(value);
        let mut placed = self.placed(|value| x.percent(value), top);
        placed.sort_by(|a, b| a.left.total_cmp(&b.left));

        let x_tick = |(value, label): &(f64, String)| {
            let anchor = match x.percent(*value) {
                ..5.0 => "start",
                95.0.. => "end",
                _ => "middle",
            };
            view! {
                <text class="x" x=percent(x.percent(*value)) y="100%" text-anchor=anchor>
                    {label.clone()}
                </text>
            }
        };
        let line = |series: usize| {
            let own = placed.iter().filter(|p| p.series == series);
            let points: String = own.map(|p| format!("{},{:.2} ", p.left, p.top)).collect();
            view! { <polyline class=format!("s{}", series % 6) points=points /> }
        };
        let dotted = placed.iter().filter(|_| placed.len() <= MOST_DOTS && self.x_label.is_empty());
        let drawing = view! {
            {y
                .ticks
                .iter()
                .map(|(value, label)| rule("grid", top(*value), label.clone()))
                .collect_view()}
            {x.ticks.iter().map(x_tick).collect_view()}
            <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                {(0..self.series.len()).map(line).collect_view()}
            </svg>
            {self
                .guides
                .iter()
                .map(|(name, value)| rule(
                    "guide",
                    top(*value),
                    format!("{name} {}", words::whole(*value)),
                ))
                .collect_view()}
            {dotted.map(|p| dot(p, "3")).collect_view()}
        };
        self.frame(placed, drawing.into_any())
    }

    /// Surrounds the drawing with its legend and readout.
    fn frame(self, placed: Vec<Placed>, drawing: AnyView) -> AnyView {
        let last = placed.len().saturating_sub(1);
        let (title, x_label, y_label) = (self.title.clone(), self.x_label, self.y_label);
        let key = |(index, series): (usize, &Series)| {
            let class = format!("key s{}", index % 6);
            view! { <span class=class>{series.name.clone()}</span> }
        };
        let legend = self
            .series
            .iter()
            .enumerate()
            .filter(|_| self.series.len() > 1)
            .map(key)
            .collect_view();
        let (chart, placed, chosen) =
            (StoredValue::new(self), StoredValue::new(placed), RwSignal::new(None::<usize>));
        let current =
            move || chosen.get().and_then(|at| placed.with_value(|placed| placed.get(at).cloned()));

        let point_at = move |event: PointerEvent| {
            let Some(plot) =
                event_target::<web_sys::Element>(&event).closest(".plot").ok().flatten()
            else {
                return;
            };
            let area = plot.get_bounding_client_rect();
            let left = (f64::from(event.client_x()) - area.left()) / area.width() * 100.0;
            let top = (f64::from(event.client_y()) - area.top()) / area.height() * 100.0;
            let far = |p: &Placed| (p.left - left).abs() + (p.top - top).abs() / 8.0;
            chosen.set(placed.with_value(|all| {
                (0..all.len()).min_by(|a, b| far(&all[*a]).total_cmp(&far(&all[*b])))
            }));
        };
        let readout = move || match current() {
            Some(placed) => chart.read_value().readout(placed),
            None => HOW_TO_READ.into_any(),
        };
        view! {
            <figure class="chart">
                <p class="row hint">
                    <span>{y_label}</span>
                    {legend}
                </p>
                <div
                    class="plot"
                    tabindex="0"
                    role="img"
                    aria-label=title
                    on:pointermove=point_at
                    on:pointerdown=point_at
                    on:keydown=stepper(chosen, last)
                    on:focus=move |_| chosen.update(|at| *at = at.or(Some(last)))
                >
                    <svg>{drawing}{move || current().map(|p| dot(&p, "6"))}</svg>
                </div>
                <p class="hint x-label">{(!x_label.is_empty()).then_some(x_label)}</p>
                <figcaption class="hint" aria-live="polite">
                    {readout}
                </figcaption>
            </figure>
        }
        .into_any()
    }

    fn readout(&self, Placed { series, point, .. }: Placed) -> AnyView {
        let about = match self.series.len() {
            1 => format!(" · {}", point.label),
            _ => format!(" · {}, {}", self.series[series].name, point.label),
        };
        let value = self.value(&point);
        let link = point.link.map(|(text, to)| {
            view! {
                " · "
                <a href=to.to_string()>{text}</a>
            }
        });
        view! {
            <strong>{value}</strong>
            {about}
            {link}
        }
        .into_any()
    }

    pub fn table(&self) -> AnyView {
        let rows: Vec<Placed> = self.placed(|_| 0.0, |_| 0.0);
        let (unit, x) = (self.unit, if self.x_label.is_empty() { "Date" } else { self.x_label });
        let mut rows =
            Rows::of(rows).chip(x, |row| row.point.label.clone()).lead(self.y_label, move |row| {
                Cell::valued(row.point.y, words::whole(row.point.y) + unit)
            });
        if self.series.len() > 1 {
            let names: Vec<String> = self.series.iter().map(|own| own.name.clone()).collect();
            rows = rows.text("Line", move |row| names[row.series].clone());
        }
        if self.points().any(|(_, point)| point.link.is_some()) {
            let event = |(text, to): (String, Address)| Cell::text(text).link(to);
            rows = rows.text("Event", move |row| row.point.link.clone().map(event));
        }
        rows.show(&self.title)
    }

    /// Every point, with its place across and down the plot.
    fn placed(&self, left: impl Fn(f64) -> f64, top: impl Fn(f64) -> f64) -> Vec<Placed> {
        let place = |(series, point): (usize, &Point)| Placed {
            series,
            left: left(point.x),
            top: top(point.y),
            point: point.clone(),
        };
        self.points().map(place).collect()
    }
}

fn dot(placed: &Placed, radius: &'static str) -> AnyView {
    view! {
        <circle
            class=format!("s{}", placed.series % 6)
            cx=percent(placed.left)
            cy=percent(placed.top)
            r=radius
        />
    }
    .into_any()
}
