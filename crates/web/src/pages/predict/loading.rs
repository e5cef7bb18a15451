//! Fills in the field's ratings from US Chess.

use futures::{StreamExt, TryStreamExt};
use leptos::prelude::*;
use ratings::us_chess::Pool;
use uschess::MemberId;
use uschess::proxy::Lane;

use super::field::{self, Column, UNKNOWN_ID, rating_text};
use super::form::{Reading, needs_loading};
use crate::components::{Failure, Meter, floating};
use crate::link::{Link, use_link};
use crate::net::{LoadError, Proxy, use_proxy};
use crate::task::Task;

/// The official rating costs one call, and the live one another.
async fn load(
    link: Link,
    proxy: Proxy,
    id: MemberId,
    pool: Pool,
    live: bool,
) -> Result<(), LoadError> {
    let mut cells = vec![(Column::Source, UNKNOWN_ID.to_owned())];
    match proxy.member(id, Lane::Background).await {
        Err(LoadError::Missing(_)) => {}
        member => {
            let member = member?;
            let official = member.official(pool);
            let card = match live {
                true => proxy.card(&member, pool, Lane::Background).await.map(Some).or_else(
                    |error| if let LoadError::Missing(_) = error { Ok(None) } else { Err(error) },
                )?,
                false => None,
            };
            let prior = card.as_ref().and_then(|card| card.player()).map(|player| player.prior);
            cells = vec![
                (Column::Source, pool.code().to_owned()),
                (
                    Column::Rating,
                    official.map_or("Unr".to_owned(), |official| {
                        rating_text(official.rating, official.games)
                    }),
                ),
                (
                    Column::Live,
                    prior.map(|prior| rating_text(prior.rating, prior.games)).unwrap_or_default(),
                ),
                (
                    Column::Floor,
                    official
                        .and_then(|official| official.floor)
                        .filter(|floor| *floor > 100)
                        .map(|floor| floor.to_string())
                        .unwrap_or_default(),
                ),
                (Column::Name, member.name),
            ];
        }
    }
    field::change(link, |rows| {
        for row in rows.iter_mut().filter(|row| row.get(Column::Id).trim().parse() == Ok(id)) {
            cells.iter().for_each(|(column, text)| row.set(*column, text));
        }
    });
    Ok(())
}

/// Loads the rows that have only an ID, and offers to load everyone's live rating.
pub fn status(reading: Memo<Reading>) -> AnyView {
    let (link, proxy, task) = (use_link(), use_proxy(), Task::new());
    let (progress, error, was_live) =
        (RwSignal::new((0, 0)), RwSignal::new(None), StoredValue::new(false));
    let ids = move |live: bool| -> Vec<MemberId> {
        let reading = reading.read();
        let own = reading.rows.iter().filter(|row| row.is_in(&reading.section));
        let wanted = own.filter(|row| {
            needs_loading(row, reading.rules.pool())
                || (live
                    && row.get(Column::Live).is_empty()
                    && row.get(Column::Source) != UNKNOWN_ID)
        });
        wanted.filter_map(|row| row.get(Column::Id).trim().parse().ok()).collect()
    };
    let queued = StoredValue::new((Vec::new(), Pool::Regular));
    let start = move |live: bool| {
        let (ids, pool) = untrack(|| (ids(live), reading.read().rules.pool()));
        was_live.set_value(live);
        queued.set_value((ids.clone(), pool));
        progress.set((0, ids.len()));
        error.set(None);
        let one = move |id| async move {
            load(link, proxy, id, pool, live)
                .await
                .map(|()| progress.update(|(done, _)| *done += 1))
        };
        task.start(async move {
            error
                .set(futures::stream::iter(ids).map(Ok).try_for_each_concurrent(2, one).await.err())
        });
    };
    let missing = Memo::new(move |_| (ids(false), reading.read().rules.pool()));
    let follow = move || {
        let ((ids, pool), (asked, asked_pool)) = (missing.get(), queued.get_value());
        if !ids.is_empty() && (pool != asked_pool || ids.iter().any(|id| !asked.contains(id))) {
            start(false);
        }
    };
    untrack(follow);
    Effect::new(follow);
    let state = Memo::new(move |_| {
        (task.is_running(), error.get(), !missing.read().0.is_empty(), !ids(true).is_empty())
    });
    let view = move || {
        match state.get() {
        (true, ..) => view! { <Meter what="Loading ratings" unit="player" progress stop=move |()| task.cancel() /> }.into_any(),
        (_, Some(error), ..) => view! { <Failure error retry=move |()| start(was_live.get_value()) /><p class="hint">"You can also tap a player and type the rating."</p> }.into_any(),
        (_, _, true, _) => view! { <button on:click=move |_| start(false)>"Load the missing ratings"</button> }.into_any(),
        (.., true) => view! { <button on:click=move |_| start(true)>"Check IDs and load live ratings"</button> }.into_any(),
        _ => ().into_any(),
    }
    };
    floating(view)
}
