//! The worker that the page talks to.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use tournament::forecast::{Forecaster, Job, MAX_RUNS};
use tournament::if_ratings_hold;
use tournament::internal::{Reply, Request};

use crate::batch::{Batch, SLICE_MS};
use crate::crew::Crew;

/// A job's length is judged from this much of it.
const TRIAL_MS: f64 = 20.0;
/// A job with less than this to go is over before a helper would pay.
const WORTH_SHARING_MS: f64 = 400.0;

#[derive(Default)]
struct Leader {
    /// The number of the latest request.
    latest: Cell<u32>,
    is_stopped: Cell<bool>,
    crew: RefCell<Crew>,
}

pub fn listen() {
    let leader = Rc::new(Leader::default());
    workers::listen(move |mut request: Request, _| {
        leader.latest.set(request.number);
        leader.is_stopped.set(request.job.is_none());
        leader.crew.borrow_mut().stop();
        if let Some(job) = request.job.take() {
            wasm_bindgen_futures::spawn_local(Rc::clone(&leader).work(request, job));
        }
    });
}

impl Leader {
    async fn work(self: Rc<Self>, request: Request, job: Job) {
        let Request { number, is_measured, wants_pairings, cores, .. } = request;
        let first = job.scenarios.first().filter(|_| wants_pairings);
        let mut pairings =
            first.and_then(|(event, _)| if_ratings_hold(event).ok()).map(|path| path.turns);
        let mut batch = Batch::new(&job, is_measured);
        let mut answer = |batch: &Batch, is_over: bool| {
            let forecasts = batch.0.iter().map(Forecaster::forecast).collect();
            workers::post(&Reply { number, is_over, forecasts, pairings: pairings.take() });
        };

        let (mut runs, started) = (0..job.runs.min(MAX_RUNS), Date::now());
        batch.play(&mut runs, TRIAL_MS);
        let time_to_go = (Date::now() - started) * runs.len() as f64 / f64::from(runs.start);
        if time_to_go > WORTH_SHARING_MS && self.latest.get() == number {
            self.crew.borrow_mut().share_out(number, &job, is_measured, cores, &mut runs);
            // A new worker starts only once the one that made it pauses.
            TimeoutFuture::new(0).await;
        }
        while self.latest.get() == number {
            if self.is_stopped.get() {
                return answer(&batch, true);
            }
            let has_played = !runs.is_empty();
            batch.play(&mut runs, SLICE_MS);
            let has_news = self.add_reports(&mut batch);
            if runs.is_empty() && self.crew.borrow().is_done() {
                return answer(&batch, true);
            }
            if has_played || has_news {
                answer(&batch, false);
            }
            if runs.is_empty() && !has_played {
                runs = self.crew.borrow_mut().take_back().unwrap_or(runs);
            }
            TimeoutFuture::new(0).await;
        }
    }

    /// False when none has come.
    fn add_reports(&self, batch: &mut Batch) -> bool {
        let reports = self.crew.borrow_mut().collect();
        for counts in &reports {
            batch.0.iter_mut().zip(counts).for_each(|(scenario, counts)| scenario.add(counts));
        }
        !reports.is_empty()
    }
}
