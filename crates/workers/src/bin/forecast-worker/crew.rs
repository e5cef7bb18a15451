//! The leader's helpers. One that cannot start, or falls silent, only leaves its runs to the leader.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use js_sys::{Date, Uint8Array};
use tournament::forecast::{Counts, Job};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::batch::SLICE_MS;
use crate::helper::{self, Report, Share};

/// Each has its own copy of the field and of the counts.
const MOST_HELPERS: usize = 3;
/// A helper that has sent nothing for this long is not waited for.
const PATIENCE_MS: f64 = 3.0 * SLICE_MS;

struct Helper {
    worker: Worker,
    inbox: Rc<RefCell<Vec<Report>>>,
    /// Those of its share that it has not reported.
    runs_left: Range<u32>,
    heard_at: f64,
}

impl Helper {
    /// `None` in a browser whose workers can't start others.
    fn start() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(helper::NAME);
        let worker =
            Worker::new_with_options(&workers::scope().location().href(), &options).ok()?;

        let inbox = Rc::new(RefCell::new(Vec::new()));
        let reports = Rc::clone(&inbox);
        let receive = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            let bytes = event.data().unchecked_into::<Uint8Array>().to_vec();
            reports.borrow_mut().extend(postcard::from_bytes::<Report>(&bytes));
        });
        worker.set_onmessage(Some(receive.into_js_value().unchecked_ref()));
        // Left alone, its error would reach the page as the leader's.
        let hush = Closure::<dyn FnMut(Event)>::new(|event: Event| event.prevent_default());
        worker.set_onerror(Some(hush.into_js_value().unchecked_ref()));
        Some(Self { worker, inbox, runs_left: 0..0, heard_at: 0.0 })
    }

    fn give(&mut self, share: Option<Share>) {
        self.runs_left = share.as_ref().map_or(0..0, |share| share.runs.clone());
        self.heard_at = Date::now();
        let bytes = postcard::to_allocvec(&share).unwrap_throw();
        drop(self.worker.post_message(&js_sys::Array::of1(&Uint8Array::from(bytes.as_slice()))));
    }
}

/// Helpers stay from one job to the next.
#[derive(Default)]
pub struct Crew {
    helpers: Vec<Helper>,
    /// The request that they are working on.
    number: u32,
}

impl Crew {
    /// Gives each helper an equal share from the end of `runs`.
    pub fn share_out(
        &mut self,
        number: u32,
        job: &Job,
        is_measured: bool,
        cores: u32,
        runs: &mut Range<u32>,
    ) {
        let wanted = (cores as usize).saturating_sub(1).min(MOST_HELPERS);
        self.helpers.extend((self.helpers.len()..wanted).filter_map(|_| Helper::start()));
        self.number = number;
        let each = (runs.len() / (self.helpers.len() + 1)) as u32;
        for helper in &mut self.helpers {
            let share = runs.end - each..runs.end;
            runs.end = share.start;
            helper.give(Some(Share { number, job: job.clone(), is_measured, runs: share }));
        }
    }

    /// The counts that have come, each with one for every scenario.
    pub fn collect(&mut self) -> Vec<Vec<Counts>> {
        let mut all = Vec::new();
        for helper in &mut self.helpers {
            for report in helper.inbox.take() {
                if report.number == self.number && !helper.runs_left.is_empty() {
                    helper.runs_left = report.runs_left;
                    helper.heard_at = Date::now();
                    all.push(report.counts);
                }
            }
        }
        all
    }

    pub fn is_done(&self) -> bool {
        self.helpers.iter().all(|helper| helper.runs_left.is_empty())
    }

    /// Takes back the runs of a helper that has fallen silent.
    pub fn take_back(&mut self) -> Option<Range<u32>> {
        let is_silent =
            |it: &&mut Helper| !it.runs_left.is_empty() && Date::now() - it.heard_at > PATIENCE_MS;
        let helper = self.helpers.iter_mut().find(is_silent)?;
        let runs = helper.runs_left.clone();
        helper.give(None);
        Some(runs)
    }

    pub fn stop(&mut self) {
        self.helpers.iter_mut().for_each(|helper| helper.give(None));
    }
}
