//! One page's conversation with the game-reading worker.

use games::messages::{self, Fetch, Request, Wish};
use games::report::Report;
use games::{Account, Site, chess_com};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::net::config;
use crate::task::{Loader, busy_while};
use crate::worker::Worker;

pub const WORKER: &str = "games-worker";

/// An account, a period in months, and a limit on games.
pub type Wanted = (Account, Option<u32>, usize);

#[derive(Clone, Copy)]
pub struct Session {
    pub worker: Worker,
    pub update: RwSignal<messages::Update>,
    pub report: Memo<Report>,
    sent: RwSignal<u32>,
}

impl Session {
    pub fn start(wish: Memo<Wish>) -> Self {
        let update = RwSignal::new(messages::Update::default());
        let worker = Worker::start(WORKER, move |new| update.set(new));
        let session = Self {
            worker,
            update,
            report: Memo::new(move |_| update.read().report.clone()),
            sent: RwSignal::new(0),
        };
        session.send(&Request::Wish(wish.get_untracked()));
        Effect::watch(
            move || wish.get(),
            move |wish, _, _| session.send(&Request::Wish(wish.clone())),
            false,
        );
        busy_while(move || {
            worker.error.read().is_none()
                && (update.read().handled < session.sent.get() || session.is_loading())
        });
        session
    }

    pub fn is_loading(self) -> bool {
        self.update.read().sources.iter().any(|source| source.progress.is_some())
    }

    /// Every source has ended without a game.
    pub fn found_nothing(self) -> bool {
        !self.update.read().sources.is_empty() && !self.is_loading() && self.report.read().read == 0
    }

    pub fn send(self, request: &Request) {
        self.send_with(request, &JsValue::NULL);
    }

    fn send_with(self, request: &Request, attachment: &JsValue) {
        self.sent.update(|sent| *sent += 1);
        self.worker.send(request, attachment);
    }

    /// A number that no other source has.
    fn next_id(self) -> u32 {
        self.sent.get_untracked()
    }

    pub fn add_file(self, name: String, file: &web_sys::Blob) {
        self.send_with(&Request::File(self.next_id(), name), file);
    }

    /// Keeps the worker's accounts equal to `wanted`, fetching only those that change.
    pub fn follow(self, wanted: Memo<Vec<Wanted>>) -> AnyView {
        let loaded = StoredValue::new(Vec::<(u32, Wanted)>::new());
        let sync = Loader::new(move || async move {
            let mut kept = loaded.get_value();
            for (id, _) in kept.extract_if(.., |(_, one)| !wanted.read_untracked().contains(one)) {
                self.send(&Request::Remove(id));
            }
            loaded.set_value(kept);
            for one in wanted
                .get_untracked()
                .into_iter()
                .filter(|one| loaded.read_value().iter().all(|(_, have)| have != one))
            {
                let (config, (account, months, most)) = (config().await?, one.clone());
                let (base, most) = if account.site == Site::Lichess {
                    (&config.lichess, most)
                } else {
                    (&config.chess_com, chess_com::MAX_GAMES)
                };
                let id = self.next_id();
                self.send(&Request::Fetch(id, Fetch { account, base: base.clone(), months, most }));
                loaded.update_value(|loaded| loaded.push((id, one)));
            }
            Ok(())
        });
        Effect::watch(move || wanted.track(), move |(), _, _| sync.retry.run(()), false);
        crate::components::loaded(sync, "Starting", |()| ().into_any())
    }
}
