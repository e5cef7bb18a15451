//! Work that takes time. It belongs to the view that started it, and ends when that view goes.

use futures::FutureExt;
use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

/// How many tasks are running; `<main>` is busy while there are any.
#[derive(Clone, Copy)]
pub struct Activity(RwSignal<u32>);

impl Activity {
    pub fn provide() -> Self {
        let activity = Self(RwSignal::new(0));
        provide_context(activity);
        activity
    }

    pub fn is_busy(self) -> bool {
        self.0.get() > 0
    }
}

/// Runs one piece of work at a time. Cancelling drops the work, which aborts its requests.
#[derive(Clone, Copy)]
pub struct Task {
    handle: RwSignal<Option<AbortHandle>>,
    activity: Activity,
}

impl Task {
    pub fn new() -> Self {
        let task = Self { handle: RwSignal::new(None), activity: expect_context() };
        on_cleanup(move || task.cancel());
        task
    }

    /// Starts `work`, in place of whatever was running.
    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(work.boxed_local());
    }

    fn start_boxed(self, work: LocalBoxFuture<'static, ()>) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.handle.set(Some(handle));
        self.activity.0.update(|running| *running += 1);
        leptos::task::spawn_local(async move {
            if work.await.is_ok() {
                self.handle.try_update(|handle| handle.take_if(|handle| !handle.is_aborted()));
            }
            self.activity.0.update(|running| *running -= 1);
        });
    }

    pub fn is_running(self) -> bool {
        self.handle.with(Option::is_some)
    }

    pub fn cancel(self) {
        if let Some(handle) = self.handle.try_update(Option::take).flatten() {
            handle.abort();
        }
    }
}

/// `value`, a moment later. What depends on it then runs in a task of its own, and the page can
/// answer a tap in between.
pub fn deferred<T: Clone + Send + Sync + 'static>(
    value: impl Fn() -> T + 'static,
) -> ReadSignal<T> {
    let (task, later) = (Task::new(), RwSignal::new(untrack(&value)));
    let follow = move |now: &T, _: Option<&T>, _| {
        let now = now.clone();
        task.start(async move {
            TimeoutFuture::new(0).await;
            later.set(now);
        });
    };
    Effect::watch(value, follow, false);
    later.read_only()
}

/// Keeps `<main>` busy while `busy` holds, for work that is not a future.
pub fn busy_while(busy: impl Fn() -> bool + Send + Sync + 'static) {
    let (task, busy) = (Task::new(), Memo::new(move |_| busy()));
    let follow =
        move || if busy.get() { task.start(std::future::pending()) } else { task.cancel() };
    untrack(follow);
    Effect::new(follow);
}
