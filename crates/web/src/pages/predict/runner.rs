//! Keeps a forecast up to date with its inputs, in the worker.

use std::sync::Arc;

use leptos::prelude::*;
use tournament::forecast::{Forecast, Job};
use wasm_bindgen::JsValue;

use super::form::Setup;
use crate::components::{Meter, floating};
use crate::task::busy_while;
use crate::worker::Worker;

/// Each scenario with its forecast so far.
pub type Results = Arc<Vec<(Setup, Forecast)>>;

#[derive(Clone, Copy)]
pub struct Runner {
    /// The last results stay until the next ones come, so that the page does not jump.
    pub results: RwSignal<Option<Results>>,
    running: RwSignal<bool>,
    start: Callback<()>,
    stop: Callback<()>,
    worker: Memo<Option<Worker>>,
}

impl Runner {
    /// The worker starts with the first scenario.
    pub fn new(scenarios: Memo<Vec<Setup>>) -> Self {
        let (results, running) = (RwSignal::new(None), RwSignal::new(false));
        let asked = StoredValue::new((0_u32, Vec::<Setup>::new()));
        let receive = move |(number, over, forecasts): (u32, bool, Vec<Forecast>)| {
            let (latest, setups) = asked.get_value();
            if number == latest {
                results.set(Some(Arc::new(setups.into_iter().zip(forecasts).collect())));
                running.set(!over);
            }
        };
        let wanted = Memo::new(move |before: Option<&bool>| {
            before == Some(&true) || !scenarios.read().is_empty()
        });
        let worker =
            Memo::new(move |_| wanted.get().then(|| Worker::start("forecast-worker", receive)));
        let send = move |job: Option<Job>| {
            worker
                .get_untracked()
                .map(|worker| worker.send(&(asked.read_value().0, job), &JsValue::NULL))
                .unwrap_or_default()
        };
        let start = Callback::new(move |()| {
            let setups = scenarios.get_untracked();
            let scenario = |setup: &Setup| (setup.event.clone(), setup.me.unwrap_or(0));
            let job = setups.first().map(|first| Job {
                scenarios: setups.iter().map(scenario).collect(),
                runs: first.runs,
                seed: first.seed,
            });
            if job.is_none() {
                results.set(None);
            }
            running.set(job.is_some());
            asked.update_value(|asked| *asked = (asked.0 + 1, setups));
            send(job);
        });
        start.run(());
        Effect::watch(move || scenarios.track(), move |(), _, _| start.run(()), false);
        busy_while(move || {
            running.get() && worker.get().is_some_and(|worker| worker.error.read().is_none())
        });
        Self { results, running, start, stop: Callback::new(move |()| send(None)), worker }
    }

    /// A forecast has been asked for, and there is none to show yet.
    pub fn is_starting(self) -> bool {
        let working = self.worker.get().is_some_and(|worker| worker.error.read().is_none());
        working && self.running.get() && self.results.read().is_none()
    }

    /// Progress with Stop for a long forecast, and a way to start again after one was stopped.
    pub fn status(self) -> AnyView {
        let progress = Memo::new(move |_| {
            let results = self.results.read();
            results
                .as_ref()
                .and_then(|all| all.first())
                .map_or((0, 0), |(setup, forecast)| (forecast.runs as usize, setup.runs as usize))
        });
        let unfinished =
            Memo::new(move |_| (progress.get().0 < progress.get().1).then(|| self.running.get()));
        let view = move || {
            match unfinished.get() {
            Some(true) => view! { <Meter what="Simulating" unit="run" progress stop=self.stop /> }.into_any(),
            Some(false) => view! { <button on:click=move |_| self.start.run(())>"Stopped early. Run it all"</button> }.into_any(),
            None => ().into_any(),
        }
        };
        view! { {move || self.worker.get().map(Worker::status)} {floating(view)} }.into_any()
    }
}
