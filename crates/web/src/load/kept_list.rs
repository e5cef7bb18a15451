//! A member's sections or games: this browser's copy at once, and then whatever it lacks.

use careers::{KeptList, Need, Refresh, Row, Worth};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use uschess::proxy::Lane;
use uschess::{List, MemberId};
use words::grouped;

use super::progress::{Progress, Stage};
use super::task::Task;
use crate::net::{LoadError, Proxy, kept};

type Judge<T> = Box<dyn Fn(&KeptList<T>) -> Worth + Send + Sync>;

pub struct ListPlan<T> {
    pub member: MemberId,
    /// A plural, as in "games of Maya Okafor".
    pub what: String,
    /// For the newest rows.
    pub lane: Lane,
    /// No call is made while it is `None`.
    pub need: Memo<Option<Need>>,
    pub judge: Judge<T>,
}

struct State<T> {
    /// `None` until the browser has been asked for its copy.
    refresh: Option<Refresh<T>>,
    error: Option<LoadError>,
    /// The age in seconds of an answer that the server had saved.
    stale: Option<u32>,
}

struct Work<T: 'static> {
    plan: StoredValue<ListPlan<T>>,
    state: RwSignal<State<T>>,
    task: Task,
    proxy: Proxy,
}

/// It follows its need as that changes, and ends with the view that made it.
pub struct ListLoad<T: 'static> {
    work: Work<T>,
    pub progress: Progress,
}

// Deriving these would ask for `T: Copy`.
impl<T> Clone for Work<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Work<T> {}

impl<T> Clone for ListLoad<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ListLoad<T> {}

impl<T: Row> ListLoad<T> {
    pub fn start(plan: ListPlan<T>) -> Self {
        let need = plan.need;
        let work = Work {
            plan: StoredValue::new(plan),
            state: RwSignal::new(State { refresh: None, error: None, stale: None }),
            task: Task::new(),
            proxy: Proxy::new(),
        };
        work.go_on();
        Effect::watch(move || need.track(), move |(), _, _| work.go_on(), false);
        Self { work, progress: Progress::new(move || work.stage(), move || work.retry()) }
    }

    /// What `read` makes of the best list that there is, which may be an old copy or a part.
    pub fn read<U>(self, read: impl FnOnce(&List<T>) -> U) -> U {
        match self.work.state.read().refresh.as_ref().and_then(Refresh::kept) {
            Some(kept) => read(&kept.list),
            None => read(&List::default()),
        }
    }

    /// What `read` makes of the list, once US Chess has confirmed it.
    pub fn current<U>(self, read: impl FnOnce(&KeptList<T>) -> U) -> Option<U> {
        self.work.state.read().refresh.as_ref()?.current().map(read)
    }

    /// When the list was true, while it is a copy that has not been confirmed.
    pub fn copied_at(self) -> Option<careers::Moment> {
        let state = self.work.state.read();
        let refresh = state.refresh.as_ref()?;
        let is_confirmed = refresh.current().is_some() && state.stale.is_none();
        refresh.kept().filter(|_| !is_confirmed).map(|kept| kept.checked)
    }

    /// Whether it is current, and as long as it is now needed to be.
    pub fn is_done(self) -> bool {
        let need = self.work.plan.read_value().need;
        self.current(|kept| need.read().as_ref().is_some_and(|need| need.is_met(&kept.list)))
            == Some(true)
    }

    pub fn has_failed(self) -> bool {
        self.work.state.read().error.is_some()
    }
}

impl<T: Row> Work<T> {
    fn go_on(self) {
        if !untrack(|| self.task.is_running()) {
            self.state.write().error = None;
            self.task.start(self.run());
        }
    }

    fn retry(self) {
        let (member, mut state) = (self.plan.read_value().member, self.state.write());
        if state.stale.take().is_some() {
            let mut again =
                Refresh::new(member, state.refresh.as_ref().and_then(Refresh::kept).cloned());
            again.open(|_| Worth::NeedsNewer);
            state.refresh = Some(again);
            self.proxy.forget_age();
        }
        drop(state);
        self.go_on();
    }

    fn next_call(self) -> Option<careers::Call> {
        let plan = self.plan.read_value();
        let need = plan.need.get_untracked()?;
        let mut state = self.state.write();
        let refresh = state.refresh.as_mut()?;
        refresh.open(|kept| untrack(|| (plan.judge)(kept)));
        refresh.next_call(&need)
    }

    async fn run(self) {
        let (member, lane) = self.plan.with_value(|plan| (plan.member, plan.lane));
        let key = KeptList::<T>::key(member);
        if self.state.read_untracked().refresh.is_none() {
            let copy = kept::recall(&key).await;
            self.state.write().refresh = Some(Refresh::new(member, copy));
        }
        while let Some(call) = self.next_call() {
            let answer = self.proxy.answer(call, lane).await;
            // Reading a page and drawing it are each about as much as one task should do.
            TimeoutFuture::new(0).await;
            let State { refresh: Some(refresh), error, stale } = &mut *self.state.write() else {
                return;
            };
            match answer {
                Ok(page) => {
                    refresh.take(page, self.proxy.as_of());
                    refresh.to_keep().inspect(|list| kept::keep(&key, list));
                    *stale = self.proxy.age();
                }
                Err(why) => {
                    refresh.failed();
                    *error = Some(why);
                    return;
                }
            }
        }
    }

    fn stage(self) -> Stage {
        let (state, plan) = (self.state.read(), self.plan.read_value());
        let (refresh, what) = (state.refresh.as_ref(), &plan.what);
        let current = refresh.and_then(Refresh::current).map(|kept| &kept.list);
        let has_copy = refresh.is_some_and(|refresh| refresh.kept().is_some());
        if let Some(error) = &state.error {
            let lead = match current {
                Some(list) => format!("Only {} {what} have loaded.", grouped(list.items.len())),
                None if has_copy => format!("The newest {what} could not be loaded."),
                None => format!("The {what} could not be loaded."),
            };
            return Stage::Failed(LoadError::Failed(format!("{lead} {}", error.message())));
        }
        if self.task.is_running() && plan.need.read().is_some() {
            return Stage::Waiting(match current {
                Some(list) => format!("Loading {what}: {} so far", grouped(list.items.len())),
                None if has_copy => format!("Checking for new {what}"),
                None => format!("Loading {what}"),
            });
        }
        match (state.stale, current.map_or(0, |list| list.unreadable)) {
            (Some(seconds), _) => Stage::Stale(seconds),
            (None, 0) => Stage::Done,
            (None, rows) => Stage::Flawed(format!(
                "{rows} of the {what} came in a form that can’t be read, and are left out."
            )),
        }
    }
}
