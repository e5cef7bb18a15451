//! A worker that plays a share of the leader's runs.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use serde::{Deserialize, Serialize};
use tournament::forecast::{Counts, Forecaster, Job};

use crate::batch::{Batch, SLICE_MS};

/// What a helper's worker is called.
pub const NAME: &str = "helper";

/// From the leader. It replaces any share before it, and `None` in its place stops the work.
#[derive(Serialize, Deserialize)]
pub struct Share {
    /// The page's request.
    pub number: u32,
    pub job: Job,
    pub is_measured: bool,
    pub runs: Range<u32>,
}

/// The runs since the last report.
#[derive(Serialize, Deserialize)]
pub struct Report {
    pub number: u32,
    /// One for each scenario.
    pub counts: Vec<Counts>,
    pub runs_left: Range<u32>,
}

pub fn listen() {
    let latest = Rc::new(Cell::new(None));
    workers::listen(move |share: Option<Share>, _| {
        latest.set(share.as_ref().map(|share| share.number));
        if let Some(share) = share {
            wasm_bindgen_futures::spawn_local(work(share, Rc::clone(&latest)));
        }
    });
}

async fn work(Share { number, job, is_measured, mut runs }: Share, latest: Rc<Cell<Option<u32>>>) {
    let mut batch = Batch::new(&job, is_measured);
    while !runs.is_empty() && latest.get() == Some(number) {
        batch.play(&mut runs, SLICE_MS);
        let counts = batch.0.iter_mut().map(Forecaster::take_counts).collect();
        workers::post(&Report { number, counts, runs_left: runs.clone() });
        TimeoutFuture::new(0).await;
    }
}
