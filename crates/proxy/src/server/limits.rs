//! The limits on a connection, and a log line when one is hit.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

/// For a request's head to come whole, from the start of the connection or the end of the last
/// answer. So it is the limit on an idle connection too.
pub const HEAD_TIME: Duration = Duration::from_secs(30);
/// For the other end to take any of an answer.
pub const STALL_TIME: Duration = Duration::from_secs(60);
/// Room for the longest address that the HTTP library takes, which is 64 KB, and its headers.
pub const HEAD_BYTES: usize = 72 * 1024;
/// A flood must not fill the log.
const BETWEEN_LINES: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Limit {
    HeadTime,
    IdleTime,
    StallTime,
    HeadSize,
    Connections,
    OpenFiles,
}

impl Limit {
    const fn words(self) -> &'static str {
        match self {
            Self::HeadTime => "closed a connection that sent no whole request in time",
            Self::IdleTime => "closed an idle connection",
            Self::StallTime => "closed a connection that stopped reading",
            Self::HeadSize => "refused a request whose head is too large",
            Self::Connections => "closed a connection, being at --max-connections",
            Self::OpenFiles => "could not accept a connection; the open-file limit may be too low",
        }
    }
}

#[derive(Default)]
struct Hits {
    total: u64,
    logged: Option<Instant>,
}

#[derive(Default)]
pub struct LimitLog(HashMap<Limit, Hits>);

impl LimitLog {
    pub fn hit(&mut self, limit: Limit) {
        let hits = self.0.entry(limit).or_default();
        hits.total += 1;
        if hits.logged.is_some_and(|logged| logged.elapsed() < BETWEEN_LINES) {
            return;
        }
        hits.logged = Some(Instant::now());
        match limit {
            // Browsers open spare connections, and leave used ones open.
            Limit::HeadTime | Limit::IdleTime => {
                tracing::info!(so_far = hits.total, "{}", limit.words())
            }
            _ => tracing::warn!(so_far = hits.total, "{}", limit.words()),
        }
    }
}
