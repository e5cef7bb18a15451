//! How far a load has come, whatever it holds, and the page's one Retry.

use leptos::prelude::*;

use crate::net::LoadError;

/// What the status view shows for one load.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Done,
    /// With what is being waited for, as in "Asking US Chess".
    Waiting(String),
    Counting {
        text: String,
        done: usize,
        total: usize,
    },
    /// With the words of the button that goes on.
    Stopped(String),
    Failed(LoadError),
    /// Done, from a copy that the server saved this many seconds ago.
    Stale(u32),
    /// Done, with something that the visitor should know.
    Flawed(String),
}

impl Stage {
    const fn can_be_mended(&self) -> bool {
        matches!(self, Self::Failed(LoadError::Failed(_)) | Self::Stale(_))
    }
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub stage: Memo<Stage>,
    /// Goes on after a stop or a failure.
    pub resume: Callback<()>,
    pub stop: Option<Callback<()>>,
}

impl Progress {
    /// Retry reaches it for as long as the view that made it lasts.
    pub fn new(
        stage: impl Fn() -> Stage + Send + Sync + 'static,
        resume: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::from_boxes(Box::new(stage), Box::new(resume))
    }

    fn from_boxes(
        stage: Box<dyn Fn() -> Stage + Send + Sync>,
        resume: Box<dyn Fn() + Send + Sync>,
    ) -> Self {
        let stage = Memo::new(move |_| stage());
        let progress = Self { stage, resume: Callback::new(move |()| resume()), stop: None };
        let Loads(all) = use_loads();
        all.write().push(progress);
        on_cleanup(move || all.write().retain(|other| other.stage != stage));
        progress
    }

    /// Offers Stop while it is counting.
    pub fn stopped_by(self, stop: impl Fn() + Send + Sync + 'static) -> Self {
        Self { stop: Some(Callback::new(move |()| stop())), ..self }
    }
}

/// Every load on the page.
#[derive(Clone, Copy)]
pub struct Loads(RwSignal<Vec<Progress>>);

pub fn use_loads() -> Loads {
    expect_context()
}

impl Loads {
    pub fn provide() -> Self {
        let loads = Self(RwSignal::new(Vec::new()));
        provide_context(loads);
        loads
    }

    /// Tries again all that failed, or that a saved copy stood in for.
    pub fn retry(self) {
        for progress in self.0.get_untracked() {
            if progress.stage.try_get_untracked().is_some_and(|stage| stage.can_be_mended()) {
                progress.resume.try_run(());
            }
        }
    }

    /// The age in seconds of the oldest saved copy that the page shows.
    pub fn oldest_copy(self) -> Option<u32> {
        let age = |progress: &Progress| match progress.stage.try_get()? {
            Stage::Stale(seconds) => Some(seconds),
            _ => None,
        };
        self.0.get().iter().filter_map(age).max()
    }
}
