//! A job's scenarios, played with the same luck.

use std::ops::Range;

use js_sys::Date;
use tournament::Event;
use tournament::forecast::{Assumptions, Forecaster, Job};
use wasm_bindgen::UnwrapThrowExt;

/// Work between looks at the requests, and between answers.
pub const SLICE_MS: f64 = 200.0;
/// The clock is read after so many runs.
const RUNS_A_LOOK: usize = 4;

pub struct Batch(pub Vec<Forecaster>);

impl Batch {
    /// The page has checked the events. The followed player is as strong in each as in the first.
    pub fn new(job: &Job, is_measured: bool) -> Self {
        let assumptions =
            if is_measured { Assumptions::MEASURED } else { Assumptions::REAL_PAIRINGS };
        let start = |(event, followed): &(Event, usize)| {
            let (home, at_home) = &job.scenarios[0];
            let assumptions = assumptions.with_visitor(*followed, home, *at_home);
            Forecaster::assuming(&assumptions, event.clone(), *followed, job.seed)
                .ok()
                .unwrap_throw()
        };
        Self(job.scenarios.iter().map(start).collect())
    }

    /// Takes runs from the start of `runs` and plays them, for about so long.
    pub fn play(&mut self, runs: &mut Range<u32>, milliseconds: f64) {
        let until = Date::now() + milliseconds;
        loop {
            for run in runs.by_ref().take(RUNS_A_LOOK) {
                self.0.iter_mut().for_each(|scenario| scenario.run_number(run));
            }
            if Range::is_empty(runs) || Date::now() >= until {
                return;
            }
        }
    }
}
