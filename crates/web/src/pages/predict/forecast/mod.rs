//! The forecast: a sentence, the scores, everyone's chances, and the event if ratings hold.

mod answer;
mod chances;
mod followed;
mod path;
mod play_up;
mod prospect;

use leptos::prelude::*;
use links::common::PASTE;
use links::predict::{self, Setup, TAB, Tab, UP_ENTRIES, UP_PRIZES};

use super::event::Event;
use super::runner::Runner;
use super::{folds, history, who};
use crate::components::{Later, Loading, lazy, part};

const INVITATION: &str =
    "With the entry list, this shows likely opponents, scores, ratings and prizes.";

part!(predict_live_rating: fn(Event) -> AnyView = history::live_rating);
part!(predict_play_up: fn(Event) -> AnyView = play_up::card);

pub fn tab(event: Event) -> AnyView {
    let runner = Runner::with_pairings(Memo::new(move |_| Vec::from_iter(event.whole_setup())));
    let is_empty = Memo::new(move |_| event.reading.read().is_empty());
    let is_over =
        Memo::new(move |_| event.setup.read().as_ref().is_some_and(|setup| setup.event.is_over()));
    let has_forecast = Memo::new(move |_| runner.first().is_some() && event.setup.read().is_some());
    let is_coming = Memo::new(move |_| runner.is_starting() || event.reading.read().awaits_prizes);
    let body = move || match (has_forecast.get(), is_over.get()) {
        (true, true) => answer::result(event, runner),
        (true, false) => untrack(|| forecast(event, runner)),
        // The room that it will take keeps what is under it from jumping.
        _ if is_coming.get() => view! {
            <div class="awaited">
                <Loading what="Playing the event out" />
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    };
    // A link that names no tab keeps the ratings, and so the figures, that it was made with.
    let wants_live = Memo::new(move |_| {
        let has_member =
            |setup: &Setup| setup.me.is_some_and(|me| setup.people[me].member.is_some());
        event.link.read(|address| address.has(TAB))
            && event.setup.read().as_ref().is_some_and(has_member)
    });
    let offers_list = is_empty.get_untracked() || event.link.has_any(&[PASTE.text.key()]);
    view! {
        {who::bar(event, true)}
        {folds::obstacle(event)}
        {move || is_empty.get().then(|| invitation(event))}
        {who::question(event)}
        {body}
        {runner.status()}
        {move || wants_live.get().then(|| lazy(predict_live_rating, move |draw| draw(event)))}
        <div class="folds no-print">
            {offers_list.then(|| folds::entry_list(event, true))} {who::fold(event)}
            {folds::wall_chart(event, false)} {folds::prizes(event, false.into(), false)}
            {folds::details(event, false)} {folds::saved(event)}
        </div>
    }
    .into_any()
}

fn invitation(event: Event) -> AnyView {
    view! {
        <p class="sentence">{INVITATION}</p>
        <div class="row">
            {folds::to_tab(event, Tab::Field, "Load it from a club or ChessRoster")}
            <a class="chip" href=predict::example().to_string()>
                "Load an example"
            </a>
        </div>
    }
    .into_any()
}

fn forecast(event: Event, runner: Runner) -> AnyView {
    let followed = who::use_followed(event);
    let has_text = event.link.has_any(&[UP_ENTRIES.text.key(), UP_PRIZES.text.key()]);
    let may_play_up = Memo::new(move |_| {
        let setup = event.setup.read();
        let is_open = setup.as_ref().is_some_and(|setup| setup.me.is_some() && !setup.in_progress);
        is_open || has_text || event.reading.read().compared.is_some()
    });
    view! {
        <div class="columns outlook">
            <div class="stack">{answer::view(event, runner)}</div>
            <div class="stack">{chances::card(runner, followed)}</div>
        </div>
        <Later>{path::card(runner, followed)}</Later>
        <div class="columns">
            <Later>{followed::card(runner)}</Later>
            <Later>
                {move || may_play_up.get().then(|| lazy(predict_play_up, move |draw| draw(event)))}
            </Later>
        </div>
        {answer::method(runner)}
    }
    .into_any()
}
