//! Fills in the field's ratings from US Chess.

use leptos::prelude::*;
use links::predict::EDITING;
use links::predict::lookup::{self, Answer, LookUps, Request};
use tournament::field::LookedUp;
use uschess::proxy::Lane;

use super::event::Event;
use crate::browser;
use crate::components::{floating, status};
use crate::link::use_typing;
use crate::load::{Batch, Counted, Stage, busy_while};
use crate::net::{LoadError, Proxy};

const WORDS: Counted =
    Counted { what: "Loading ratings", unit: "player", go_on: "Load the missing ratings" };

type Members = Batch<Request, Option<LookedUp>>;

fn unless_missing<T>(loaded: Result<T, LoadError>) -> Result<Option<T>, LoadError> {
    match loaded {
        Err(LoadError::Missing(_)) => Ok(None),
        other => other.map(Some),
    }
}

/// `None` when there is no such member.
async fn look_up(proxy: Proxy, request: Request) -> Result<Option<LookedUp>, LoadError> {
    let Some(member) = unless_missing(proxy.member(request.member, Lane::Background).await)? else {
        return Ok(None);
    };
    let card = match request.with_live {
        true => unless_missing(proxy.card(&member, request.pool, Lane::Background).await)?,
        false => None,
    };
    Ok(Some(lookup::found(&member, card.as_ref(), request.pool)))
}

fn answer(batch: Members, request: Request) -> Option<Answer> {
    let load = batch.get(&request);
    Some(Answer { request, found: (*load.whole()?).clone(), is_stale: load.age().is_some() })
}

/// Loads the rows that have only an ID, and everyone's live rating when that is asked for.
pub fn view(event: Event) -> AnyView {
    let reading = event.reading;
    let look_ups = RwSignal::new(LookUps::default());
    let wanted = Memo::new(move |_| look_ups.read().wanted(&reading.read()));
    let batch = Batch::new(WORDS, wanted, look_up);
    let news = Memo::new(move |_| {
        let answers = wanted.get().into_iter().filter_map(|request| answer(batch, request));
        answers.filter(|answer| look_ups.read().is_news(answer, &reading.read())).collect()
    });
    put_in_field(event, news, look_ups);

    let stage = batch.progress.stage;
    let has_failed = move || matches!(*stage.read(), Stage::Failed(_));
    let take_up_request = move || {
        if event.wants_live.get() {
            event.wants_live.set(false);
            look_ups.write().ask_for_live(&reading.read_untracked());
            batch.progress.resume.run(());
        }
    };
    untrack(take_up_request);
    Effect::new(take_up_request);
    view! {
        {floating(status([batch.progress]))}
        <p class="hint" hidden=move || !has_failed()>
            "You can also edit a player under Field and type the rating."
        </p>
    }
    .into_any()
}

fn put_in_field(event: Event, news: Memo<Vec<Answer>>, look_ups: RwSignal<LookUps>) {
    let (link, typing) = (event.link, use_typing());
    busy_while(move || !news.read().is_empty());
    Effect::new(move |_| {
        let news = news.get();
        // A rating that is being typed over is empty for a moment, which is no call to replace it.
        if news.is_empty() || (typing.is_going_on() && link.has_any(&[EDITING.key()])) {
            return;
        }
        event.keeping.quietly(|address| look_ups.write().take(&news, address, browser::today()));
    });
}
