//! Two members who have both been found.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use links::compare::{TAB, Tab, most_useful_first};
use links::player::{SECTIONS_AT_A_TIME, Wants};
use uschess::career::{Played, Wanted};
use uschess::compare::Comparison;

use super::pair::Pair;
use super::{summary, tables, verdict};
use crate::browser;
use crate::components::{Later, Tabs, floating, lazy, part, status, use_tab};
use crate::shared::career::{CareerLoads, Found, RatingsAtTheTime};

#[derive(Clone, Copy)]
struct Tables {
    head_to_head: fn(Pair) -> AnyView,
    shared_opponents: fn(Pair) -> AnyView,
}

part!(compare_tables: Tables = Tables { head_to_head: tables::head_to_head, shared_opponents: tables::shared_opponents });

pub fn comparison(members: [Found; 2], names: [String; 2], lens: Memo<Lens>) -> AnyView {
    let careers = members.map(|found| {
        let wants = move |member: &_| Wants::record(member, lens.get().scope(browser::today()));
        CareerLoads::start(found, &format!(" of {}", found.name()), wants)
    });
    let wanted = Memo::new(move |_| wanted(careers, lens.get()));
    let ratings = RatingsAtTheTime::load(wanted, SECTIONS_AT_A_TIME, careers.into());
    let played @ [first, second]: [Memo<Option<Arc<Vec<Played>>>>; 2] =
        careers.map(|career| career.played(ratings.standings, lens));
    // A list that is not whole may lack any opponent, so nothing is found until both are.
    let found = Memo::new(move |_| Some(Comparison::of([&first.get()?, &second.get()?])));
    let pair = Pair { careers, names: StoredValue::new(names), lens, played, found, ratings };
    let tab = use_tab(TAB);
    let open_tab = move || match tab.get() {
        Tab::Summary => view! { <Later>{summary::tab(pair)}</Later> }.into_any(),
        Tab::Games => lazy(compare_tables, move |tables| (tables.head_to_head)(pair)),
        Tab::Opponents => lazy(compare_tables, move |tables| (tables.shared_opponents)(pair)),
    };
    view! {
        {floating(status(careers.into_iter().flat_map(CareerLoads::progress)))}
        {verdict::answer(pair)}
        <Tabs of=TAB />
        <div class="stack tab-room">{open_tab}</div>
    }
    .into_any()
}

fn wanted([first, second]: [CareerLoads; 2], lens: Lens) -> Vec<Wanted> {
    let scope = lens.scope(browser::today());
    if !first.has_games_in(scope) || !second.has_games_in(scope) {
        return Vec::new();
    }
    first.games.read(|first| {
        second.games.read(|second| most_useful_first([&first.items, &second.items], scope))
    })
}
