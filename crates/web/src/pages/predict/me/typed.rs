//! My games with no field: the estimator's own player and rounds.

use leptos::prelude::*;
use links::calculator::own::RATING;
use links::calculator::rounds::Rounds;
use links::common::NAME;
use links::predict::my_games::Progress;
use links::predict::{self, PLAYER_NAME, Tab, solo};
use ratings::us_chess::Pool;
use uschess::MemberId;

use super::answer;
use crate::browser;
use crate::components::{Card, Fold, NoAnswer, lazy, part};
use crate::link::{use_form, use_forms};
use crate::pages::predict::event::Event;
use crate::pages::predict::folds;
use crate::pages::predict::history::{self, Estimated, PastGames};
use crate::shared::calculator::{Calculator, Extras, rounds_editor};
use crate::shared::estimator::{Estimator, OthersReader, floor_and_history, player_fields};

const ESTIMATOR: Estimator =
    Estimator { own: solo::OWN, list: |address| predict::pool(address).map(Pool::code) };
const WITH_A_LIST: &str = "With the entry list, the likely opponent is offered each round, and there \
    is a forecast. Your games move into it.";

part!(predict_official: fn(MemberId, Option<PastGames>, Memo<Option<Estimated>>) -> AnyView = history::official_result);

pub fn tab(event: Event) -> AnyView {
    let (link, others) = (event.link, OthersReader::new());
    let reading = use_form(move |form| solo::read(form, browser::today(), others.get()));
    let progress = Memo::new(move |_| {
        let inputs = reading.read().inputs.clone()?;
        Some(link.read(|address| Progress::of_typed(address, inputs)))
    });
    let name = link.watch(PLAYER_NAME);
    let is_waiting = Memo::new(move |_| reading.read().is_waiting);
    let answer = move || match &*progress.read() {
        Some(progress) => answer::view(progress, name.read().trim(), None),
        None => {
            let prompt = match is_waiting.get() {
                true => "Waiting for the rating from US Chess.",
                false => "Pick the player, then enter each result.",
            };
            view! {
                <NoAnswer label="Rating so far" prompt example=None show_form=|()| () />
                <div class="row" hidden=is_waiting.get()>
                    {folds::to_tab(event, Tab::Field, "Add the entry list")}
                    <a class="chip" href=predict::example().to_string()>
                        "Load an example"
                    </a>
                </div>
            }
            .into_any()
        }
    };
    let ticker = Signal::derive(move || {
        let rating = progress.read().as_ref().and_then(Progress::rating);
        rating.map(|rating| format!("Rating so far {}", words::whole(rating))).unwrap_or_default()
    });
    let estimated = Memo::new(move |_| {
        let opponents = link.read(|address| solo::opponents(&Rounds::read(address)));
        answer::estimated(progress.read().as_ref()?, reading.read().rules, opponents)
    });
    let member = Memo::new(move |_| link.read(solo::member).filter(|_| estimated.read().is_some()));
    let official = move || {
        member.get().map(|member| lazy(predict_official, move |draw| draw(member, None, estimated)))
    };
    view! {
        <Calculator
            answer=answer.into_any()
            ticker
            status=vec![ESTIMATOR.look_ups(), others.status(), official.into_any()].into_any()
            form=form(event, progress, others)
            tab=().into_any()
            is_on_form=true
            is_saved=true
        />
    }
    .into_any()
}

fn form(event: Event, progress: Memo<Option<Progress>>, others: OthersReader) -> AnyView {
    let link = event.link;
    // Once the player is known, their fields make way for the games. A rating that is being typed is not that.
    let had_rating = link.has_any(&[RATING.key()]);
    let is_known =
        Memo::new(move |was| had_rating || was == Some(&true) || link.read(solo::member).is_some());
    let extras = Extras {
        points: Callback::new(move |at| progress.read().as_ref()?.effect_of(at)),
        event_note: None,
        details: Some(Callback::new(move |editor| Estimator::opponent_fields(editor, others))),
        add_event: None,
    };
    let tiles = move || {
        let ratings = progress.read().as_ref()?.after_next?;
        Some(view! {
            <div class="tiles">
                <h2 class="eyebrow">"The next game"</h2>
                {answer::tiles(ratings, None)}
            </div>
        })
    };
    let forms = use_forms();
    let needs_mending =
        Signal::derive(move || progress.read().is_none() && !forms.problems().is_empty());
    let folded = move || {
        view! {
            <Fold title="The player and their rating" open=needs_mending>
                {player()}
            </Fold>
        }
    };
    view! {
        {move || {
            (!is_known.get())
                .then(|| untrack(|| {
                    view! {
                        <section class="card player" aria-label="The player">
                            {player()}
                        </section>
                    }
                }))
        }}
        <Card title="Games">{rounds_editor(extras)}</Card>
        {tiles}
        <div class="folds no-print">
            {move || is_known.get().then(|| untrack(folded))} {answer::target_fold()}
            {folds::details(event, !link.has_any(&[NAME.key()]))} {folds::prizes_if_wrong(event)}
            {folds::saved(event)}
        </div>
        <div class="notice no-print" hidden=move || progress.read().is_none()>
            <p>{WITH_A_LIST}</p>
            {folds::to_tab(event, Tab::Field, "Add the entry list")}
        </div>
    }
    .into_any()
}

fn player() -> AnyView {
    view! {
        {ESTIMATOR.offer_followed()}
        <Fold title="Look up the player">{ESTIMATOR.picker()}</Fold>
        {player_fields(solo::OWN)}
        {floor_and_history()}
    }
    .into_any()
}
