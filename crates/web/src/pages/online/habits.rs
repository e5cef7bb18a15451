//! The Habits tab: the clock, opponents' strength, endings, and when the games are played.

use leptos::prelude::*;
use links::analysis::steps::to_games;
use ratings::Outcome;
use study::{Breakdown, Overview, Row};

use super::scores::breakdown;
use super::session::Session;
use super::{clock, wording};
use crate::components::{Card, Cell, Later, Rows};

pub fn tab(session: Session) -> AnyView {
    let overview = session.latest.overview;
    let table = move |table: Breakdown| view! { <Later>{breakdown(table, overview)}</Later> };
    let is_empty = Memo::new(move |_| overview.read().overall().all.games() == 0);
    view! {
        {move || {
            is_empty.get().then(|| view! { <p class="muted">"There are no games to show."</p> })
        }}
        {clock::section(session.latest.clocks)}
        {table(Breakdown::TimeTrouble)}
        {table(Breakdown::Gaps)}
        <Later>{move || (!is_empty.get()).then(|| endings(&overview.read()))}</Later>
        {table(Breakdown::AfterAGame)}
        {table(Breakdown::Hours)}
        {table(Breakdown::Weekdays)}
    }
    .into_any()
}

fn endings(overview: &Overview) -> AnyView {
    let tables = Vec::from(Outcome::ALL.map(|outcome| endings_of(outcome, overview)));
    view! {
        <Card title="How games ended">
            <div class="endings">{tables}</div>
        </Card>
    }
    .into_any()
}

fn endings_of(outcome: Outcome, overview: &Overview) -> AnyView {
    let (heading, overall) = (wording::outcomes(outcome), overview.overall().all);
    let plural = heading.to_lowercase();
    Rows::of(overview.endings(outcome))
        .text(heading, |row| Cell::text(wording::label(&row.games)).steps(to_games(&row.games)))
        .number("Games", Row::count)
        .number("Share", move |row| row.record.all.share_of(overall, outcome).map(Cell::percent))
        .show_or(&format!("How {plural} ended"), &format!("No {plural}."))
}
