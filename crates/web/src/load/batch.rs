//! Many values, fetched two at a time. One that fails does not stop the rest.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use words::{counted, grouped};

use super::progress::{Progress, Stage};
use super::state::Load;
use super::task::Task;
use crate::net::{LoadError, Proxy};

/// This many failures in a row are an outage, and the rest wait for Retry to spare the budget.
const OUTAGE: usize = 6;
/// New values can redraw most of a page, so a long batch shows them no more often than this.
const QUIET: Duration = Duration::from_millis(500);

/// What a batch's status says, as in "Loading ratings: 3 of 20 players".
#[derive(Clone, Copy, Debug)]
pub struct Counted {
    pub what: &'static str,
    pub unit: &'static str,
    /// The button that goes on after Stop.
    pub go_on: &'static str,
}

/// What names one item of a batch.
pub trait Key: Clone + Ord + Send + Sync + 'static {}

impl<K: Clone + Ord + Send + Sync + 'static> Key for K {}

type Fetched<T> = LocalBoxFuture<'static, Result<T, LoadError>>;
type Fetch<K, T> = Arc<dyn Fn(Proxy, K) -> Fetched<T> + Send + Sync>;

struct Work<K> {
    in_flight: Vec<K>,
    /// Those that Retry has asked for again. They come after the ones not yet tried.
    again: Vec<K>,
    /// Since the batch was last idle.
    finished: usize,
    failures_in_a_row: usize,
    is_stopped: bool,
}

/// It follows its list of keys as that changes, and never fetches one twice unless asked to.
pub struct Batch<K: Key, T: 'static> {
    lanes: Lanes<K, T>,
    pub progress: Progress,
}

struct Lanes<K: Key, T: 'static> {
    wanted: Signal<Vec<K>>,
    fetch: StoredValue<Fetch<K, T>>,
    /// Those that have come or failed.
    items: RwSignal<BTreeMap<K, Load<T>>>,
    has_unshown_items: StoredValue<bool>,
    work: RwSignal<Work<K>>,
    tasks: [Task; 2],
    proxies: [Proxy; 2],
}

// Deriving these would ask for `K: Copy` and `T: Copy`.
impl<K: Key, T> Clone for Batch<K, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Key, T> Copy for Batch<K, T> {}

impl<K: Key, T> Clone for Lanes<K, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K: Key, T> Copy for Lanes<K, T> {}

impl<K: Key, T: Send + Sync> Batch<K, T> {
    pub fn new<F>(
        words: Counted,
        wanted: impl Into<Signal<Vec<K>>>,
        fetch: impl Fn(Proxy, K) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<T, LoadError>> + 'static,
    {
        let fetch: Fetch<K, T> = Arc::new(move |proxy, key| fetch(proxy, key).boxed_local());
        let lanes = Lanes {
            wanted: wanted.into(),
            fetch: StoredValue::new(fetch),
            items: RwSignal::new(BTreeMap::new()),
            has_unshown_items: StoredValue::new(false),
            work: RwSignal::new(Work {
                in_flight: Vec::new(),
                again: Vec::new(),
                finished: 0,
                failures_in_a_row: 0,
                is_stopped: false,
            }),
            tasks: [Task::new(), Task::new()],
            proxies: [Proxy::new(), Proxy::new()],
        };
        lanes.start();
        Effect::new(move |_| {
            if lanes.wanted.read().is_empty() {
                lanes.cancel();
            }
            lanes.start();
        });
        let progress = Progress::new(move || lanes.stage(words), move || lanes.resume());
        Self { lanes, progress: progress.stopped_by(move || lanes.stop()) }
    }

    pub fn get(self, key: &K) -> Load<T> {
        self.lanes.items.read().get(key).cloned().unwrap_or(Load::Waiting)
    }

    /// What `read` makes of all the items that have come or failed.
    pub fn read<U>(self, read: impl FnOnce(&BTreeMap<K, Load<T>>) -> U) -> U {
        read(&self.lanes.items.read())
    }
}

impl<K: Key, T: Send + Sync> Lanes<K, T> {
    /// The keys that are neither here nor on their way, in the order in which to ask for them.
    fn queue(self) -> Vec<K> {
        let (wanted, items, work) = (self.wanted.get(), self.items.read(), self.work.read());
        let untried = wanted.iter().filter(|key| !items.contains_key(key));
        let again = work.again.iter().filter(|key| wanted.contains(key));
        untried.chain(again).filter(|key| !work.in_flight.contains(key)).cloned().collect()
    }

