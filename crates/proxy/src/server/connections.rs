//! The open connections: which are idle, and which to close when there are too many.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tokio::time::Instant;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    /// No whole request has come yet.
    New {
        since: Instant,
    },
    Answering,
    /// Its last answer is made, though perhaps still on its way.
    Idle {
        since: Instant,
    },
}

pub struct Connection {
    activity: Mutex<Activity>,
    pub must_close: Notify,
}

impl Connection {
    fn activity(&self) -> MutexGuard<'_, Activity> {
        self.activity.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start_answering(&self) {
        *self.activity() = Activity::Answering;
    }

    pub fn finish_answering(&self) {
        *self.activity() = Activity::Idle { since: Instant::now() };
    }

    pub fn is_new(&self) -> bool {
        matches!(*self.activity(), Activity::New { .. })
    }

    fn idle_since(&self) -> Option<Instant> {
        match *self.activity() {
            Activity::New { since } | Activity::Idle { since } => Some(since),
            Activity::Answering => None,
        }
    }
}

#[derive(Default)]
pub struct Connections {
    open: HashMap<tokio::task::Id, Arc<Connection>>,
}

impl Connections {
    pub fn new_connection() -> Arc<Connection> {
        let activity = Mutex::new(Activity::New { since: Instant::now() });
        Arc::new(Connection { activity, must_close: Notify::new() })
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    pub fn add(&mut self, task: tokio::task::Id, connection: Arc<Connection>) {
        self.open.insert(task, connection);
    }

    pub fn remove(&mut self, task: tokio::task::Id) {
        self.open.remove(&task);
    }

    /// Says whether there was one to close.
    pub fn close_longest_idle(&mut self) -> bool {
        let idle = self.open.iter().filter_map(|(task, open)| Some((open.idle_since()?, *task)));
        let longest = idle.min_by_key(|(since, _)| *since);
        let closed = longest.and_then(|(_, task)| self.open.remove(&task));
        closed.inspect(|connection| connection.must_close.notify_one()).is_some()
    }
}
