//! The page's side of a web worker. The worker ends with the view that started it.

use std::cell::RefCell;

use js_sys::Uint8Array;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

use super::progress::{Progress, Stage};
use crate::browser;
use crate::net::LoadError;

const BROKEN: &str =
    "This page’s calculator could not load, or stopped. Check your connection and try again.";

thread_local! {
    /// A worker that was started ahead of need, and its name.
    static SPARE: RefCell<Option<(&'static str, web_sys::Worker)>> = const { RefCell::new(None) };
}

/// The worker whose hashed address is in the page's `<meta name=NAME>`.
fn spawn(name: &str) -> Option<web_sys::Worker> {
    let meta = document().query_selector(&format!("meta[name={name}]")).ok()??;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    web_sys::Worker::new_with_options(&meta.get_attribute("content")?, &options).ok()
}

/// Lets a worker download and get ready while the visitor is still typing.
pub fn prepare(name: &'static str) {
    if SPARE.with_borrow(Option::is_none)
        && let Some(worker) = spawn(name)
    {
        let discard = Closure::once_into_js(|| drop(SPARE.take()));
        worker.set_onerror(Some(discard.unchecked_ref()));
        SPARE.set(Some((name, worker)));
    }
}

/// `None` for the event that tells of an error.
fn answer_in<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    let bytes = event.data().dyn_into::<Uint8Array>().ok()?.to_vec();
    postcard::from_bytes(&bytes).ok()
}

struct Running {
    worker: web_sys::Worker,
    _handler: Closure<dyn FnMut(MessageEvent)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

#[derive(Clone, Copy)]
pub struct Worker {
    running: StoredValue<Option<Running>, LocalStorage>,
    /// Set when the worker could not load, or crashed.
    pub error: RwSignal<Option<LoadError>>,
    /// Its Retry reloads the page.
    pub progress: Progress,
}

impl PartialEq for Worker {
    fn eq(&self, other: &Self) -> bool {
        self.error == other.error
    }
}

impl Worker {
    /// Starts the worker called `name`, or takes over the one that [`prepare`] started.
    pub fn start<T: DeserializeOwned>(name: &str, receive: impl Fn(T) + 'static) -> Self {
        let error = RwSignal::new(None);
        let fail = move || error.set(Some(LoadError::Failed(BROKEN.to_owned())));
        let handler = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
            answer_in(&event).map_or_else(fail, &receive);
        });
        let spare = SPARE.with_borrow_mut(|spare| spare.take_if(|(own, _)| *own == name));
        let running = spare.map(|(_, worker)| worker).or_else(|| spawn(name)).map(|worker| {
            worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
            worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
            Running { worker, _handler: handler }
        });
        if running.is_none() {
            fail();
        }
        let stage = move || error.get().map_or(Stage::Done, Stage::Failed);
        let progress = Progress::new(stage, browser::reload);
        Self { running: StoredValue::new_local(running), error, progress }
    }

    pub fn send(self, request: &impl Serialize, attachment: &JsValue) {
        let bytes = postcard::to_allocvec(request).unwrap_or_default();
        let message = js_sys::Array::of2(&Uint8Array::from(bytes.as_slice()), attachment);
        self.running.try_with_value(|running| {
            running.as_ref().map(|running| running.worker.post_message(&message))
        });
    }
}
