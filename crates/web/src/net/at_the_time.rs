//! Fills in opponents' ratings at the time, one section's standings after another, newest first.

use std::collections::BTreeMap;

use futures::StreamExt;
use leptos::prelude::*;
use uschess::career::{Standings, Wanted};
use uschess::proxy::Lane;
use uschess::{Route, SectionKey};

use super::{LoadError, Proxy, use_proxy};
use crate::components::{Failure, Meter};
use crate::link::use_link;
use crate::task::Task;
use crate::words::counted;

/// Sections loaded without being asked. More than this spends the budget that all visitors share.
const RECENT: usize = 25;
/// Failures after which the rest are left until Retry.
const MOST_FAILURES: usize = 3;
/// New standings redraw most of the page, so they are shown no more often than this.
const QUIET: std::time::Duration = std::time::Duration::from_millis(700);

#[derive(Clone, Copy)]
pub struct RatingsLoader {
    pub standings: RwSignal<Standings>,
    wanted: Memo<Vec<Wanted>>,
    /// How many of `wanted` to load.
    limit: Memo<usize>,
    errors: RwSignal<BTreeMap<SectionKey, LoadError>>,
    unannounced: StoredValue<bool>,
    stopped: RwSignal<bool>,
    task: Task,
}

impl RatingsLoader {
    /// Follows `wanted` as it changes, and never fetches a page twice.
    pub fn new(wanted: Memo<Vec<Wanted>>) -> Self {
        let (link, proxy) = (use_link(), use_proxy());
        let limit =
            Memo::new(move |_| if link.get("ratings") == "all" { usize::MAX } else { RECENT });
        let loader = Self {
            standings: RwSignal::default(),
            wanted,
            limit,
            errors: RwSignal::default(),
            unannounced: StoredValue::new(false),
            stopped: RwSignal::new(false),
            task: Task::new(),
        };
        Effect::new(move |_| {
            let queue: Vec<Wanted> = wanted.get().into_iter().take(limit.get()).collect();
            if loader.stopped.get() {
                loader.announce();
                return loader.task.cancel();
            }
            let all = futures::stream::iter(queue)
                .for_each_concurrent(2, move |one| loader.load(proxy, one));
            loader.task.start(async move {
                all.await;
                loader.announce();
            });
        });
        loader
    }

    /// Lets the page see the standings that have come.
    fn announce(self) {
        if self.unannounced.try_update_value(std::mem::take) == Some(true) {
            self.standings.notify();
        }
    }

    fn failures(errors: &BTreeMap<SectionKey, LoadError>) -> impl Iterator<Item = &LoadError> {
        errors.values().filter(|error| matches!(error, LoadError::Failed(_)))
    }

    async fn load(self, proxy: Proxy, wanted: Wanted) {
        if self.errors.with_untracked(|errors| {
            errors.contains_key(&wanted.key) || Self::failures(errors).count() >= MOST_FAILURES
        }) {
            return;
        }
        while let Some(paging) =
            self.standings.with_untracked(|standings| wanted.next_page(standings))
        {
            match proxy.fetch(Route::Standings(wanted.key, paging), Lane::Background).await {
                Ok(page) => {
                    self.standings
                        .write_untracked()
                        .entry(wanted.key)
                        .or_default()
                        .add(paging, page);
                    if self.unannounced.try_update_value(|was| std::mem::replace(was, true))
                        == Some(false)
                    {
                        set_timeout(move || self.announce(), QUIET);
                    }
                }
                Err(error) => {
                    return self.errors.update(|errors| drop(errors.insert(wanted.key, error)));
                }
            }
        }
    }

    /// Progress with Stop, what is missing, and the offer to load the rest.
    pub fn status(self) -> AnyView {
        let link = use_link();
        // Among the first `limit` sections: how many there are, are finished, and have no standings.
        let count = move |limit: usize| {
            let (wanted, standings, errors) =
                (self.wanted.read(), self.standings.read(), self.errors.read());
            let some = || wanted.iter().take(limit);
            let missing = some()
                .filter(|one| matches!(errors.get(&one.key), Some(LoadError::Missing(_))))
                .count();
            (
                some().count(),
                missing + some().filter(|one| one.next_page(&standings).is_none()).count(),
                missing,
            )
        };
        let resume = move |()| {
            self.errors
                .update(|errors| errors.retain(|_, error| matches!(error, LoadError::Missing(_))));
            self.stopped.set(false);
        };
        let running = Memo::new(move |_| self.task.is_running());
        let view = move || {
            if running.get() {
                let progress = Signal::derive(move || {
                    let (total, done, _) = count(self.limit.get());
                    (done, total)
                });
                return view! {
                    <Meter
                        what="Loading ratings at the time"
                        unit="section"
                        progress
                        stop=move |()| self.stopped.set(true)
                    />
                }.into_any();
            }
            let (total, done, missing) = count(usize::MAX);
            let failure = Self::failures(&self.errors.read()).next().map(|why| {
                LoadError::Failed(format!("Some sections did not load. {}", why.message()))
            });
            let missing = (missing > 0).then(|| format!("Standings are missing at US Chess for {}, so those opponents have no rating here.", counted(missing, "section")));
            let rest = match failure {
                Some(error) => view! { <Failure error retry=resume /> }.into_any(),
                None if done == total => ().into_any(),
                None if self.stopped.get() => view! { <button on:click=move |_| resume(())>"Go on loading ratings"</button> }.into_any(),
                None => view! {
                    <button on:click=move |_| {
                        link.set("ratings", "all")
                    }>{format!("Load {}", counted(total - done, "more section"))}</button>
                    <p class="hint">
                        "The most recent sections load first. US Chess lets this site fetch about one a second."
                    </p>
                }
                .into_any(),
            };
            view! {
                <p class="hint">{missing}</p>
                {rest}
            }.into_any()
        };
        view.into_any()
    }
}
