//! "Why": the working, and the curve behind it.

use leptos::prelude::*;
use links::elo::Reading;
use ratings::elo::{self, Rated};
use words::{fixed, signed};

use crate::components::{Card, Cell, Rows, WorkingStep, steps};
use crate::shared::calculator::performance_note;
use crate::shared::charts::{Chart, Point, Series};

pub fn tab(reading: Memo<Reading>) -> AnyView {
    let working = move || {
        let reading = reading.read();
        let rated = reading.rated.as_ref()?;
        Some(vec![steps(all_steps(rated, reading.preview.is_none())), games(&reading, rated)])
    };
    view! {
        {working}
        <Card title="Expected score by rating gap">{curve()}</Card>
    }
    .into_any()
}

fn all_steps(rated: &Rated, has_performance: bool) -> Vec<WorkingStep> {
    let expected = format!("{}, read from the curve below.", fixed(rated.expected, 2));
    let change = format!(
        "You scored {}. The difference times K is {}.",
        rated.score,
        signed(rated.change, 1)
    );
    let mut steps =
        vec![WorkingStep::new("Expected score", expected), WorkingStep::new("Change", change)];
    if has_performance {
        steps.push(WorkingStep::new(
            "Performance",
            performance_note(rated.performance, "the average", 800),
        ));
    }
    steps
}

fn games(reading: &Reading, rated: &Rated) -> AnyView {
    if reading.games.is_empty() {
        return ().into_any();
    }
    let games: Vec<_> = reading.games.iter().copied().zip(rated.games.clone()).collect();
    Rows::of(games)
        .chip("Game", |(played, _)| format!("Round {}", played.at.round + 1))
        .number("Opponent", |(played, _)| played.opponent.to_string())
        .chip("Result", |(played, _)| played.outcome)
        .lead("Change", |(_, working)| Cell::change(working.change, 1))
        .labelled("")
        .number("Expected", |(_, working)| Cell::number(working.expected, 2))
        .number("K", |(_, working)| working.k.to_string())
        .show("Game by game")
}

fn curve() -> AnyView {
    let point = |gap: f64| {
        Point::new(gap, elo::expected(gap, 0.0) * 100.0, format!("{} points", signed(gap, 0)))
    };
    let points = (-800..=800).step_by(50).map(f64::from).map(point).collect();
    let curve = Chart {
        title: "Expected score by rating gap".to_owned(),
        x_label: "Your rating minus theirs",
        y_label: "Expected score",
        unit: "%",
        series: vec![Series { name: String::new(), points }],
        ..Chart::default()
    };
    curve.show()
}
