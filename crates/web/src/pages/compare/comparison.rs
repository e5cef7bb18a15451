//! Two members who have both been found.

use std::sync::Arc;

use leptos::prelude::*;
use links::compare::Verdict;
use uschess::Member;
use uschess::career::{Scope, Wanted};
use uschess::compare::Comparison;

use super::{tables, verdict};
use crate::browser;
use crate::components::{Card, floating, status};
use crate::shared::career::{CareerLoads, RatingsAtTheTime};
use crate::shared::charts::Chart;

pub fn comparison(members: [Arc<Member>; 2], scope: Memo<Scope>) -> AnyView {
    let names = StoredValue::new(members.each_ref().map(|member| member.name.clone()));
    browser::set_title(&names.read_value().join(" and "));
    let careers = members.map(|member| {
        let whose = format!(" of {}", member.name);
        CareerLoads::start(member, &whose)
    });
    let ratings = RatingsAtTheTime::load(Memo::new(move |_| wanted(careers, scope.get())));
    let [first, second] = careers.map(|career| career.played(ratings, scope));
    // A list that is not whole may lack any opponent, so nothing is found until both are.
    let found = Memo::new(move |_| {
        let has_all_games = careers.iter().all(|career| career.has_all_games());
        has_all_games.then(|| Comparison::of([&first.read(), &second.read()]))
    });
    let answer = move || match &*found.read() {
        Some(found) => {
            verdict::answer(found, Verdict::of(found, ratings.are_in()), &names.read_value())
        }
        None => muted("The comparison comes with the lists of games."),
    };
    view! {
        {floating(status(careers.into_iter().flat_map(CareerLoads::progress)))}
        <section class="card answer">
            <div class="stack reserved">{answer}</div>
            {floating(ratings.status())}
            {verdict::method()}
        </section>
        <div class="columns">
            {tables::side_by_side(careers, [first, second], scope)}
            {tables::head_to_head(careers, first, scope)}
        </div>
        {chart(careers, scope)}
        {tables::shared_opponents(found, names.get_value(), scope)}
    }
    .into_any()
}

fn wanted([first, second]: [CareerLoads; 2], scope: Scope) -> Vec<Wanted> {
    match (first.games.whole(), second.games.whole()) {
        (Some(first), Some(second)) => {
            uschess::compare::wanted([&first.items, &second.items], scope)
        }
        _ => Vec::new(),
    }
}

fn chart(careers: [CareerLoads; 2], scope: Memo<Scope>) -> AnyView {
    let histories = Memo::new(move |_| careers.map(|career| career.history(scope.get())));
    let drawn = move || {
        if histories.read().iter().any(|series| !series.points.is_empty()) {
            Chart::ratings("Both rating histories", histories.get().into()).show()
        } else if careers.iter().all(|career| career.has_all_sections()) {
            muted("No events to draw in this rating and period.")
        } else {
            muted("The chart comes with the lists of events.")
        }
    };
    view! { <Card title="Rating by event">{drawn}</Card> }.into_any()
}

fn muted(text: &'static str) -> AnyView {
    view! { <p class="muted">{text}</p> }.into_any()
}
