//! One page's conversation with the game-reading worker.

use games::messages::{Request, Status, Update, Wish};
use games::report::Report;
use leptos::prelude::*;
use links::analysis::{Host, Wanted};
use wasm_bindgen::JsValue;

use crate::load::worker::Worker;
use crate::load::{Query, busy_while};
use crate::net::{LoadError, config};

pub const WORKER: &str = "games-worker";

/// An account that the worker has been asked for.
struct Asked {
    source: u32,
    wanted: Wanted,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub worker: Worker,
    pub update: RwSignal<Update>,
    pub report: Memo<Report>,
    asked: StoredValue<Vec<Asked>>,
    /// Counts the requests.
    sent: RwSignal<u32>,
}

impl Session {
    pub fn start(wish: Memo<Wish>) -> Self {
        let update = RwSignal::new(Update::default());
        let session = Self {
            worker: Worker::start(WORKER, move |new| update.set(new)),
            update,
            report: Memo::new(move |_| update.read().report.clone()),
            asked: StoredValue::new(Vec::new()),
            sent: RwSignal::new(0),
        };
        let send_wish = move |wish: &Wish| session.send(&Request::Wish(wish.clone()));
        send_wish(&wish.read_untracked());
        Effect::watch(move || wish.get(), move |wish, _, _| send_wish(wish), false);
        busy_while(move || session.is_busy());
        session
    }

    fn is_busy(self) -> bool {
        let has_requests_left = self.update.read().handled < self.sent.get();
        self.worker.error.read().is_none() && (has_requests_left || self.is_loading())
    }

    fn is_loading(self) -> bool {
        self.update.read().sources.iter().any(|source| source.progress.is_some())
    }

    /// Every source has ended without a game.
    pub fn found_nothing(self) -> bool {
        !self.update.read().sources.is_empty() && !self.is_loading() && self.report.read().read == 0
    }

    pub fn source(self, id: u32) -> Option<Status> {
        self.update.read().sources.iter().find(|source| source.id == id).cloned()
    }

    pub fn send(self, request: &Request) {
        self.send_with(request, &JsValue::NULL);
    }

    fn send_with(self, request: &Request, attachment: &JsValue) {
        *self.sent.write() += 1;
        self.worker.send(request, attachment);
    }

    /// A number that no other source has.
    fn next_id(self) -> u32 {
        self.sent.get_untracked()
    }

    pub fn add_file(self, name: String, file: &web_sys::Blob) {
        self.send_with(&Request::File(self.next_id(), name), file);
    }

    /// Makes the worker's accounts equal to `wanted`, fetching only those that it lacks.
    pub fn ask_for(self, wanted: Vec<Wanted>) -> Query<()> {
        Query::new("Starting", move |_| self.change_accounts(wanted.clone()))
    }

    async fn change_accounts(self, wanted: Vec<Wanted>) -> Result<(), LoadError> {
        for unwanted in self.asked.write_value().extract_if(.., |own| !wanted.contains(&own.wanted))
        {
            self.send(&Request::Remove(unwanted.source));
        }
        for wanted in wanted {
            if self.asked.read_value().iter().any(|own| own.wanted == wanted) {
                continue;
            }
            let base = match wanted.host {
                Host::ChessCom => &config().await?.chess_com,
                Host::Lichess => &config().await?.lichess,
            };
            let source = self.next_id();
            self.send(&Request::Fetch(source, wanted.fetch(base)));
            self.asked.write_value().push(Asked { source, wanted });
        }
        Ok(())
    }
}
