//! Lists that arrive a page at a time. A page that fails is reported, and Retry goes on from it.

use leptos::prelude::*;
use uschess::proxy::Lane;
use uschess::{FromJson, List, Paging, Route};

use super::{LoadError, use_proxy};
use crate::components::{Failure, Loading, Notice, Tone};
use crate::task::Task;
use crate::words;

/// A list's progress, whatever it holds.
#[derive(Clone, Copy)]
pub struct Progress {
    pub task: Task,
    pub error: RwSignal<Option<LoadError>>,
    pub resume: Callback<()>,
    /// Rows read, and rows that could not be.
    rows: Signal<(usize, usize)>,
}

pub struct Paged<T: 'static> {
    pub list: RwSignal<List<T>>,
    pub progress: Progress,
}

impl<T> Clone for Paged<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Paged<T> {}

impl<T: FromJson + Send + Sync> Paged<T> {
    /// Starts loading the whole list. Only its first page counts as a first look-up.
    pub fn new(route: impl Fn(Paging) -> Route + Copy + Send + Sync + 'static) -> Self {
        let (proxy, task) = (use_proxy(), Task::new());
        let (list, error) = (RwSignal::new(List::<T>::default()), RwSignal::new(None));
        let resume = Callback::new(move |()| {
            error.set(None);
            task.start(async move {
                while let Some(paging) = list.with_untracked(|list| list.next) {
                    let lane = if paging == Paging::FIRST { Lane::First } else { Lane::Background };
                    match proxy.fetch(route(paging), lane).await {
                        Ok(page) => list.update(|list| list.add(paging, page)),
                        Err(why) => return error.set(Some(why)),
                    }
                }
            });
        });
        resume.run(());
        let rows = Signal::derive(move || list.with(|list| (list.items.len(), list.unreadable)));
        Self { list, progress: Progress { task, error, resume, rows } }
    }

    pub fn is_whole(self) -> bool {
        self.list.read().next.is_none()
    }
}

impl Progress {
    /// Says that the list is loading, has failed, or had unreadable rows. `what` is a plural.
    pub fn status(self, what: String) -> AnyView {
        let view = move || {
            let (read, unreadable) = self.rows.get();
            match self.error.get() {
                Some(error) => {
                    let loaded = if read > 0 { format!("Only {} {what} have loaded, so figures are partial.", words::grouped(read)) } else { format!("The {what} could not be loaded.") };
                    let error = LoadError::Failed(format!("{loaded} {}", error.message()));
                    view! { <Failure error retry=self.resume /> }.into_any()
                }
                None if self.task.is_running() && read > 0 => view! { <Loading what=format!("Loading {what}: {} so far", words::grouped(read)) /> }.into_any(),
                None if self.task.is_running() => view! { <Loading what=format!("Loading {what}") /> }.into_any(),
                None if unreadable > 0 => {
                    let text = format!("{unreadable} of the {what} came in a form that can’t be read, and are left out.");
                    view! { <Notice tone=Tone::Warning>{text}</Notice> }.into_any()
                }
                None => ().into_any(),
            }
        };
        view.into_any()
    }
}
