//! The answer at the top of the report: the score, and the findings.

use games::Site;
use games::report::{Group, Report};
use leptos::prelude::*;
use ratings::{Range, Record};
use words::{grouped, percent};

use super::wording;
use crate::components::{Fact, facts, figure};

const REBUILT: &str =
    " Chess.com’s pre-game ratings are rebuilt, since it gives only post-game ones.";

pub fn summary(report: &Report) -> AnyView {
    let overall = report.record(&Group::Overall);
    let tally = overall.all;
    let findings = report.findings.iter().map(|group| finding(group, report.record(group)));
    let none =
        report.findings.is_empty().then(|| view! { <p>{wording::why_no_findings(report)}</p> });
    view! {
        {facts("facts lead", lead(overall))}
        <p>
            {count("wins", tally.wins as usize)} " won, " {count("draws", tally.draws as usize)}
            " drawn, " {count("losses", tally.losses as usize)} " lost."
        </p>
        <h2>"Findings"</h2>
        {none}
        <ul class="steps plain">{findings.collect_view()}</ul>
        {basis(report, tally.games() as usize)}
    }
    .into_any()
}

fn count(name: &'static str, count: usize) -> AnyView {
    figure(name, count as f64, grouped(count))
}

fn lead(overall: Record) -> Vec<Fact> {
    let mut lead = Vec::new();
    if let Some(range) = Range::of(overall.all) {
        let hint = format!("95% range: {} to {}.", percent(range.low), percent(range.high));
        lead.push(Fact::new("Score", percent(range.share)).hint(hint));
    }
    if let Some(expected) = overall.expected() {
        lead.push(Fact::new("Expected", percent(expected)).hint("From the ratings."));
    }
    lead
}

fn finding(group: &Group, record: Record) -> AnyView {
    let is_strength = record.surplus() > Some(0.0);
    let (word, class) =
        if is_strength { ("Strength", "tag up") } else { ("Weak spot", "tag down") };
    view! {
        <li>
            <span class=class>{word}</span>
            " "
            <strong>{wording::title(group)}". "</strong>
            {wording::finding(record)}
        </li>
    }
    .into_any()
}

/// What the figures rest on.
fn basis(report: &Report, matching: usize) -> AnyView {
    let filtered = (matching != report.counted)
        .then(|| format!(" Matching the filters: {}.", grouped(matching)));
    let has_chess_com =
        report.rows.iter().any(|(group, _)| matches!(group, Group::Pace(Site::ChessCom, _)));
    view! {
        <p class="hint">
            "Games read: " {count("games-read", report.read)} ". Counted: "
            {count("games-counted", report.counted)} "." {filtered}
            {has_chess_com.then_some(REBUILT)}
        </p>
    }
    .into_any()
}
