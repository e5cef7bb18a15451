//! Spends one service's allowance. Every call takes a [`Place`] in line and waits for its turn.

mod breaker;
mod pace;
mod schedule;
mod window;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout};
use uschess::proxy::Lane;

use crate::error::ApiError;
use crate::visitor::Client;
pub use schedule::{Outlook, Report, Turn};
use schedule::{Schedule, Ticket};

pub struct Budget {
    line: Arc<Line>,
    usher: JoinHandle<()>,
}

struct Line {
    schedule: Mutex<Schedule>,
    changed: Notify,
}

impl Line {
    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change after which another call may be able to go.
    fn change<T>(&self, change: impl FnOnce(&mut Schedule) -> T) -> T {
        let result = change(&mut self.schedule());
        self.changed.notify_one();
        result
    }

    /// Starts each call when its time comes.
    async fn usher(self: Arc<Self>) {
        loop {
            let wait = self.schedule().start_calls(Instant::now());
            match wait {
                Some(wait) => drop(timeout(wait, self.changed.notified()).await),
                None => self.changed.notified().await,
            }
        }
    }
}

impl Budget {
    /// `ceiling` is the most calls in any minute.
    pub fn new(ceiling: usize) -> Self {
        let schedule = Mutex::new(Schedule::new(Instant::now(), ceiling));
        let line = Arc::new(Line { schedule, changed: Notify::new() });
        Self { usher: tokio::spawn(Arc::clone(&line).usher()), line }
    }

    pub fn join(&self, lane: Lane, client: Client) -> Result<Place, ApiError> {
        let ticket = self.line.schedule().join(lane, client)?;
        Ok(Place { line: Arc::clone(&self.line), ticket })
    }

    pub fn report(&self) -> Report {
        self.line.schedule().report(Instant::now())
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.usher.abort();
    }
}

/// A place in line. Dropping it before its turn spends nothing.
pub struct Place {
    line: Arc<Line>,
    ticket: Ticket,
}

impl Place {
    /// Each turn is good for one call, whose end is then told to [`Self::ended`].
    pub fn ask_for_turn(&self) -> Turn {
        self.line.change(|schedule| schedule.ask_for_turn(self.ticket))
    }

    pub fn ended(&self, error: Option<&ApiError>) {
        self.line.change(|schedule| schedule.ended(Instant::now(), self.ticket, error));
    }

    pub fn move_to(&self, lane: Lane) {
        self.line.change(|schedule| schedule.move_to(self.ticket, lane));
    }

    /// `None` when it is not waiting for its turn.
    pub fn outlook(&self) -> Option<Outlook> {
        self.line.schedule().outlook(Instant::now(), self.ticket)
    }

    pub fn is_in_an_outage(&self) -> bool {
        self.line.schedule().breaker().outage().is_some()
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.line.change(|schedule| schedule.leave(Instant::now(), self.ticket));
    }
}
