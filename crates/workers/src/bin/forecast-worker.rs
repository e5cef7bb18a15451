//! Plays events out, off the page's thread.
//!
//! A request is a number and a job, or no job to stop. Each answer carries the request's number,
//! whether the work is over, and a forecast for each scenario.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use tournament::forecast::{Forecast, Forecaster, Job, MAX_RUNS};
use wasm_bindgen::UnwrapThrowExt;

/// Work between looks at the page's requests.
const SLICE_MS: f64 = 200.0;

async fn work(number: u32, job: Job, latest: Rc<Cell<Option<u32>>>) {
    let start = |(event, followed)| Forecaster::new(event, followed, job.seed).ok().unwrap_throw();
    let mut scenarios: Vec<Forecaster> = job.scenarios.into_iter().map(start).collect();
    let (runs, mut done) = (job.runs.min(MAX_RUNS), 0);
    loop {
        let until = Date::now() + SLICE_MS;
        while done < runs && latest.get() == Some(number) && (done % 4 != 0 || Date::now() < until)
        {
            scenarios.iter_mut().for_each(Forecaster::run);
            done += 1;
        }
        let over = done == runs || latest.get() != Some(number);
        workers::post(&(
            number,
            over,
            scenarios.iter().map(Forecaster::forecast).collect::<Vec<Forecast>>(),
        ));
        if over {
            return;
        }
        TimeoutFuture::new(0).await;
    }
}

fn main() {
    let latest = Rc::new(Cell::new(None));
    workers::listen(move |(number, job): (u32, Option<Job>), _| {
        latest.set(job.is_some().then_some(number));
        if let Some(job) = job {
            wasm_bindgen_futures::spawn_local(work(number, job, Rc::clone(&latest)));
        }
    });
}
