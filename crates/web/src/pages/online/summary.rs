//! The Summary tab: the score in a sentence, what to work on, and the rating.

use games::Site;
use games::report::Group;
use leptos::prelude::*;
use ratings::{Range, Record, Tally};
use study::{Breakdown, Overview, Part, Verdict};
use words::{counted, grouped, percent};

use super::scores::{breakdown, scores};
use super::session::{Latest, Session};
use super::{advice, ratings::rating_lines, wording};
use crate::components::{Fold, Later, Rows, figure};

const REBUILT: &str =
    " Chess.com’s pre-game ratings are rebuilt, since it gives only post-game ones.";

/// No verdict is drawn from games that are still coming.
pub fn tab(session: Session) -> AnyView {
    let overview = session.latest.overview;
    let is_loading = Memo::new(move |_| session.is_loading());
    let content = move || match is_loading.get() {
        true => (move || so_far(&overview.read())).into_any(),
        false => untrack(|| whole(session.latest)),
    };
    content.into_any()
}

fn so_far(overview: &Overview) -> AnyView {
    let tally = overview.overall().all;
    view! {
        <section class="answer-block" aria-label="Answer">
            {Range::of(tally).map(headline)}
            <p class="sentence">"What to work on comes once the reading ends, or you stop it."</p>
            <p class="hint">{results(tally)}</p>
            <p class="hint">"Games read: " {count("games-read", overview.report.read)}</p>
        </section>
    }
    .into_any()
}

fn whole(latest: Latest) -> AnyView {
    let overview = latest.overview;
    let to_work_on =
        move || advice::things_to_work_on(&overview.read(), latest.advice.read().as_deref()?);
    view! {
        <div class="columns">
            <div class="stack">
                <section class="answer-block" aria-label="Answer">
                    {move || answer(&overview.read())}
                </section>
                {to_work_on}
            </div>
            <Later>{rating_lines(overview)}</Later>
        </div>
        <Later>{breakdown(Breakdown::Colors, overview)}</Later>
        <Later>{breakdown(Breakdown::Speeds, overview)}</Later>
        <Later>{basis(overview)}</Later>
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
    let spread = range.map(|range| {
        format!(" The true level is probably {} to {}.", percent(range.low), percent(range.high))
    });
    view! {
        {range.map(headline)}
        <p class="sentence">{sentence(overview, overall)}</p>
        <p class="hint">{results(tally)} {spread}</p>
    }
    .into_any()
}

fn headline(range: Range) -> AnyView {
    view! {
        <p class="headline">
            <span class="big">{percent(range.share)}</span>
            <span class="muted">"of the points"</span>
        </p>
    }
    .into_any()
}

fn results(Tally { wins, draws, losses }: Tally) -> AnyView {
    view! {
        {count("wins", wins as usize)}
        " won, "
        {count("draws", draws as usize)}
        " drawn, "
        {count("losses", losses as usize)}
        " lost."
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
    let (that, lead) = match Part::with_ratings(overall) {
        Some(Part { games, score }) => {
            let games = counted(games, "game");
            ("that", format!("In the {games} with ratings the score is {}, and ", percent(score)))
        }
        None => ("That", String::new()),
    };
    lead + &match row.verdict {
        Verdict::Edge | Verdict::Weakness | Verdict::Overlaps => {
            format!("{that} is {side} than {expected}, and too far off to be luck.")
        }
        Verdict::CouldBeLuck => format!("{that} is {side} than {expected}, but it could be luck."),
        Verdict::AsExpected => format!("{that} is in line with {expected}."),
        _ => format!("{that} rests on too few games to hold against {expected}."),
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
