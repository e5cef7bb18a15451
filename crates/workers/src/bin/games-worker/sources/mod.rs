//! Fetching each kind of source. A job keeps its place, so running it again goes on from there.

mod chess_com;
mod file;
mod lichess;

use games::Site;
use games::messages::{Fetch, Trouble};
use web_sys::Blob;

use crate::sink::Sink;

pub enum Job {
    ChessCom(chess_com::Job),
    Lichess(lichess::Job),
    File(Blob),
}

/// In seconds.
fn now() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

impl Job {
    pub fn account(fetch: Fetch) -> Self {
        if fetch.account.site == Site::Lichess {
            Self::Lichess(lichess::Job::new(fetch))
        } else {
            Self::ChessCom(chess_com::Job::new(fetch))
        }
    }

    pub async fn run(&mut self, sink: &Sink) -> Result<(), Trouble> {
        match self {
            Self::ChessCom(job) => job.run(sink).await,
            Self::Lichess(job) => job.run(sink).await,
            Self::File(file) => file::read(file, sink).await,
        }
    }

    /// After a run, however it ended: keeps what is not yet kept for the next visit.
    pub fn keep(&mut self) {
        match self {
            Self::ChessCom(job) => job.keep(),
            Self::Lichess(job) => job.keep(),
            Self::File(_) => return,
        }
        copies::trim_games();
    }
}
