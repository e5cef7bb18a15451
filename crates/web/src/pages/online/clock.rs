//! Time left by move number, against the opponents', and where the time goes.

use leptos::prelude::*;
use study::notation::{self, duration};
use study::{ClockUse, Control, Phase, TimeLeft};
use words::{counted, fixed};

use crate::components::{Cell, Opt, Rows, Select};
use crate::shared::charts::{Chart, Point, Series};

pub fn section(clocks: RwSignal<Option<Vec<ClockUse>>>) -> AnyView {
    let chosen = RwSignal::new(String::new());
    let shown = Memo::new(move |_| {
        let all = clocks.get().unwrap_or_default();
        let is_chosen = |one: &&ClockUse| notation::control(one.control) == *chosen.read();
        all.iter().find(is_chosen).or(all.first()).cloned()
    });
    let option = |one: &ClockUse| {
        let name = notation::control(one.control);
        Opt::new(&name, format!("{name} ({})", counted(one.games, "game")))
    };
    let options =
        Memo::new(move |_| clocks.read().iter().flatten().map(option).collect::<Vec<_>>());
    let value = Signal::derive(move || {
        shown.read().as_ref().map(|one| notation::control(one.control)).unwrap_or_default()
    });
    let chooser = move || {
        let (options, set) = (options.get(), move |name: String| chosen.set(name));
        (options.len() > 1).then(|| {
            view! {
                <div class="fields">
                    <Select label="Games at" options value set />
                </div>
            }
        })
    };
    view! {
        <section class="stack" hidden=move || shown.read().is_none()>
            <h2 class="unseen">"The clock"</h2>
            <p class="sentence">{move || shown.read().as_ref().and_then(sentence)}</p>
            {chooser}
            {move || shown.get().map(charts)}
        </section>
    }
    .into_any()
}

fn sentence(clock: &ClockUse) -> Option<String> {
    let TimeLeft { move_number, own, opponents, games } = clock.telling_move()?;
    Some(format!(
        "After move {move_number} there is {} left on average, against the opponents’ {}, in {} at {}.",
        duration(own),
        duration(opponents),
        counted(games, "game"),
        notation::control(clock.control),
    ))
}

fn charts(clock: ClockUse) -> AnyView {
    let line = |name: &str, seconds: fn(&TimeLeft) -> f64| Series {
        name: name.to_owned(),
        points: clock.left.iter().map(|left| point(left, seconds(left), clock.control)).collect(),
    };
    let chart = Chart {
        title: "Time left by move number".to_owned(),
        x_label: "Move",
        y_label: "Time left",
        unit: "%",
        series: vec![
            line("This player", |left| left.own),
            line("Opponents", |left| left.opponents),
        ],
        guides: Vec::new(),
    };
    view! {
        <div class="columns">
            <div class="stack tight">{chart.show()}</div>
            <div class="stack tight">
                <h3>"Where the time goes"</h3>
                {phases(clock.phases)}
            </div>
        </div>
    }
    .into_any()
}

/// As a share of the starting time.
fn point(left: &TimeLeft, seconds: f64, control: Control) -> Point {
    // Lichess starts a clock a hair over its time, which would stretch the axis.
    let share = (1000.0 * seconds / control.start.seconds().max(1.0)).floor() / 10.0;
    let label = format!("move {}, {}", left.move_number, duration(seconds));
    Point::new(left.move_number as f64, share, label)
}

fn phases(phases: Vec<Phase>) -> AnyView {
    let moves = |phase: &Phase| match phase.last_move {
        Some(last) => format!("{} to {last}", phase.first_move),
        None => format!("{} on", phase.first_move),
    };
    let each = |seconds: f64| match seconds {
        ..60.0 => format!("{} s", fixed(seconds, 1)),
        _ => duration(seconds),
    };
    Rows::of(phases)
        .chip("Moves", moves)
        .number("Share", |phase| Cell::percent(phase.share))
        .number("Per move", move |phase| each(phase.own))
        .number("Opponents", move |phase| phase.opponents.map(each))
        .narrow()
        .show("Where the time goes")
}
