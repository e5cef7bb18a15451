//! The Summary tab: the score in a sentence, what to work on, and the rating.

use games::Site;
use games::report::Group;
use leptos::prelude::*;
use ratings::{Range, Record};
use study::{Breakdown, Overview, Verdict};
use words::{counted, grouped, percent};

use super::scores::{breakdown, scores};
use super::session::Session;
use super::{advice, ratings::rating_lines, wording};
use crate::components::{Fold, Later, Rows, figure};

const REBUILT: &str =
    " Chess.com’s pre-game ratings are rebuilt, since it gives only post-game ones.";

pub fn tab(session: Session) -> AnyView {
    let overview = session.latest.overview;
    view! {
        <div class="columns">
            <div class="stack">
                <section class="answer-block" aria-label="Answer">
                    {move || answer(&overview.read())}
                </section>
                {move || advice::things_to_work_on(&overview.read())}
            </div>
            <Later>{rating_lines(overview)}</Later>
        </div>
        <Later>{breakdown(Breakdown::Colors, overview)}</Later>
        <Later>{breakdown(Breakdown::Speeds, overview)}</Later>
        {basis(overview)}
    }
    .into_any()
}

fn count(name: &'static str, count: usize) -> AnyView {
    figure(name, count as f64, grouped(count))
}

fn answer(overview: &Overview) -> AnyView {
    let overall = overview.overall();
    let tally = overall.all;
    let range = Range::of(tally);
    let headline = range.map(|range| {
        view! {
            <p class="headline">
                <span class="big">{percent(range.share)}</span>
                <span class="muted">"of the points"</span>
            </p>
        }
    });
    let spread = range.map(|range| {
        format!(" The true level is probably {} to {}.", percent(range.low), percent(range.high))
    });
    view! {
        {headline}
        <p class="sentence">{sentence(overview, overall)}</p>
        <p class="hint">
            {count("wins", tally.wins as usize)} " won, " {count("draws", tally.draws as usize)}
            " drawn, " {count("losses", tally.losses as usize)} " lost." {spread}
        </p>
    }
    .into_any()
}

fn sentence(overview: &Overview, overall: Record) -> String {
    if overview.report.counted == 0 {
        return "None of these games counts. See “Games left out” below.".to_owned();
    }
    let Some(row) = overview.rows.iter().find(|row| row.group() == Some(&Group::Overall)) else {
        return "No games match the filters.".to_owned();
    };
    let Some(expected) = overall.expected().map(percent) else {
        let games = counted(row.count() as usize, "game");
        return format!("That is from {games}, with no ratings to compare it with.");
    };
    let side = if overall.surplus() > Some(0.0) { "more" } else { "less" };
    let expected = format!("the {expected} that the ratings expected");
    match row.verdict {
        Verdict::Edge | Verdict::Weakness | Verdict::Overlaps => {
            format!("That is {side} than {expected}, and too far off to be luck.")
        }
        Verdict::CouldBeLuck => format!("That is {side} than {expected}, but it could be luck."),
        Verdict::AsExpected => format!("That is in line with {expected}."),
        _ => format!("There are too few games to hold that against {expected}."),
    }
}

/// What the figures rest on.
fn basis(overview: RwSignal<Overview>) -> AnyView {
    let read = move || {
        let Overview { report, rows, .. } = &*overview.read();
        let is_chess_com = |group: &Group| matches!(group, Group::Pace(Site::ChessCom, _));
        let has_chess_com = rows.iter().any(|row| row.group().is_some_and(is_chess_com));
        let counted = format!(". Counted: {}.", grouped(report.counted));
        view! {
            "Games read: "
            {count("games-read", report.read)}
            {counted}
            {has_chess_com.then_some(REBUILT)}
        }
    };
    let left_out = move || {
        Rows::of(overview.read().report.left_out.clone())
            .text("Reason", |(why, _)| why.name())
            .number("Games", |(_, count)| *count)
            .show_or("Games left out", "Every game that was read is counted.")
    };
    let download =
        move |_| scores("Games", wording::title, overview.read().rows.clone()).download("report");
    view! {
        <section class="card">
            <div class="row spread">
                <p class="hint">{read}</p>
                <button class="chip" on:click=download>
                    "Download the report as CSV"
                </button>
            </div>
            <Fold title="Games left out">{left_out}</Fold>
        </section>
    }
    .into_any()
}
