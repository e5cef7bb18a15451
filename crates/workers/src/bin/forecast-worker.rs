//! Plays events out, off the page's thread.
//!
//! A request is a number, a job or no job to stop, and whether pairings are wanted. Each answer carries
//! the request's number, whether the work is over, and a forecast for each scenario. The first also
//! has any pairings: the first scenario's games if ratings hold.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use tournament::forecast::{Forecast, Forecaster, Job, MAX_RUNS};
use tournament::if_ratings_hold;
use wasm_bindgen::UnwrapThrowExt;

/// Work between looks at the page's requests.
const SLICE_MS: f64 = 200.0;

async fn work(number: u32, job: Job, wants_pairings: bool, latest: Rc<Cell<Option<u32>>>) {
    let first = job.scenarios.first().filter(|_| wants_pairings);
    let mut pairings =
        first.and_then(|(event, _)| if_ratings_hold(event).ok()).map(|path| path.turns);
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
            pairings.take(),
        ));
        if over {
            return;
        }
        TimeoutFuture::new(0).await;
    }
}

fn main() {
    let latest = Rc::new(Cell::new(None));
    workers::listen(move |(number, job, wants_pairings): (u32, Option<Job>, bool), _| {
        latest.set(job.is_some().then_some(number));
        if let Some(job) = job {
            wasm_bindgen_futures::spawn_local(work(
                number,
                job,
                wants_pairings,
                Rc::clone(&latest),
            ));
        }
    });
}
