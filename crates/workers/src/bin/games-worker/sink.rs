//! A running job's way to its source.

use games::Owner;
use games::internal::Collection;
use games::messages::Status;
use js_sys::Date;
use study::Recorded;

use crate::{QUIET_MS, Worker};

#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

pub struct Sink {
    pub worker: Worker,
    pub id: u32,
    pub started: f64,
}

impl Sink {
    pub fn status(&self, change: impl FnOnce(&mut Status)) {
        if let Some(source) = self.worker.state.borrow_mut().sources.get_mut(&self.id) {
            change(&mut source.status);
        }
    }

    pub fn games<T>(&self, work: impl FnOnce(&mut Collection) -> T) -> T {
        work(&mut self.worker.state.borrow_mut().study.games)
    }

    pub fn read(&self) -> usize {
        self.games(|games| games.read_from(self.id))
    }

    pub fn clear(&self) {
        self.games(|games| games.remove(self.id));
    }

    pub fn replace(&self, owner: &Owner, games: Vec<Recorded>, progress: Progress) {
        self.clear();
        self.add(owner, games, progress);
    }

    pub fn add(&self, owner: &Owner, new: Vec<Recorded>, Progress { done, total }: Progress) {
        self.games(|games| games.add(self.id, owner, new));
        self.status(|status| status.progress = Some((done, total)));
        // A report that is about to be replaced is not worth drawing.
        let now = Date::now();
        if (now - self.started) * total.saturating_sub(done) as f64 / (done as f64) < QUIET_MS {
            let mut state = self.worker.state.borrow_mut();
            state.quiet_until = state.quiet_until.max(now + QUIET_MS);
        }
        self.worker.update_soon();
    }
}
