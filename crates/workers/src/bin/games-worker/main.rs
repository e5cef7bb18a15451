//! Reads games and builds reports, off the page's thread.

mod decoder;
mod http;
mod sink;
mod sources;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures::future::{AbortHandle, abortable};
use games::messages::{Status, Trouble};
use gloo_timers::callback::Timeout;
use js_sys::Date;
use study::{Reply, Request, Study, Update, Wish};
use wasm_bindgen::{JsCast, JsValue};

use sink::Sink;
use sources::Job;

/// Updates while loading come no closer than this, so that the page stays responsive.
const QUIET_MS: f64 = 400.0;

struct Source {
    status: Status,
    /// Locked while it runs. It keeps its place between runs.
    job: Rc<futures::lock::Mutex<Job>>,
    running: Option<AbortHandle>,
}

struct State {
    study: Study,
    sources: BTreeMap<u32, Source>,
    wish: Wish,
    handled: u32,
    quiet_until: f64,
    update_due: bool,
}

#[derive(Clone)]
struct Worker {
    state: Rc<RefCell<State>>,
    /// Each site wants one request at a time, so accounts on one site take turns.
    turns: Rc<[futures::lock::Mutex<()>; 3]>,
}

impl Worker {
    fn handle(&self, request: Request, attachment: JsValue) {
        self.state.borrow_mut().handled += 1;
        match request {
            Request::Fetch(id, fetch) => {
                let status = Status {
                    id,
                    label: fetch.account.name.clone(),
                    account: Some(fetch.account.clone()),
                    ..Status::default()
                };
                self.open(status, Job::account(fetch));
            }
            Request::File(id, label) => self.open(
                Status { id, label, ..Status::default() },
                Job::File(attachment.unchecked_into()),
            ),
            Request::Resume(id) => self.run(id),
            Request::Remove(id) => {
                let mut state = self.state.borrow_mut();
                state
                    .sources
                    .remove(&id)
                    .and_then(|source| source.running)
                    .inspect(AbortHandle::abort);
                state.study.games.remove(id);
            }
            Request::Stop(id) => self.stop(id),
            Request::Wish(wish) => self.state.borrow_mut().wish = wish,
            Request::Download(format) => {
                let State { study, wish, .. } = &mut *self.state.borrow_mut();
                workers::post(&study.download(wish, format));
            }
        }
        self.update();
    }

    fn stop(&self, id: u32) {
        let mut state = self.state.borrow_mut();
        let Some(source) = state.sources.get_mut(&id) else { return };
        if source.running.take().inspect(AbortHandle::abort).is_some() {
            (source.status.progress, source.status.trouble) = (None, Some(Trouble::Stopped));
            let job = Rc::clone(&source.job);
            wasm_bindgen_futures::spawn_local(async move { job.lock().await.keep() });
        }
    }

    fn open(&self, status: Status, job: Job) {
        let id = status.id;
        self.state
            .borrow_mut()
            .sources
            .insert(id, Source { status, job: Rc::new(job.into()), running: None });
        self.run(id);
    }

    fn run(&self, id: u32) {
        let mut state = self.state.borrow_mut();
        let Some(source) = state.sources.get_mut(&id).filter(|source| source.running.is_none())
        else {
            return;
        };
        let (job, sink) =
            (Rc::clone(&source.job), Sink { worker: self.clone(), id, started: Date::now() });
        let site = source.status.account.as_ref().map(|account| account.site).unwrap_or_default();
        let (work, handle) = abortable(async move {
            let _turn = sink.worker.turns[site as usize].lock().await;
            let trouble = job.lock().await.run(&sink).await.err();
            if let Some(source) = sink.worker.state.borrow_mut().sources.get_mut(&id) {
                (source.running, source.status.progress, source.status.trouble) =
                    (None, None, trouble);
            }
            sink.worker.update();
            job.lock().await.keep();
        });
        (source.running, source.status.progress, source.status.trouble) =
            (Some(handle), Some((0, 1)), None);
        wasm_bindgen_futures::spawn_local(async move { work.await.unwrap_or_default() });
    }

    fn update_soon(&self) {
        let wait = self.state.borrow().quiet_until - Date::now();
        if wait <= 0.0 {
            self.update();
        } else if !std::mem::replace(&mut self.state.borrow_mut().update_due, true) {
            let worker = self.clone();
            let later = move || {
                if std::mem::take(&mut worker.state.borrow_mut().update_due) {
                    worker.update_soon();
                }
            };
            Timeout::new(wait as u32, later).forget();
        }
    }

    fn update(&self) {
        let (started, mut state) = (Date::now(), self.state.borrow_mut());
        let State { study, wish, sources, handled, .. } = &mut *state;
        study.is_reading = sources.values().any(|source| source.running.is_some());
        let status = |(id, source): (&u32, &Source)| Status {
            read: study.games.read_from(*id),
            ..source.status.clone()
        };
        let sources = sources.iter().map(status).collect();
        let update = Update { handled: *handled, sources, answers: study.answer(wish) };
        workers::post(&Reply::Update(Box::new(update)));
        // Reports take longer as games pile up. This keeps them to a tenth of the time.
        state.quiet_until = Date::now() + QUIET_MS.max(9.0 * (Date::now() - started));
        state.update_due = false;
    }
}

fn local_offset(seconds: i64) -> i64 {
    -60 * Date::new(&(seconds as f64 * 1000.0).into()).get_timezone_offset() as i64
}

fn main() {
    let state = State {
        study: Study::new(local_offset),
        sources: BTreeMap::new(),
        wish: Wish::default(),
        handled: 0,
        quiet_until: 0.0,
        update_due: false,
    };
    let worker = Worker { state: Rc::new(RefCell::new(state)), turns: Rc::default() };
    workers::listen(move |request, attachment| worker.handle(request, attachment));
    // On a timer, so that a request that is already waiting goes out first.
    Timeout::new(0, games::prepare_book).forget();
}
