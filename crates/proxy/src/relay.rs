//! Makes each answer go as far as it can: chooses between a saved answer and a new one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Serialize;
use uschess::proxy::Lane;

use crate::cache::{Answer, Cache, Saved};
use crate::call::Call;
use crate::error::ApiError;
use crate::flight::Flights;
use crate::visitor::Client;

/// An answer this new is fresh enough for anyone, so a hall that finds one rerate pays for it once.
const NEW_ENOUGH: Duration = Duration::from_mins(5);

/// Who asks, and how.
#[derive(Clone, Copy)]
pub struct Asker {
    /// Whose share of the budget a call is charged to.
    pub client: Client,
    pub lane: Lane,
    /// They have reason to doubt the saved answer.
    pub wants_fresh: bool,
}

pub enum Served {
    Current(Answer),
    /// It stands in, because the service is busy or failing.
    Stale(Answer),
}

/// Requests since the start, as `/api/health` shows them.
#[derive(Default, Serialize)]
pub struct Counts {
    /// Answered by a saved answer within its lifetime.
    hits: AtomicU64,
    stale: AtomicU64,
    misses: AtomicU64,
}

pub struct Relay {
    flights: Arc<Flights>,
    pub counts: Counts,
}

fn count(counter: &AtomicU64) {
    counter.fetch_add(1, Ordering::Relaxed);
}

impl Relay {
    pub fn new(cache: Cache) -> Self {
        Self { flights: Flights::new(cache), counts: Counts::default() }
    }

    pub fn cache(&self) -> &Cache {
        &self.flights.cache
    }

    pub async fn get(&self, call: Call, asker: Asker) -> Result<Served, ApiError> {
        match self.saved(&call).await {
            Some(Saved::Missing { .. }) => {
                count(&self.counts.hits);
                Err(ApiError::NotFound)
            }
            Some(Saved::Answer(answer)) if satisfies(&answer, asker) => {
                count(&self.counts.hits);
                Ok(Served::Current(answer))
            }
            Some(Saved::Answer(copy)) => self.refresh(call, asker, copy).await,
            None => {
                count(&self.counts.misses);
                let flight = self.flights.join(call, asker.lane, asker.client)?;
                flight.outcome().await.map(Served::Current)
            }
        }
    }

    async fn saved(&self, call: &Call) -> Option<Saved> {
        if let Some(saved) = self.cache().in_memory(&call.url) {
            return Some(saved);
        }
        // A flight may land while the disk is read.
        self.cache().on_disk(call).await.or_else(|| self.cache().in_memory(&call.url))
    }

    async fn refresh(&self, call: Call, asker: Asker, copy: Answer) -> Result<Served, ApiError> {
        let outcome = match self.flights.join(call, asker.lane, asker.client) {
            Ok(flight) => flight.prompt_outcome().await,
            Err(_) => None,
        };
        match outcome {
            Some(outcome @ (Ok(_) | Err(ApiError::NotFound))) => {
                count(&self.counts.misses);
                outcome.map(Served::Current)
            }
            _ => {
                count(&self.counts.stale);
                Ok(Served::Stale(copy))
            }
        }
    }
}

fn satisfies(answer: &Answer, asker: Asker) -> bool {
    let oldest = if asker.wants_fresh { answer.lifetime.min(NEW_ENOUGH) } else { answer.lifetime };
    answer.age() < oldest
}
