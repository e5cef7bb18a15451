//! Makes each answer go as far as it can: a cache, and one upstream call for identical requests.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use moka::policy::EvictionPolicy;
use tokio::sync::watch;
use tokio::time::Instant;
use uschess::proxy::Lane;

use crate::error::ApiError;
use crate::upstream::Upstream;

/// How long an expired answer is kept to stand in when the service is down.
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);
/// What the cache spends on an entry beyond its key and body.
const ENTRY_OVERHEAD: usize = 400;

/// One thing to fetch.
pub struct Call {
    pub upstream: Arc<Upstream>,
    /// Whose share of the budget it is charged to.
    pub client: crate::visitor::Client,
    /// Also the cache key.
    pub url: String,
    /// Zero for answers that must not be stored.
    pub lifetime: Duration,
    /// A label for logs, with no name or ID in it.
    pub kind: &'static str,
    pub convert: Convert,
}

/// Checks the body that came from an address, and turns it into the JSON to send.
pub type Convert = fn(&str, Vec<u8>) -> Result<Vec<u8>, ApiError>;

/// A JSON answer, held compressed: that is how phones want it, and the cache holds more.
#[derive(Clone)]
pub struct Answer {
    pub gzip: Bytes,
    fetched: Instant,
}

impl Answer {
    fn new(json: &[u8]) -> Result<Self, ApiError> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(4));
        let gzip = encoder.write_all(json).and_then(|()| encoder.finish());
        let gzip = Bytes::copy_from_slice(&gzip.map_err(|_| ApiError::BadAnswer)?);
        Ok(Self { gzip, fetched: Instant::now() })
    }

    pub fn plain(&self) -> Result<Bytes, ApiError> {
        let mut json = Vec::new();
        GzDecoder::new(&self.gzip[..]).read_to_end(&mut json).map_err(|_| ApiError::BadAnswer)?;
        Ok(json.into())
    }

    pub fn age(&self) -> Duration {
        self.fetched.elapsed()
    }
}

/// An upstream call under way. Waiters hold it; when the last one leaves, it is cancelled.
struct Flight {
    result: Shared<BoxFuture<'static, Result<Answer, ApiError>>>,
    lane: watch::Sender<Lane>,
    url: String,
    relay: Arc<Relay>,
}

impl Drop for Flight {
    fn drop(&mut self) {
        let mut flights = self.relay.flights();
        // A newer flight may already have taken this address.
        if flights.get(&self.url).is_some_and(|flight| flight.strong_count() == 0) {
            flights.remove(&self.url);
        }
    }
}

pub struct Relay {
    cache: moka::sync::Cache<String, Answer>,
    flights: Mutex<HashMap<String, Weak<Flight>>>,
}

impl Relay {
    pub fn new(cache_bytes: u64) -> Self {
        let weight =
            |url: &String, answer: &Answer| (url.len() + answer.gzip.len() + ENTRY_OVERHEAD) as u32;
        let cache = moka::sync::Cache::builder()
            .max_capacity(cache_bytes)
            .weigher(weight)
            .eviction_policy(EvictionPolicy::lru())
            .time_to_live(KEPT_FOR)
            .build();
        Self { cache, flights: Mutex::default() }
    }

    fn flights(&self) -> MutexGuard<'_, HashMap<String, Weak<Flight>>> {
        self.flights.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The answer to `call`. It is older than the call's lifetime only when the service failed.
    pub async fn get(self: &Arc<Self>, call: Call, lane: Lane) -> Result<Answer, ApiError> {
        let cached = self.cache.get(&call.url);
        if let Some(fresh) = cached.as_ref().filter(|answer| answer.age() < call.lifetime) {
            return Ok(fresh.clone());
        }
        let flight = self.join(call, lane);
        match flight.result.clone().await {
            Err(error @ (ApiError::NotFound | ApiError::Busy(_))) => Err(error),
            Err(error) => cached.ok_or(error),
            Ok(answer) => Ok(answer),
        }
    }

    fn join(self: &Arc<Self>, call: Call, lane: Lane) -> Arc<Flight> {
        let mut flights = self.flights();
        if let Some(flight) = flights.get(&call.url).and_then(Weak::upgrade) {
            if lane == Lane::First {
                flight.lane.send_if_modified(|now| std::mem::replace(now, lane) != lane);
            }
            return flight;
        }
        let (lane, watched) = watch::channel(lane);
        let url = call.url.clone();
        let result = Arc::clone(self).fetch(call, watched).boxed().shared();
        let flight = Arc::new(Flight { result, lane, url: url.clone(), relay: Arc::clone(self) });
        flights.insert(url, Arc::downgrade(&flight));
        flight
    }

    async fn fetch(
        self: Arc<Self>,
        call: Call,
        lane: watch::Receiver<Lane>,
    ) -> Result<Answer, ApiError> {
        // A flight may have landed between the caller's look at the cache and this one's start.
        if let Some(fresh) = self.cache.get(&call.url).filter(|answer| answer.age() < call.lifetime)
        {
            return Ok(fresh);
        }
        let start = Instant::now();
        let body = call.upstream.get(&call.url, lane, call.client).await;
        let answer = body
            .and_then(|body| (call.convert)(&call.url, body))
            .and_then(|json| Answer::new(&json));
        let outcome = answer.as_ref().map_or_else(|error| error.status_and_code().1, |_| "ok");
        tracing::info!(
            route = call.kind,
            outcome,
            ms = start.elapsed().as_millis(),
            "upstream call"
        );
        match &answer {
            Ok(answer) if !call.lifetime.is_zero() => self.cache.insert(call.url, answer.clone()),
            Err(ApiError::NotFound) => self.cache.invalidate(&call.url),
            _ => {}
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_cache_is_bounded_in_bytes() {
        let relay = Relay::new(100_000);
        let answer = Answer { gzip: vec![0; 10_000].into(), fetched: Instant::now() };
        (0..200).for_each(|key| relay.cache.insert(key.to_string(), answer.clone()));
        relay.cache.run_pending_tasks();
        assert_eq!(relay.cache.entry_count(), 9);
    }
}
