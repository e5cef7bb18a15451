//! A member's titles and milestones, their norms, and how far they are toward each title.

use std::sync::Arc;

use leptos::prelude::*;
use links::Lens;
use ratings::us_chess::Pool;
use ratings::us_chess::norm::NORMS_FOR_A_TITLE;
use uschess::proxy::Lane;
use uschess::stats::TitleProgress;
use uschess::{Award, EarnedNorm, List, Page, Paging, Request, Route};
use words::counted;

use crate::components::{Card, Cell, Fold, Rows, loaded};
use crate::load::Query;
use crate::shared::career::CareerLoads;

const NO_NORMS: &str = "No norms on record. Five norms at a level or above earn its title.";

pub fn tab(career: CareerLoads, _: Memo<Lens>) -> AnyView {
    let id = career.found.id;
    let norms = Query::list("norms".to_owned(), move |_| Route::Norms(id));
    let awards = Query::new("Loading awards", move |proxy| {
        proxy.request(Request::Awards(id, Paging::FIRST), Lane::Background)
    });
    view! {
        <div class="columns">
            <Card title="Norms and titles">
                {loaded(norms, move |norms| tables(career, norms))}
            </Card>
            <Card title="Awarded by US Chess">{loaded(awards, awarded)}</Card>
        </div>
    }
    .into_any()
}

fn awarded(awards: Arc<Page<Award>>) -> AnyView {
    Rows::of(awards.items.clone())
        .text("Award", links::player::award_name)
        .chip("Date", |award| award.date)
        .show_or("Awards", "No title or win milestone yet.")
}

fn tables(career: CareerLoads, norms: Arc<List<EarnedNorm>>) -> AnyView {
    let active: Vec<EarnedNorm> = norms.items.iter().filter(|norm| norm.active).cloned().collect();
    if active.is_empty() {
        return view! { <p class="muted">{NO_NORMS}</p> }.into_any();
    }
    let best_so_far = Memo::new(move |_| career.timeline(|own| own.card(Pool::Regular).peak));
    let titles = move || {
        let knows_peak = career.sections.is_done();
        Rows::of(TitleProgress::all(&norms.items, best_so_far.get()).to_vec())
            .text("Title", |title| title.level.title())
            .number("Norms", |title| format!("{} of {NORMS_FOR_A_TITLE}", title.norms))
            .chip("Status", move |title| status(*title, knows_peak))
            .show("Progress toward each title")
    };
    let title = format!("{} earned", counted(active.len(), "norm"));
    view! {
        {titles}
        <Fold title>{earned(active)}</Fold>
    }
    .into_any()
}

fn status(title: TitleProgress, knows_peak: bool) -> Cell {
    if title.is_earned() {
        Cell::text("Earned").class("tag up")
    } else if title.norms < NORMS_FOR_A_TITLE {
        Cell::text(format!("{} to go", NORMS_FOR_A_TITLE - title.norms)).class("muted")
    } else if knows_peak {
        Cell::text("Needs the rating")
    } else {
        Cell::text("Not known yet").class("muted")
    }
}

fn earned(norms: Vec<EarnedNorm>) -> AnyView {
    Rows::of(norms)
        .text("Event", |norm| match norm.event {
            Some(id) => Cell::text(&norm.event_name).link(links::section::event_address(id)),
            None => Cell::text(&norm.event_name),
        })
        .text("Level", |norm| norm.level.title())
        .chip("Date", |norm| norm.date)
        .show("Norms earned")
}
