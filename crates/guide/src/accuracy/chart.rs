//! A small chart that needs no script. The table under each one is its text.

use maud::{Markup, html};

/// The drawing's units. They are about a phone's pixels.
const WIDTH: f64 = 330.0;
const HEIGHT: f64 = 230.0;
const LEFT: f64 = 54.0;
const RIGHT: f64 = WIDTH - 18.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 42.0;

pub struct Axis {
    pub title: &'static str,
    /// Evenly spaced, from one end to the other.
    pub ticks: &'static [f64],
    pub label: fn(f64) -> String,
}

impl Axis {
    /// From 0 at its first tick to 1 at its last.
    fn share(&self, value: f64) -> f64 {
        let (first, last) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        (value - first) / (last - first)
    }
}

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// What a perfect forecast would give.
    Ideal,
    Ours,
    Ordinary,
}

impl Role {
    const fn class(self) -> &'static str {
        match self {
            Self::Ideal => "s5",
            Self::Ours => "s0",
            Self::Ordinary => "s1",
        }
    }
}

pub struct Line {
    pub role: Role,
    pub name: &'static str,
    pub points: Vec<Point>,
}

pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub lines: Vec<Line>,
}

impl Chart {
    fn across(&self, x: f64) -> String {
        format!("{:.1}", LEFT + (RIGHT - LEFT) * self.x.share(x))
    }

    fn down(&self, y: f64) -> String {
        format!("{:.1}", BOTTOM - (BOTTOM - TOP) * self.y.share(y))
    }

    fn axes(&self) -> Markup {
        html! {
            @for tick in self.y.ticks {
                line x1=(LEFT) x2=(RIGHT) y1=(self.down(*tick)) y2=(self.down(*tick)) {}
                text x=(LEFT - 6.0) y=(self.down(*tick)) dy="4" text-anchor="end" { ((self.y.label)(*tick)) }
            }
            @for tick in self.x.ticks {
                text x=(self.across(*tick)) y=(BOTTOM + 18.0) text-anchor="middle" { ((self.x.label)(*tick)) }
            }
            text x=(f64::midpoint(LEFT, RIGHT)) y=(HEIGHT - 4.0) text-anchor="middle" { (self.x.title) }
            text transform="rotate(-90)" x=(-f64::midpoint(TOP, BOTTOM)) y="11" text-anchor="middle" { (self.y.title) }
        }
    }

    fn line(&self, line: &Line) -> Markup {
        let place = |point: &Point| format!("{},{}", self.across(point.x), self.down(point.y));
        let places: Vec<String> = line.points.iter().map(place).collect();
        html! {
            g class=(line.role.class()) {
                polyline class=(line.role.class()) points=(places.join(" ")) {}
                @for point in line.points.iter().filter(|_| line.role == Role::Ours) {
                    circle cx=(self.across(point.x)) cy=(self.down(point.y)) r="3.5" {}
                }
            }
        }
    }

    /// `spoken` is what it shows, for a screen reader.
    pub fn draw(&self, spoken: &str) -> Markup {
        html! {
            figure.evidence-chart {
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(spoken) {
                    (self.axes())
                    @for line in &self.lines { (self.line(line)) }
                }
                figcaption.hint {
                    @for line in self.lines.iter().rev() { span class={ "key " (line.role.class()) } { (line.name) } " " }
                }
            }
        }
    }
}
