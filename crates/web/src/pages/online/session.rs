//! One page's conversation with the games worker.

use games::messages::Status;
use leptos::prelude::*;
use links::analysis::{Host, Reading, Wanted};
use study::{
    Advice, Answers, ClockUse, GameList, GameRow, Node, Overview, Repertoire, Reply, Request, Roll,
    Update, ViewedGame, Wish,
};
use wasm_bindgen::JsValue;

use crate::browser::{self, open_files, open_files::OpenFile};
use crate::link::use_link;
use crate::load::worker::Worker;
use crate::load::{Query, busy_while};
use crate::net::{Config, LoadError, config, config_if_here};

pub const WORKER: &str = "games-worker";

/// An account that the worker has been asked for.
struct Asked {
    source: u32,
    wanted: Wanted,
}

struct Opened {
    source: u32,
    file: OpenFile,
}

/// The worker's latest answers. Each is `None` until its tab has first been opened.
#[derive(Clone, Copy, Default)]
pub struct Latest {
    pub overview: RwSignal<Overview>,
    /// `None` while there is none for this overview.
    pub advice: RwSignal<Option<Vec<Advice>>>,
    pub roll: RwSignal<Roll>,
    pub repertoire: RwSignal<Option<Repertoire>>,
    pub node: RwSignal<Option<Node>>,
    pub clocks: RwSignal<Option<Vec<ClockUse>>>,
    pub list: RwSignal<Option<GameList>>,
    pub game: RwSignal<Option<ViewedGame>>,
    /// Games that have been asked for as CSV, until they are saved.
    pub rows_to_save: RwSignal<Option<Vec<GameRow>>>,
    sources: RwSignal<Vec<Status>>,
    /// How many requests all this reflects.
    handled: RwSignal<u32>,
}

fn set_if_sent<T: Send + Sync + 'static>(signal: RwSignal<T>, answer: Option<T>) {
    if let Some(answer) = answer {
        signal.set(answer);
    }
}

impl Latest {
    fn take(self, reply: Reply) {
        match reply {
            Reply::Update(update) => self.update(*update),
            Reply::Pgn(text) => browser::download("games.pgn", "application/x-chess-pgn", &text),
            Reply::Rows(rows) => self.rows_to_save.set(Some(rows)),
        }
    }

    fn update(self, Update { handled, sources, answers }: Update) {
        let Answers { overview, advice, roll, repertoire, node, clocks, list, game } = answers;
        if overview.is_some() || advice.is_some() {
            self.advice.set(advice);
        }
        set_if_sent(self.overview, overview);
        set_if_sent(self.roll, roll);
        set_if_sent(self.repertoire, repertoire.map(Some));
        set_if_sent(self.node, node.map(Some));
        set_if_sent(self.clocks, clocks.map(Some));
        set_if_sent(self.list, list.map(Some));
        set_if_sent(self.game, game);
        if *self.sources.read_untracked() != sources {
            self.sources.set(sources);
        }
        self.handled.set(handled);
    }
}

#[derive(Clone, Copy)]
pub struct Session {
    pub worker: Worker,
    pub reading: Memo<Reading>,
    pub latest: Latest,
    pub has_games: Memo<bool>,
    asked: StoredValue<Vec<Asked>>,
    opened: StoredValue<Vec<Opened>, LocalStorage>,
    /// Whether the visitor has added one during this visit to the page.
    has_added_a_file: StoredValue<bool>,
    /// Counts the requests.
    sent: RwSignal<u32>,
}

impl Session {
    pub fn start(reading: Memo<Reading>) -> Self {
        use_link().keep_page_between_steps();
        let latest = Latest::default();
        let session = Self {
            worker: Worker::start(WORKER, move |reply| latest.take(reply)),
            reading,
            latest,
            has_games: Memo::new(move |_| latest.overview.read().report.read > 0),
            asked: StoredValue::new(Vec::new()),
            opened: StoredValue::new_local(Vec::new()),
            has_added_a_file: StoredValue::new(false),
            sent: RwSignal::new(0),
        };
        let wish = Memo::new(move |_| reading.read().wish.clone());
        let send_wish = move |wish: &Wish| session.send(&Request::Wish(wish.clone()));
        send_wish(&wish.read_untracked());
        // The download then runs while the page is drawn.
        if let Some(config) = config_if_here() {
            session.fetch_missing(&reading.read_untracked().wanted, config);
        }
        Effect::watch(move || wish.get(), move |wish, _, _| send_wish(wish), false);
        busy_while(move || session.is_busy());
        session
    }

    pub fn is_busy(self) -> bool {
        let has_requests_left = self.latest.handled.get() < self.sent.get();
        self.worker.error.read().is_none() && (has_requests_left || self.is_loading())
    }

    pub fn sources(self) -> Vec<Status> {
        self.latest.sources.get()
    }

    pub fn is_loading(self) -> bool {
        self.latest.sources.read().iter().any(|source| source.progress.is_some())
    }

    /// Every source has ended without a game.
    pub fn found_nothing(self) -> bool {
        !self.latest.sources.read().is_empty() && !self.is_loading() && !self.has_games.get()
    }

    pub fn source(self, id: u32) -> Option<Status> {
        self.latest.sources.read().iter().find(|source| source.id == id).cloned()
    }

    /// How much of a source was asked for, if it is an account.
    pub fn wanted(self, id: u32) -> Option<Wanted> {
        let asked = self.asked.try_read_value()?;
        asked.iter().find(|asked| asked.source == id).map(|asked| asked.wanted.clone())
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

    /// Reads a file for this visit to the page.
    pub fn read_file(self, file: OpenFile) {
        let source = self.next_id();
        self.send_with(&Request::File(source, file.name.clone()), &file.content);
        self.opened.write_value().push(Opened { source, file });
    }

    /// Reads a file, now and on later visits to the page.
    pub fn add_file(self, file: OpenFile) {
        open_files::add(file.clone());
        self.has_added_a_file.set_value(true);
        self.read_file(file);
    }

    pub fn has_added_a_file(self) -> bool {
        self.has_added_a_file.get_value()
    }

    pub fn remove_file(self, source: u32) -> Option<OpenFile> {
        self.send(&Request::Remove(source));
        let removed =
            self.opened.write_value().extract_if(.., |own| own.source == source).next()?;
        open_files::remove(&removed.file);
        Some(removed.file)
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
        if !wanted.is_empty() {
            self.fetch_missing(&wanted, config().await?);
        }
        Ok(())
    }

    fn fetch_missing(self, wanted: &[Wanted], config: &Config) {
        for wanted in wanted {
            if self.asked.read_value().iter().any(|own| own.wanted == *wanted) {
                continue;
            }
            let base = match wanted.host {
                Host::ChessCom => &config.chess_com,
                Host::Lichess => &config.lichess,
            };
            let source = self.next_id();
            self.send(&Request::Fetch(source, wanted.fetch(base)));
            self.asked.write_value().push(Asked { source, wanted: wanted.clone() });
        }
    }
}
