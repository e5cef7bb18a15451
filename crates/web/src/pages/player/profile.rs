//! A member's page, once they have been found.

use leptos::prelude::*;
use links::player::{self, TAB, Tab, Wants, main_pool, pools_played};
use links::{Form, Lens};

use super::{details, events, following, headline, meetings, prepare, record, titles};
use crate::browser;
use crate::components::{Fold, Later, Options, Tabs, floating, lazy, part, status};
use crate::link::use_link;
use crate::shared::career::{CareerLoads, Found, filters, use_lens};
use crate::shared::keeping;

type Draw = fn(CareerLoads, Memo<Lens>) -> AnyView;

part!(player_record: fn(CareerLoads, Memo<Lens>, Memo<Tab>) -> AnyView = record::tabs);
part!(player_titles: Draw = titles::tab);
part!(player_prepare: Draw = prepare::view);
part!(player_details: Draw = details::view);

pub fn profile(found: Found) -> AnyView {
    let link = use_link();
    let career = CareerLoads::start(found, "", move |member| {
        link.read(|address| {
            let mut form = Form::new(address);
            let lens = Lens::read(&mut form, main_pool(member, &[]));
            Wants::on_tab(form.get(TAB), member, lens.scope(browser::today()))
        })
    });
    let pools =
        Memo::new(move |_| career.timeline(|own| pools_played(own.member, &own.sections.items)));
    let usual = Memo::new(move |_| pools.read().first().copied().unwrap_or_default());
    let lens = use_lens(usual.into());
    let tab = use_open_tab(lens);
    let is_preparing = Memo::new(move |_| tab.get() == Tab::Prepare);
    let body = move || match is_preparing.get() {
        true => lazy(player_prepare, move |draw| draw(career, lens)),
        false => untrack(|| record(career, lens, tab)),
    };
    view! {
        <div class="row pills" class:without-period=is_preparing>
            <Later>{filters(lens, usual.into(), pools.into())}</Later>
            <Later>{following::button(found)}</Later>
        </div>
        <Later>{floating(status(career.progress()))}{body}</Later>
    }
    .into_any()
}

/// A link with no tab stays on the one that it opened on, and is given its name when the period changes.
fn use_open_tab(lens: Memo<Lens>) -> Memo<Tab> {
    let link = use_link();
    let tab = Memo::new(move |before: Option<&Tab>| match before {
        Some(before) if !link.read(|address| address.has(TAB)) => *before,
        _ => link.read(player::open_tab),
    });
    let months = Memo::new(move |_| lens.get().months);
    Effect::watch(
        move || months.get(),
        move |_, _, _| link.set(TAB, TAB.spelling(&tab.get_untracked())),
        false,
    );
    tab
}

fn record(career: CareerLoads, lens: Memo<Lens>, tab: Memo<Tab>) -> AnyView {
    let mut tabs = Options::from(TAB);
    tabs.options.retain(|option| option.value != TAB.spelling(&Tab::Prepare));
    // Results and Opponents share their crosstables, so they are one view.
    let view_of =
        Memo::new(move |_| if tab.get() == Tab::Opponents { Tab::Results } else { tab.get() });
    let draw = move |view: Tab| match view {
        Tab::Results => lazy(player_record, move |draw| draw(career, lens, tab)),
        Tab::Titles => lazy(player_titles, move |draw| draw(career, lens)),
        _ => events::tab(career, lens),
    };
    let open_tab = move || {
        let view = view_of.get();
        view! { <Later>{draw(view)}</Later> }
    };
    view! {
        <div class="person">
            <Later>{headline::view(career, lens)}</Later>
            <Later>
                <div class="stack plot-room">{events::chart(career, lens)}</div>
            </Later>
            <Later>
                <div class="stack tight no-print">{meetings::strip(career, lens)}</div>
            </Later>
        </div>
        <Later>
            <Tabs of=tabs open=Signal::derive(move || TAB.spelling(&tab.get())) />
            <div class="stack tab-room">{open_tab}</div>
            <div class="stack tight no-print">{actions(career, lens)}</div>
            {keeping::events_of(career.found.id)}
            <Fold title="Every rating, the floor and membership">
                {lazy(player_details, move |draw| draw(career, lens))}
            </Fold>
        </Later>
    }
    .into_any()
}

const HISTORY_UNKNOWN: &str = "The games did not load. If they were all wins or all losses, say so \
                               in the estimator, since that changes the formula.";

/// The link to the estimator keeps its room until all that it carries there has come.
fn actions(career: CareerLoads, lens: Memo<Lens>) -> AnyView {
    let awaits_games = Memo::new(move |_| {
        career.read(|own| own.history_is_open(lens.get().pool)) && !career.games.is_done()
    });
    let estimator = Memo::new(move |_| {
        if awaits_games.get() && !career.games.has_failed() {
            return None;
        }
        career.read(|career| career.estimator(lens.get().pool)).map(|to| to.to_string())
    });
    let caveat =
        move || (awaits_games.get() && estimator.read().is_some()).then_some(HISTORY_UNKNOWN);
    view! {
        <div class="row">
            <a class="chip" href=move || lens.get().compare(&[career.found.id]).to_string()>
                "Compare"
            </a>
            <a
                class="chip"
                class:unready=move || estimator.read().is_none()
                href=move || estimator.get()
            >
                "Estimate the next rating"
            </a>
        </div>
        <p class="hint">{caveat}</p>
    }
    .into_any()
}