    fn take_next(self) -> Option<K> {
        let is_paused = {
            let work = self.work.read_untracked();
            work.is_stopped || work.failures_in_a_row >= OUTAGE
        };
        let key = untrack(|| self.queue()).into_iter().next().filter(|_| !is_paused)?;
        self.work.write().in_flight.push(key.clone());
        Some(key)
    }

    /// Gives work to each lane that has none.
    fn start(self) {
        if self.work.read_untracked().in_flight.is_empty() {
            self.work.write().finished = 0;
        }
        for (task, proxy) in self.tasks.into_iter().zip(self.proxies) {
            if !untrack(|| task.is_running())
                && let Some(first) = self.take_next()
            {
                task.start(self.run_lane(proxy, first));
            }
        }
    }

    async fn run_lane(self, proxy: Proxy, first: K) {
        let mut next = Some(first);
        while let Some(key) = next {
            proxy.forget_age();
            let fetch = self.fetch.get_value();
            let load = match untrack(|| fetch(proxy, key.clone())).await {
                Ok(value) => Load::finished(value, proxy.age()),
                Err(error) => Load::Failed(error),
            };
            self.finish(key, load);
            next = self.take_next();
        }
        self.show_items();
    }

    fn finish(self, key: K, load: Load<T>) {
        let has_failed = load.error().is_some_and(LoadError::can_be_retried);
        self.work.update(|work| {
            work.in_flight.retain(|other| *other != key);
            work.again.retain(|other| *other != key);
            work.finished += 1;
            work.failures_in_a_row = if has_failed { work.failures_in_a_row + 1 } else { 0 };
        });
        let has_copy = self.items.read_untracked().get(&key).is_some_and(|own| own.age().is_some());
        if !(has_failed && has_copy) {
            self.items.write_untracked().insert(key, load);
        }
        if !self.has_unshown_items.get_value() {
            self.has_unshown_items.set_value(true);
            set_timeout(move || self.show_items(), QUIET);
        }
    }

    fn show_items(self) {
        if self.has_unshown_items.try_update_value(std::mem::take) == Some(true) {
            self.items.notify();
        }
    }

    fn cancel(self) {
        self.tasks.into_iter().for_each(Task::cancel);
        self.work.write().in_flight.clear();
        self.show_items();
    }

    fn stop(self) {
        self.work.write().is_stopped = true;
        self.cancel();
    }

    fn resume(self) {
        let can_be_mended = |load: &Load<T>| {
            load.age().is_some() || load.error().is_some_and(LoadError::can_be_retried)
        };
        let items = self.items.get_untracked();
        let again = items.into_iter().filter(|(_, load)| can_be_mended(load)).map(|(key, _)| key);
        self.work.update(|work| {
            work.again = again.collect();
            work.failures_in_a_row = 0;
            work.is_stopped = false;
        });
        self.start();
    }

    fn stage(self, words: Counted) -> Stage {
        let (queued, wanted) = (self.queue().len(), self.wanted.get());
        let (items, work) = (self.items.read(), self.work.read());
        if !work.in_flight.is_empty() {
            let (done, total) = (work.finished, work.finished + work.in_flight.len() + queued);
            let text =
                format!("{}: {} of {}", words.what, grouped(done), counted(total, words.unit));
            return Stage::Counting { text, done, total };
        }
        let loads = || wanted.iter().filter_map(|key| items.get(key));
        let errors: Vec<&LoadError> =
            loads().filter_map(Load::error).filter(|error| error.can_be_retried()).collect();
        if let Some(&first) = errors.first() {
            let count = counted(errors.len() + queued, words.unit);
            return Stage::Failed(first.clone().after(&format!("{count} did not load.")));
        }
        if queued > 0 && (work.is_stopped || work.failures_in_a_row >= OUTAGE) {
            return Stage::Stopped(words.go_on.to_owned());
        }
        loads().filter_map(Load::age).max().map_or(Stage::Done, Stage::Stale)
    }
}
