//! One value that is fetched, at once or in steps.

use std::sync::Arc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::progress::{Progress, Stage};
use super::state::Load;
use super::task::Task;
use crate::net::{LoadError, Proxy};

/// The value after one more call.
pub enum Step<T> {
    Last(T),
    More(T),
    /// There is more, which waits for the query's `progress.resume`.
    Pause(T),
}

type Fetched<T> = LocalBoxFuture<'static, Result<Step<T>, LoadError>>;
type Fetch<T> = Arc<dyn Fn(Proxy, Option<Arc<T>>) -> Fetched<T> + Send + Sync>;
/// Words a load for the status view. The flag says whether it is running.
pub(super) type Describe<T> = Box<dyn Fn(&Load<T>, bool) -> Stage + Send + Sync>;

/// It starts when it is made and ends with the view that made it. So a query that depends on a
/// signal is made inside the closure that reads that signal.
pub struct Query<T: 'static> {
    state: RwSignal<Load<T>>,
    pub progress: Progress,
}

// Deriving these would ask for `T: Copy`.
impl<T> Clone for Query<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Query<T> {}

/// The usual words for a load.
pub(super) fn stage_of<T>(load: &Load<T>, is_running: bool, what: &str) -> Stage {
    match load {
        Load::Failed(error) | Load::Partial { error: Some(error), .. } => {
            Stage::Failed(error.clone())
        }
        Load::Partial { .. } if !is_running => Stage::Stopped("Load more".to_owned()),
        Load::Waiting | Load::Partial { .. } => Stage::Waiting(what.to_owned()),
        Load::Stale { seconds, .. } => Stage::Stale(*seconds),
        Load::Ready(_) => Stage::Done,
    }
}

impl<T: Send + Sync> Query<T> {
    /// `what` is shown meanwhile, as in "Asking US Chess".
    pub fn new<F>(what: &'static str, fetch: impl Fn(Proxy) -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Result<T, LoadError>> + 'static,
    {
        Self::in_steps(what, move |proxy, _| fetch(proxy).map(|value| value.map(Step::Last)))
    }

    /// `step` is given what has come so far. After a failure, Retry goes on from there.
    pub fn in_steps<F>(
        what: &'static str,
        step: impl Fn(Proxy, Option<Arc<T>>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<Step<T>, LoadError>> + 'static,
    {
        let describe = move |load: &Load<T>, is_running| stage_of(load, is_running, what);
        Self::start(
            Arc::new(move |proxy, so_far| step(proxy, so_far).boxed_local()),
            Box::new(describe),
        )
    }

    pub(super) fn start(fetch: Fetch<T>, describe: Describe<T>) -> Self {
        let (state, task, proxy) = (RwSignal::new(Load::<T>::Waiting), Task::new(), Proxy::new());
        let run = move || {
            let before = state.get_untracked();
            let so_far = before.so_far().filter(|_| before.whole().is_none());
            match &so_far {
                Some(so_far) => state.set(Load::Partial { so_far: so_far.clone(), error: None }),
                // A saved copy stays on show while a fresh one is asked for.
                None if before.whole().is_some() => proxy.forget_age(),
                None => state.set(Load::Waiting),
            }
            task.start(take_steps(fetch.clone(), proxy, state, so_far));
        };
        run();
        let stage = move || describe(&state.read(), task.is_running());
        Self { state, progress: Progress::new(stage, run) }
    }

    pub fn state(self) -> Load<T> {
        self.state.get()
    }

    /// See [`Load::whole`].
    pub fn whole(self) -> Option<Arc<T>> {
        self.state.read().whole()
    }

    /// See [`Load::so_far`].
    pub fn so_far(self) -> Option<Arc<T>> {
        self.state.read().so_far()
    }
}

async fn take_steps<T: Send + Sync + 'static>(
    fetch: Fetch<T>,
    proxy: Proxy,
    state: RwSignal<Load<T>>,
    mut so_far: Option<Arc<T>>,
) {
    loop {
        let (value, goes_on) = match untrack(|| fetch(proxy, so_far.clone())).await {
            Ok(Step::Last(value)) => return state.set(Load::finished(value, proxy.age())),
            Ok(Step::More(value)) => (Arc::new(value), true),
            Ok(Step::Pause(value)) => (Arc::new(value), false),
            Err(_) if state.read_untracked().whole().is_some() => return,
            Err(error) => {
                return state.set(match so_far {
                    Some(so_far) => Load::Partial { so_far, error: Some(error) },
                    None => Load::Failed(error),
                });
            }
        };
        state.set(Load::Partial { so_far: value.clone(), error: None });
        so_far = Some(value);
        if !goes_on {
            return;
        }
    }
}
