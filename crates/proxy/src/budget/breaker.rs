//! Knows an outage, and then lets one call through at a time to see whether it is over.

use std::time::Duration;

use tokio::time::Instant;

use crate::error::ApiError;

/// Two requests with all their retries. One bad record cannot look like an outage by itself.
const FAILURES_IN_AN_OUTAGE: u32 = 6;
const FIRST_GAP: Duration = Duration::from_secs(1);
/// Shorter than a request will queue, so that the first one after an outage is answered.
const LONGEST_GAP: Duration = Duration::from_secs(4);
/// A guess at how long a probe that is under way will take.
const PROBING: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Breaker {
    failures_in_a_row: u32,
    outage: Option<Outage>,
}

struct Outage {
    error: ApiError,
    gap: Duration,
    /// `None` while a probe is under way.
    next_probe: Option<Instant>,
}

impl Breaker {
    /// How the service is failing, during an outage.
    pub fn outage(&self) -> Option<&ApiError> {
        self.outage.as_ref().map(|outage| &outage.error)
    }

    pub fn wait(&self, now: Instant) -> Duration {
        let Some(outage) = &self.outage else { return Duration::ZERO };
        outage.next_probe.map_or(PROBING, |due| due.saturating_duration_since(now))
    }

    /// Notes that a call starts, and says whether it is a probe.
    pub fn start(&mut self) -> bool {
        let Some(outage) = &mut self.outage else { return false };
        outage.next_probe = None;
        true
    }

    pub fn answered(&mut self) {
        if self.outage.is_some() {
            tracing::info!("upstream answers again");
        }
        *self = Self::default();
    }

    pub fn failed(&mut self, now: Instant, error: &ApiError) {
        self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
        if self.outage.is_none() && self.failures_in_a_row >= FAILURES_IN_AN_OUTAGE {
            tracing::warn!("upstream keeps failing; sending one call at a time");
            let next_probe = Some(now + FIRST_GAP);
            self.outage = Some(Outage { error: error.clone(), gap: FIRST_GAP, next_probe });
        }
    }

    /// A probe has ended, with `error` or with no news at all.
    pub fn probe_ended(&mut self, now: Instant, error: Option<&ApiError>) {
        let Some(outage) = &mut self.outage else { return };
        if let Some(error) = error {
            outage.error = error.clone();
            outage.gap = (outage.gap * 2).min(LONGEST_GAP);
        }
        outage.next_probe = Some(now + outage.gap);
    }
}
