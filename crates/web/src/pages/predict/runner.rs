//! Keeps a forecast up to date with its inputs, in the worker.

use std::sync::Arc;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use links::predict::Setup;
use tournament::Turn;
use tournament::forecast::{Forecast, Job};
use tournament::internal::{Reply, Request};
use wasm_bindgen::JsValue;
use words::{counted, grouped};

use crate::components::{floating, status};
use crate::load::worker::Worker;
use crate::load::{Progress, Stage, Task, busy_while};

pub const WORKER: &str = "forecast-worker";

/// An event with its forecast so far.
pub struct Scenario {
    pub setup: Arc<Setup>,
    pub forecast: Forecast,
}

/// An event with each player's games if ratings hold.
#[derive(PartialEq)]
pub struct Paired {
    pub setup: Arc<Setup>,
    pub turns: Vec<Vec<Turn>>,
}

/// The latest request to the worker.
#[derive(Default)]
struct Asked {
    number: u32,
    setups: Vec<Arc<Setup>>,
}

#[derive(Clone, Copy)]
struct State {
    request: StoredValue<Asked>,
    /// The last ones stay until the next come, so that the page does not jump.
    scenarios: RwSignal<Vec<Arc<Scenario>>>,
    sending: Task,
    wants_pairings: bool,
    paired: RwSignal<Option<Arc<Paired>>>,
    is_running: RwSignal<bool>,
}

impl State {
    fn receive(self, reply: Reply) {
        let request = self.request.read_value();
        if reply.number == request.number {
            let both = request.setups.iter().cloned().zip(reply.forecasts);
            let scenarios = both.map(|(setup, forecast)| Arc::new(Scenario { setup, forecast }));
            self.scenarios.set(scenarios.collect());
            if let (Some(setup), Some(turns)) = (request.setups.first(), reply.pairings) {
                self.paired.set(Some(Arc::new(Paired { setup: setup.clone(), turns })));
            }
            self.is_running.set(!reply.is_over);
        }
    }

    fn start(self, worker: Option<Worker>, setups: Vec<Setup>) {
        if setups.is_empty() {
            self.scenarios.set(Vec::new());
            self.paired.set(None);
        }
        self.is_running.set(!setups.is_empty());
        let setups = setups.into_iter().map(Arc::new).collect();
        self.request.update_value(|last| *last = Asked { number: last.number + 1, setups });
        // Writing out a large field is work enough for a task of its own.
        self.sending.start(async move {
            TimeoutFuture::new(0).await;
            let job = Setup::job(self.request.read_value().setups.iter().map(Arc::as_ref));
            self.send(worker, job);
        });
    }

    /// With no job, the worker stops.
    fn send(self, worker: Option<Worker>, job: Option<Job>) {
        let asked = self.request.read_value();
        let request = Request {
            number: asked.number,
            job,
            is_measured: asked.setups.first().is_some_and(|setup| setup.is_measured),
            wants_pairings: self.wants_pairings,
            cores: window().navigator().hardware_concurrency() as u32,
        };
        if let Some(worker) = worker {
            worker.send(&request, &JsValue::NULL);
        }
    }

    fn stage(self) -> Stage {
        let Some(first) = self.scenarios.read().first().cloned() else { return Stage::Done };
        let (done, total) = (first.forecast.runs as usize, first.setup.runs as usize);
        if done >= total {
            Stage::Done
        } else if self.is_running.get() {
            let text = format!("Simulating: {} of {}", grouped(done), counted(total, "run"));
            Stage::Counting { text, done, total }
        } else {
            Stage::Stopped("Stopped early. Run it all".to_owned())
        }
    }
}

#[derive(Clone, Copy)]
pub struct Runner {
    state: State,
    worker: Memo<Option<Worker>>,
    progress: Progress,
}

impl Runner {
    /// The worker starts when there is first something to play out.
    pub fn new(setups: Memo<Vec<Setup>>) -> Self {
        Self::start(setups, false)
    }

    /// It also pairs the first setup to its end: see [`paired`](Self::paired).
    pub fn with_pairings(setups: Memo<Vec<Setup>>) -> Self {
        Self::start(setups, true)
    }

    fn start(setups: Memo<Vec<Setup>>, wants_pairings: bool) -> Self {
        let state = State {
            sending: Task::new(),
            wants_pairings,
            paired: RwSignal::new(None),
            request: StoredValue::default(),
            scenarios: RwSignal::default(),
            is_running: RwSignal::new(false),
        };
        let is_needed = Memo::new(move |was| was == Some(&true) || !setups.read().is_empty());
        let worker = Memo::new(move |_| {
            let start = || Worker::start(WORKER, move |reply| state.receive(reply));
            is_needed.get().then(|| untrack(start))
        });
        let start = move || state.start(worker.get_untracked(), setups.get_untracked());
        start();
        Effect::watch(move || setups.track(), move |(), _, _| start(), false);
        let progress = Progress::new(move || state.stage(), start)
            .stopped_by(move || state.send(worker.get_untracked(), None));
        let runner = Self { state, worker, progress };
        busy_while(move || runner.is_working());
        runner
    }

    /// In the order of the setups. Empty until the first runs have come.
    pub fn scenarios(self) -> Vec<Arc<Scenario>> {
        self.state.scenarios.get()
    }

    pub fn first(self) -> Option<Arc<Scenario>> {
        self.state.scenarios.read().first().cloned()
    }

    pub fn paired(self) -> Option<Arc<Paired>> {
        self.state.paired.get()
    }

    fn is_working(self) -> bool {
        let is_sound = |worker: Worker| worker.error.read().is_none();
        self.state.is_running.get() && self.worker.get().is_some_and(is_sound)
    }

    /// A forecast has been asked for, and there is none to show yet.
    pub fn is_starting(self) -> bool {
        self.is_working() && self.first().is_none()
    }

    pub fn status(self) -> AnyView {
        let both = move || self.worker.get().map(|worker| status([worker.progress, self.progress]));
        floating(both.into_any())
    }
}
