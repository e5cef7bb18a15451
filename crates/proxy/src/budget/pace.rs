//! Finds the service's limit, which it does not publish: a 429 lowers the pace, and quiet raises it.

use std::time::Duration;

use tokio::time::Instant;

const SLOWEST: usize = 2;
/// How long a lowered pace holds before it starts to rise. It doubles each time that rising meets
/// a 429, because every visitor then sits through a lock-out.
const FIRST_HOLD: Duration = Duration::from_mins(2);
const LONGEST_HOLD: Duration = Duration::from_mins(64);
/// Calls in a minute that are taken to be safe before any has been seen to be.
const PRESUMED_SAFE: usize = 20;

pub struct Pace {
    pub ceiling: usize,
    lowered: Option<Lowered>,
    /// The most calls in one window that the service has been seen to accept.
    proven: usize,
}

#[derive(Clone, Copy)]
struct Lowered {
    to: usize,
    at: Instant,
    hold: Duration,
    /// No call that started since has been accepted.
    is_locked_out: bool,
}

impl Pace {
    pub const fn new(ceiling: usize) -> Self {
        Self { ceiling, lowered: None, proven: PRESUMED_SAFE }
    }

    /// The most calls that a window may hold. After the hold it rises by a twentieth each minute.
    pub fn limit(&self, now: Instant) -> usize {
        let Some(Lowered { to, at, hold, .. }) = self.lowered else { return self.ceiling };
        let minutes = (now.saturating_duration_since(at + hold).as_secs() / 60) as usize;
        self.ceiling.min(to.saturating_add(minutes.saturating_mul((to / 20).max(1))))
    }

    pub const fn is_proven(&self, calls: usize) -> bool {
        calls <= self.proven
    }

    /// The service took a call that was `started` when the window held `calls_before`.
    pub fn accepted(&mut self, started: Instant, calls_before: usize) {
        match &mut self.lowered {
            Some(lowered) if started <= lowered.at => return,
            Some(lowered) => lowered.is_locked_out = false,
            None => {}
        }
        self.proven = self.proven.max(calls_before + 1);
    }

    /// The service refused a call that was `started` when the window held `calls_before`.
    pub fn refused(&mut self, now: Instant, started: Instant, calls_before: usize) {
        // One lock-out lowers the pace once, however many calls it refuses.
        if let Some(lowered) = &mut self.lowered
            && (lowered.is_locked_out || started <= lowered.at)
        {
            lowered.at = now;
            return;
        }
        let limit = self.limit(now);
        let hold = match self.lowered {
            Some(lowered) if limit == lowered.to => lowered.hold,
            Some(lowered) if limit < self.ceiling => (lowered.hold * 2).min(LONGEST_HOLD),
            _ => FIRST_HOLD,
        };
        // A 429 after only a few calls can be a stray, or follow calls made before a restart.
        let least = if calls_before < PRESUMED_SAFE { limit / 2 } else { limit / 4 };
        let to = (calls_before * 9 / 10).max(least).max(SLOWEST);
        self.lowered = Some(Lowered { to, at: now, hold, is_locked_out: true });
        self.proven = calls_before.min(to);
    }
}
