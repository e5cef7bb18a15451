//! The report: its summary, its filters and the order of its sections.

use games::report::Report;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use links::analysis::{Breakdown, COLOR, FROM, RATED, ReportRow, SPEED, TO};
use ratings::Color;

use super::scores::scores;
use super::sections::{breakdown, endings, rating_lines};
use super::session::Session;
use super::summary::summary;
use super::{listing, wording};
use crate::components::{Card, Choice, Field, Fold, Later, Rows};
use crate::load::Task;

const FRAME_MS: u32 = 20;

/// Copies of the report that follow it a frame apart, so that the answer at the top is painted
/// first and no one task draws all the tables.
#[derive(Clone, Copy, Default)]
struct Copies {
    early: RwSignal<Report>,
    middle: RwSignal<Report>,
    late: RwSignal<Report>,
}

impl Copies {
    fn following(report: Memo<Report>) -> Self {
        let (copies, task) = (Self::default(), Task::new());
        let follow = move || task.start(copies.take_in_turn(report.get()));
        untrack(follow);
        Effect::new(follow);
        copies
    }

    async fn take_in_turn(self, report: Report) {
        for copy in [self.early, self.middle, self.late] {
            TimeoutFuture::new(FRAME_MS).await;
            copy.set(report.clone());
        }
    }
}

pub fn view(session: Session) -> AnyView {
    let report = session.report;
    let Copies { early, middle, late } = Copies::following(report);
    let sections = vec![
        breakdown(Breakdown::Colors, early),
        breakdown(Breakdown::Speeds, early),
        (move || rating_lines(&early.read().ratings)).into_any(),
        breakdown(Breakdown::Openings(Color::White), middle),
        breakdown(Breakdown::Openings(Color::Black), middle),
        breakdown(Breakdown::Gaps, middle),
        (move || endings(&late.read())).into_any(),
        breakdown(Breakdown::Hours, late),
        breakdown(Breakdown::Weekdays, late),
        breakdown(Breakdown::AfterAGame, late),
        breakdown(Breakdown::TimeTrouble, late),
    ];
    view! {
        <section class="card answer reserved">{move || summary(&report.read())}</section>
        <Later>{filters(report)}</Later>
        {sections}
        {listing::dialog(session)}
    }
    .into_any()
}

fn filters(report: Memo<Report>) -> AnyView {
    let download =
        move |_| scores("Games", wording::title, ReportRow::all(&report.read())).download("report");
    view! {
        <Card title="Filters">
            <div class="fields">
                <Choice of=SPEED label="Time control" />
                <Choice of=RATED label="Rated" />
                <Choice of=COLOR label="Color" />
                <Field of=FROM label="From" />
                <Field of=TO label="To" />
            </div>
            <div class="row spread">
                <p class="hint">"Tap any row’s name to see its games."</p>
                <button class="chip" on:click=download>
                    "Download the report as CSV"
                </button>
            </div>
            <Fold title="Games left out">{move || left_out(&report.read())}</Fold>
        </Card>
    }
    .into_any()
}

fn left_out(report: &Report) -> AnyView {
    Rows::of(report.left_out.clone())
        .text("Reason", |(why, _)| why.name())
        .number("Games", |(_, count)| *count)
        .show_or("Games left out", "Every game that was read is counted.")
}
